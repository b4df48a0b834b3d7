//! What one request may ask for.

use std::time::Duration;

use crate::error::Failure;

const MIB: usize = 1 << 20;

/// Sizes are in bytes. `docs/configuration.md` says how each is counted.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// A request's body, or a socket's message.
    pub body: usize,
    /// All the files of one request.
    pub upload: usize,
    pub response: usize,
    pub batch: usize,
    /// The most items on a page of a connection.
    pub page: usize,
    pub depth: usize,
    pub cost: u64,
    /// A document's selections and arguments, with its fragments expanded.
    pub expanded_size: usize,
    pub aliases: usize,
    pub directives: usize,
    /// Operations in progress on one socket.
    pub subscriptions: usize,
    /// What may wait to be sent on one socket or event stream.
    pub queue: usize,
    /// To send a request's headers, and again its body.
    pub request_time: Duration,
    pub upload_time: Duration,
    pub execution_time: Duration,
}

impl Limits {
    /// The parser and the executor recurse, so this can't be raised.
    pub const MAX_DEPTH: usize = 50;
}

/// A size as a message gives it.
pub(crate) fn size(bytes: usize) -> String {
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB ({bytes} bytes)", bytes / MIB)
    } else {
        format!("{bytes} bytes")
    }
}

pub(crate) fn response_too_large(limit: usize) -> Failure {
    Failure::limit(format!("A response may be at most {}.", size(limit)))
}
