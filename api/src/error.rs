//! The one place where a failure becomes something that a client sees.

use std::sync::Arc;
use std::time::Duration;

use async_graphql::{Enum, PathSegment, Pos, ServerError};
use podium_service::{App, Error};
use serde::Serialize;
use uuid::Uuid;

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

tokio::task_local! {
    /// That of the HTTP request being answered. A socket's message has none until it fails.
    pub(crate) static REQUEST_ID: Uuid;
}

/// The value of `extensions.code` on every error.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub(crate) enum ErrorCode {
    /// The token is missing, invalid, expired or signed out, or a password is wrong.
    Unauthenticated,
    /// The caller may see this, but not do that.
    Forbidden,
    /// An id names nothing that the caller may see.
    NotFound,
    /// The request, the document or an argument is wrong. `extensions.field` names the argument.
    InvalidInput,
    /// Well formed, but not possible now. For an undo, `extensions.actionId` names what is in the way.
    Conflict,
    /// Past a stated limit, which the message gives.
    LimitExceeded,
    /// Too much in too short a time. `extensions.retryAfter` is the wait in seconds.
    RateLimited,
    /// Try again. The write may have happened, so resend a move with its number.
    Unavailable,
    /// A fault in the server. `extensions.requestId` finds it in the log.
    Internal,
    /// The caller is in a live game. `extensions.gameId` names the game to continue.
    GameInProgress,
    /// It is the opponent's turn.
    NotYourTurn,
    /// The pit is empty, or there is no such pit.
    IllegalMove,
    /// The tournament has no recap yet.
    NotComplete,
    /// `extensions.actionIndex` counts from 0 in the hand's actions; for PHH text, deals included.
    IllegalAction,
    /// Send the request again, with its query as well as the hash.
    PersistedQueryNotFound,
    /// A change to the caller's ways in needs a token from a sign-in of the last five minutes.
    ProofRequired,
}

/// An error with its code. Only this converts into a GraphQL error, so a stray `?` can't leak SQL.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Failure(Box<Parts>);

#[derive(Debug, Clone, Serialize)]
struct Parts {
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    locations: Vec<Pos>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    path: Vec<PathSegment>,
    extensions: Extensions,
    /// For the log only.
    #[serde(skip)]
    cause: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Extensions {
    code: ErrorCode,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    match_ids: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    action_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    action_index: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_after: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    request_id: Option<Uuid>,
}

impl Failure {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        let extensions = Extensions {
            code,
            field: None,
            match_ids: Vec::new(),
            game_id: None,
            action_id: None,
            action_index: None,
            line: None,
            retry_after: None,
            request_id: None,
        };
        Self(Box::new(Parts {
            message: message.into(),
            locations: Vec::new(),
            path: Vec::new(),
            extensions,
            cause: None,
        }))
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::InvalidInput, message)
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::LimitExceeded, message)
    }

    pub fn internal(cause: impl ToString) -> Self {
        Error::internal(cause.to_string()).into()
    }

    pub fn at(mut self, position: Pos) -> Self {
        self.0.locations = vec![position];
        self
    }

    pub fn adding(mut self, sentence: &str) -> Self {
        self.0.message = format!("{} {sentence}", self.0.message);
        self
    }

    pub fn in_root_field(mut self, key: &str) -> Self {
        self.0.path = vec![PathSegment::Field(key.to_owned())];
        self
    }

    pub fn code(&self) -> ErrorCode {
        self.0.extensions.code
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn path(&self) -> &[PathSegment] {
        &self.0.path
    }

    pub fn retry_after(&self) -> Option<Duration> {
        self.0.extensions.retry_after.map(Duration::from_secs)
    }
}

/// Logs the first hidden cause among one request's failures, under an id that the client is given.
pub(crate) fn log_causes(app: &App, failures: &mut [Failure]) {
    let mut request_id = None;
    for Failure(parts) in failures {
        if let Some(cause) = parts.cause.take() {
            let id = request_id.get_or_insert_with(|| {
                let request_id = REQUEST_ID.try_get().unwrap_or_else(|_| app.new_id());
                tracing::error!(%request_id, path = ?parts.path, cause, "a request failed");
                request_id
            });
            parts.message = format!("{} The request id is {id}.", parts.message);
            parts.extensions.request_id = Some(*id);
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Unauthenticated(_) | Error::NotIdentified(_) => ErrorCode::Unauthenticated,
            Error::Forbidden(_) => ErrorCode::Forbidden,
            Error::ProofRequired => ErrorCode::ProofRequired,
            Error::NotFound(_) => ErrorCode::NotFound,
            Error::InvalidInput { .. } | Error::Unreadable { .. } => ErrorCode::InvalidInput,
            Error::IllegalAction { .. } => ErrorCode::IllegalAction,
            Error::Conflict(_) | Error::WouldReset { .. } | Error::Blocked { .. } => {
                ErrorCode::Conflict
            }
            Error::GameInProgress(_) => ErrorCode::GameInProgress,
            Error::NotYourTurn => ErrorCode::NotYourTurn,
            Error::IllegalMove(_) => ErrorCode::IllegalMove,
            Error::NotComplete => ErrorCode::NotComplete,
            Error::LimitExceeded(_) => ErrorCode::LimitExceeded,
            Error::RateLimited { .. } => ErrorCode::RateLimited,
            Error::Unavailable(_) => ErrorCode::Unavailable,
            Error::Internal(_) => ErrorCode::Internal,
        };
        let Self(mut parts) = Self::new(code, error.to_string());
        let mut hide = |shown: &str| {
            parts.cause = Some(std::mem::replace(&mut parts.message, shown.to_owned()))
        };
        match error {
            Error::Unavailable(_) => hide("The server is unavailable for now. Try again."),
            Error::Internal(_) => hide("Internal error."),
            Error::InvalidInput { field, .. } => parts.extensions.field = Some(field),
            Error::Unreadable { line, .. } => {
                (parts.extensions.field, parts.extensions.line) = (Some("text".to_owned()), line)
            }
            Error::IllegalAction { index, line, .. } => {
                (parts.extensions.action_index, parts.extensions.line) = (Some(index), line)
            }
            Error::WouldReset { matches, .. } => {
                parts.extensions.match_ids = matches.iter().map(|id| id.to_string()).collect()
            }
            Error::RateLimited { retry_after, .. } => {
                parts.extensions.retry_after = Some(retry_after.as_secs())
            }
            Error::Blocked { by, .. } => parts.extensions.action_id = Some(by.to_string()),
            Error::GameInProgress(game) => parts.extensions.game_id = Some(game.to_string()),
            _ => {}
        }
        Self(parts)
    }
}

/// A failure travels through the executor as the error's source.
impl From<Failure> for async_graphql::Error {
    fn from(failure: Failure) -> Self {
        Self { message: String::new(), source: Some(Arc::new(failure)), extensions: None }
    }
}

/// An error that has no such source is async-graphql's own, about the document or its arguments.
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
