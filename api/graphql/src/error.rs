//! An error as a client sees it.

use std::sync::Arc;
use std::time::Duration;

use async_graphql::{PathSegment, Pos, ServerError};
use serde::Serialize;
use serde_json::{Map, Value};
use uuid::Uuid;

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

tokio::task_local! {
    /// The id of the HTTP request that is being answered. It is not set for a WebSocket message,
    /// which gets an id only if an error has to be logged.
    pub(crate) static REQUEST_ID: Uuid;
}

/// The value of `extensions.code` on every error. An application can add its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Code(pub &'static str);

impl Code {
    pub const UNAUTHENTICATED: Self = Self("UNAUTHENTICATED");
    pub const FORBIDDEN: Self = Self("FORBIDDEN");
    pub const NOT_FOUND: Self = Self("NOT_FOUND");
    pub const INVALID_INPUT: Self = Self("INVALID_INPUT");
    pub const LIMIT_EXCEEDED: Self = Self("LIMIT_EXCEEDED");
    pub const RATE_LIMITED: Self = Self("RATE_LIMITED");
    pub const UNAVAILABLE: Self = Self("UNAVAILABLE");
    pub const INTERNAL: Self = Self("INTERNAL");
    pub const PERSISTED_QUERY_NOT_FOUND: Self = Self("PERSISTED_QUERY_NOT_FOUND");
}

/// An error in a GraphQL response, with its code.
#[derive(Debug, Clone, Serialize)]
pub struct Failure(Box<Parts>);

#[derive(Debug, Clone, Serialize)]
struct Parts {
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    locations: Vec<Pos>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    path: Vec<PathSegment>,
    extensions: Extensions,
    /// The original message, which is logged and never sent to the client.
    #[serde(skip)]
    cause: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Extensions {
    code: Code,
    #[serde(flatten)]
    details: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_after: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    request_id: Option<Uuid>,
}

impl Failure {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        let extensions =
            Extensions { code, details: Map::new(), retry_after: None, request_id: None };
        Self(Box::new(Parts {
            message: message.into(),
            locations: Vec::new(),
            path: Vec::new(),
            extensions,
            cause: None,
        }))
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(Code::INVALID_INPUT, message)
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(Code::LIMIT_EXCEEDED, message)
    }

    pub fn internal(cause: impl ToString) -> Self {
        Self::new(Code::INTERNAL, cause.to_string()).shown_as("Internal error.")
    }

    /// Shows `message` to the client, and keeps the original message for the log.
    pub fn shown_as(mut self, message: &str) -> Self {
        self.0.cause = Some(std::mem::replace(&mut self.0.message, message.to_owned()));
        self
    }

    /// Adds a key to the error's `extensions`, unless the value is null.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        let value = Some(value.into()).filter(|it| !it.is_null());
        self.0.extensions.details.extend(value.map(|it| (key.to_owned(), it)));
        self
    }

    pub fn retry_in(mut self, wait: Duration) -> Self {
        self.0.extensions.retry_after = Some(wait.as_secs());
        self
    }

    pub(crate) fn at(mut self, position: Pos) -> Self {
        self.0.locations = vec![position];
        self
    }

    pub(crate) fn with_sentence(mut self, sentence: &str) -> Self {
        self.0.message = format!("{} {sentence}", self.0.message);
        self
    }

    pub(crate) fn in_root_field(mut self, key: &str) -> Self {
        self.0.path = vec![PathSegment::Field(key.to_owned())];
        self
    }

    pub(crate) fn code(&self) -> Code {
        self.0.extensions.code
    }

    pub(crate) fn message(&self) -> &str {
        &self.0.message
    }

    pub(crate) fn path(&self) -> &[PathSegment] {
        &self.0.path
    }

    pub(crate) fn retry_after(&self) -> Option<Duration> {
        self.0.extensions.retry_after.map(Duration::from_secs)
    }
}

/// Logs the first hidden cause among a request's failures. Every failure that has a hidden cause is
/// given the request's id, so that an operator can find the line in the log.
pub(crate) fn log_causes(failures: &mut [Failure]) {
    let mut request_id = None;
    for Failure(parts) in failures {
        if let Some(cause) = parts.cause.take() {
            let id = request_id.get_or_insert_with(|| {
                let request_id = REQUEST_ID.try_get().unwrap_or_else(|_| Uuid::new_v4());
                tracing::error!(%request_id, path = ?parts.path, cause, "a request failed");
                request_id
            });
            parts.message = format!("{} The request id is {id}.", parts.message);
            parts.extensions.request_id = Some(*id);
        }
    }
}

/// A failure passes through async-graphql as the `source` of async-graphql's error type.
impl From<Failure> for async_graphql::Error {
    fn from(failure: Failure) -> Self {
        Self { message: String::new(), source: Some(Arc::new(failure)), extensions: None }
    }
}

/// Recovers the `Failure` from an error's `source`. An error without one was raised by
/// async-graphql itself, about the document or its arguments, so it counts as invalid input.
impl From<ServerError> for Failure {
    fn from(error: ServerError) -> Self {
        let Self(mut parts) = error
            .source::<Self>()
            .cloned()
            .unwrap_or_else(|| Self::invalid(error.message.as_str()));
        (parts.locations, parts.path) = (error.locations, error.path);
        Self(parts)
    }
}

impl From<Failure> for Vec<Failure> {
    fn from(failure: Failure) -> Self {
        vec![failure]
    }
}
