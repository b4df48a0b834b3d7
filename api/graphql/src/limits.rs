//! The limits on requests, responses and connections.

use std::time::Duration;

use crate::error::Failure;

const MIB: usize = 1 << 20;

/// The server's limits. Sizes are in bytes, and `docs/configuration.md` says how each limit is
/// counted.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// The size of an HTTP request's body or of a WebSocket message.
    pub body: usize,
    /// The total size of one request's files.
    pub upload: usize,
    pub response: usize,
    /// The total size of the answers that are cached for other clients.
    pub read_cache: usize,
    pub batch: usize,
    pub depth: usize,
    /// The number of fields and list items that an operation resolves, each counted as its weight.
    pub cost: u64,
    /// The memory that one operation takes while it runs.
    pub operation_memory: usize,
    /// The memory that all but the smallest operations take together, with their unsent answers.
    pub total_memory: usize,
    /// The number of selections and arguments in a document, with its fragments expanded.
    pub expanded_size: usize,
    pub aliases: usize,
    pub directives: usize,
    /// The number of subscriptions on one socket. The same limit applies separately to the socket's
    /// queries and mutations in progress.
    pub subscriptions: usize,
    /// The size of the send queue of one socket or event stream.
    pub queue: usize,
    /// The timeout for receiving a request's headers, which applies again to its body.
    pub request_time: Duration,
    pub upload_time: Duration,
    pub execution_time: Duration,
}

impl Limits {
    /// The highest allowed value of `depth`. The parser and the executor are recursive, so a deeper
    /// document could overflow the stack.
    pub const MAX_DEPTH: usize = 50;
}

/// Formats a size for an error message.
pub(crate) fn format_size(bytes: usize) -> String {
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB ({bytes} bytes)", bytes / MIB)
    } else {
        format!("{bytes} bytes")
    }
}

pub(crate) fn response_too_large(limit: usize) -> Failure {
    Failure::limit(format!("A response may be at most {}.", format_size(limit)))
}
