//! A GraphQL server. It serves an async-graphql schema over HTTP, WebSocket and server-sent events,
//! and limits what each request may cost.
//!
//! - `transport` accepts connections and implements the three protocols. [`Server`] is its entry
//!   point.
//! - `engine` validates a request, checks it against the [`Limits`], has async-graphql execute it,
//!   and writes the response.
//! - `backend` has the traits that the application implements, such as [`Backend`] and [`Client`].
//! - [`Scope`] is what a resolver can learn about its request, and [`Failure`] is an error as a
//!   client sees it.
//!
//! This crate knows nothing about Podium's features, so it compiles in parallel with them.
//!
//! # Extending it
//!
//! - A new query, mutation or subscription needs no change here. Add it in `podium-api`.
//! - For a new limit, add a field to [`Limits`] and enforce it at the earliest step that can tell:
//!   `transport` for bytes and time, `engine::document_size` for a document's shape, or
//!   `engine::plan` for anything that depends on variables. `engine::budget` has the limits that
//!   depend on the data.
//! - For a new protocol, add a module to `transport` that calls `Engine::prepare`, and then
//!   `Engine::execute` or `Engine::subscribe`. `transport::sse` is the shortest example.
//! - If the server needs to know something more from the application, add a method to a trait in
//!   `backend`.

mod backend;
mod engine;
mod error;
mod limits;
mod metrics;
mod scope;
mod transport;

pub use backend::{Audience, Backend, Batches, Client, Event, LightWork, Revision};
pub use engine::{Events, Phase, Renders};
pub use error::{Code, Failure};
pub use limits::Limits;
pub use scope::Scope;
pub use transport::{CompressedFiles, Options, Server, prefers_html};
