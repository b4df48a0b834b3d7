//! Serves an async-graphql schema over HTTP, WebSocket and server-sent events, within limits.
//!
//! `engine` stands between a request and async-graphql's executor, and `transport` speaks the
//! protocols. This crate knows nothing of Podium's features, and doesn't wait for them to compile.
//! All that it needs to know about the application comes through the traits in `backend`.

mod backend;
mod engine;
mod error;
mod limits;
mod metrics;
mod scope;
mod transport;

pub use backend::{Audience, Backend, Batches, Client, Event};
pub use engine::{Events, Phase, Renders};
pub use error::{Code, Failure};
pub use limits::Limits;
pub use scope::Scope;
pub use transport::{Options, Server, prefers_html};
