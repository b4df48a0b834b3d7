//! Podium's GraphQL schema, and the transport that serves it.
//!
//! A resolver converts its input and calls one service function. To add a feature, give it a
//! module with its types and its `Query`, `Mutation` and `Subscription` parts, and merge those into
//! the roots in `schema`. Describe every element, and give every list a `list_size`. A resolver
//! learns who is asking only through `scope`.
//!
//! `engine` stands between the network and async-graphql's executor, and `transport` speaks HTTP,
//! WebSocket and SSE. Neither knows any feature.

// The merged roots nest their resolvers' futures deeper than the compiler allows by default.
#![recursion_limit = "256"]

mod account;
mod badge;
mod batch;
mod club;
mod desk;
mod engine;
mod error;
mod export;
mod game;
mod hand;
mod import;
mod lfg;
mod limits;
mod metrics;
mod node;
mod notification;
mod page;
mod prediction;
mod reaction;
mod recap;
mod scalar;
mod schema;
mod scope;
mod tournament;
mod transport;
mod webhook;

pub use limits::Limits;
pub use schema::sdl;
pub use transport::{Options, Server};
