//! The traits that the application implements. The server uses them as trait objects, so that its
//! code is compiled once, in this crate.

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
    /// Identifies the sender of a request. `authorization` is the value of the `Authorization`
    /// header.
    fn client(&self, address: IpAddr, authorization: Option<&str>) -> Arc<dyn Client>;
    /// Validates an input value of a custom scalar type. The error describes a valid value, and
    /// completes the sentence "… must be".
    fn scalar(&self, name: &str, value: Value) -> Result<Value, &'static str>;
    /// The page that a browser gets at `/graphql`.
    fn explorer(&self) -> Response;
    /// Whether an `Origin` header names the application's own pages.
    fn is_own_origin(&self, origin: &str) -> bool;
    /// A number that the application changes to invalidate every cached answer at once.
    fn generation(&self) -> u64;
}

/// Stands for something that an execution has read, and checks whether that is still the same. If
/// that can't be found out, it returns false.
pub type Revision = Box<dyn Fn() -> BoxFuture<'static, bool> + Send + Sync>;

/// The sender of a request.
pub trait Client: Any + Send + Sync {
    fn address(&self) -> IpAddr;
    /// The reason that the client's token was refused, if it was.
    fn refusal(&self) -> Option<&Failure>;
    /// Fails once a token that was accepted has expired or been revoked.
    fn check(&self) -> Result<()>;
    /// Waits until `check` would fail. For a client without a token, it never returns.
    fn signed_out(&self) -> BoxFuture<'_, Failure>;
    /// Fails if the client is not allowed to run any mutation.
    fn require_writer(&self) -> Result<()>;
    /// Counts `count` requests against the client's rate limit, and fails if that exceeds the
    /// limit.
    fn count_requests(&self, count: usize) -> BoxFuture<'_, Result<()>>;
    /// Counts a mutation's root fields, as [`count_requests`](Self::count_requests) does.
    fn count_mutations(&self, count: usize) -> BoxFuture<'_, Result<()>>;
    /// Counts work that takes far less than a request does, against a limit of its own.
    fn count_light_work(&self, work: LightWork) -> BoxFuture<'_, Result<()>>;
}

/// What a room full of phones does all at once, and which must therefore cost little.
#[derive(Debug, Clone, Copy)]
pub enum LightWork {
    /// A query was given another client's answer.
    SharedRead,
    /// A cached answer had gone out of date, and was worked out again for all of its readers.
    Refresh,
    /// A page of the application was loaded.
    Page,
    /// A subscription was opened.
    Subscription,
    /// A subscription's first event was rendered for one client, at this cost.
    Snapshot(u64),
}

impl LightWork {
    /// The work's price, where 100 points are about as much work as an ordinary request.
    pub fn points(self) -> usize {
        match self {
            Self::SharedRead => 1,
            Self::Refresh => 100,
            Self::Page | Self::Subscription => 5,
            Self::Snapshot(cost) => (cost / 200).min(100) as usize,
        }
    }
}

/// Identifies a group of subscribers who all see the same data. It holds the id of what they
/// follow, such as a tournament, and their role in it.
pub type Audience = (Uuid, u8);

/// An event on its way to one subscriber.
pub trait Event: Any + Send + Sync {
    fn audience(&self) -> Audience;
    /// The cache through which a live event's subscribers share their rendered results. It is
    /// `None` for a snapshot or for an event that was read from the log.
    fn renders(&self) -> Option<&Renders>;
}

/// The batched loads that resolvers have asked for. The engine calls `start` when the execution can
/// make no more progress without them.
pub trait Batches: Any + Send + Sync {
    fn start(&self);
}
