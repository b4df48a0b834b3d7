//! Podium's GraphQL schema, and its other HTTP routes.
//!
//! A resolver converts its input and calls one service function. To add a feature, give it a module
//! with its types and its `Query`, `Mutation` and `Subscription` parts, and merge those into the
//! roots in `schema`. Describe every element, and make every list a `List`. A
//! resolver learns who is asking only through `scope`.
//!
//! `podium-graphql` checks and runs the requests, and speaks HTTP, WebSocket and SSE.

// The merged roots nest their resolvers' futures deeper than the compiler allows by default.
#![recursion_limit = "256"]

// The derive macros generate paths that begin with `async_graphql`. This alias makes them call
// `podium_executor`, which compiles to much less machine code than async-graphql does.
extern crate podium_executor as async_graphql;

mod account;
mod badge;
mod batch;
mod client;
mod club;
mod desk;
mod error;
mod game;
mod hand;
mod import;
mod node;
mod notification;
mod page;
mod prediction;
mod reaction;
mod recap;
mod routes;
mod scalar;
mod schema;
mod scope;
mod season;
mod subscription;
mod tournament;
mod webhook;

pub use podium_graphql::{Limits, Options};
pub use routes::Server;
pub use schema::sdl;
