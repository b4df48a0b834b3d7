//! What the application supplies. These are trait objects, so that the server is compiled only here.

use std::any::Any;
use std::net::IpAddr;
use std::sync::Arc;

use async_graphql::Value;
use axum::response::Response;
use futures_util::future::BoxFuture;
use uuid::Uuid;

use crate::engine::Renders;
use crate::error::{Failure, Result};

/// The application behind a server.
pub trait Backend: Send + Sync {
    /// Says who is asking. `authorization` is the value of that header.
    fn client(&self, address: IpAddr, authorization: Option<&str>) -> Arc<dyn Client>;
    /// Checks an input of one of the schema's own scalar types. An error says what it should have been.
    fn scalar(&self, name: &str, value: Value) -> Result<Value, &'static str>;
    /// The page that a browser gets at `/graphql`.
    fn explorer(&self) -> Response;
    /// Whether an `Origin` header names the application's own pages.
    fn is_own_origin(&self, origin: &str) -> bool;
}

/// Who a request comes from.
pub trait Client: Any + Send + Sync {
    fn address(&self) -> IpAddr;
    /// Why their token was refused, if it was.
    fn refusal(&self) -> Option<&Failure>;
    /// Fails once a token that was accepted has expired or been revoked.
    fn check(&self) -> Result<()>;
    /// Waits until `check` would fail, which without a token is never.
    fn signed_out(&self) -> BoxFuture<'_, Failure>;
    /// Fails if they may run no mutation at all.
    fn require_writer(&self) -> Result<()>;
    /// Fails if so many more requests take them past their rate limit.
    fn count_requests(&self, count: usize) -> BoxFuture<'_, Result<()>>;
}

/// Names a group of subscribers who are all shown the same: a subject, and a role in it.
pub type Audience = (Uuid, u8);

/// An event on its way to one subscriber.
pub trait Event: Any + Send + Sync {
    fn audience(&self) -> Audience;
    /// Where the subscribers of a live event leave their work for each other. It is `None` for a
    /// snapshot or a stored event.
    fn renders(&self) -> Option<&Renders>;
}

/// Loads that resolvers have asked for, and that wait until the execution can't go on without them.
pub trait Batches: Any + Send + Sync {
    fn start(&self);
}
