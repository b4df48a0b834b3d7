//! The one place where the service's errors become something that a client sees.

use std::ops::Range;

use async_graphql::Enum;
use async_graphql::resolver_utils::EnumType;
use axum::response::{IntoResponse, Response};
use podium_graphql::{self as graphql, Code};
use podium_service::Error;

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

/// The value of `extensions.code` on every error.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Enum)]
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

impl From<ErrorCode> for Code {
    fn from(code: ErrorCode) -> Self {
        let item = ErrorCode::items().iter().find(|item| item.value == code);
        item.map_or(Self::INTERNAL, |item| Self(item.name))
    }
}

/// An error with its `ErrorCode`. Only this type converts into a GraphQL error, so a stray `?`
/// can't leak SQL to a client.
#[derive(Debug, Clone)]
pub(crate) struct Failure(graphql::Failure);

impl Failure {
    pub fn internal(cause: impl ToString) -> Self {
        Self(graphql::Failure::internal(cause))
    }
}

/// Converts a service's error into the code, message and extensions that a client sees.
pub(crate) fn to_failure(error: Error) -> graphql::Failure {
    let code = match error {
        Error::Unauthenticated(_) | Error::NotIdentified(_) => ErrorCode::Unauthenticated,
        Error::Forbidden(_) => ErrorCode::Forbidden,
        Error::ProofRequired => ErrorCode::ProofRequired,
        Error::NotFound(_) => ErrorCode::NotFound,
        Error::InvalidInput { .. } | Error::Unreadable { .. } => ErrorCode::InvalidInput,
        Error::IllegalAction { .. } => ErrorCode::IllegalAction,
        Error::Conflict(_)
        | Error::WouldReset { .. }
        | Error::Stale { .. }
        | Error::Blocked { .. } => ErrorCode::Conflict,
        Error::GameInProgress(_) => ErrorCode::GameInProgress,
        Error::NotYourTurn => ErrorCode::NotYourTurn,
        Error::IllegalMove(_) => ErrorCode::IllegalMove,
        Error::NotComplete => ErrorCode::NotComplete,
        Error::LimitExceeded(_) => ErrorCode::LimitExceeded,
        Error::RateLimited { .. } => ErrorCode::RateLimited,
        Error::Unavailable(_) => ErrorCode::Unavailable,
        Error::Internal(_) => ErrorCode::Internal,
    };
    let failure = graphql::Failure::new(code.into(), error.to_string());
    match error {
        Error::Unavailable(_) => failure.shown_as("The server is unavailable for now. Try again."),
        Error::Internal(_) => graphql::Failure::internal(error),
        Error::InvalidInput { field, .. } => failure.with("field", field),
        Error::Unreadable { field, line, columns, .. } => {
            in_text(failure.with("field", field), line, columns)
        }
        Error::IllegalAction { index, line, columns, .. } => {
            in_text(failure.with("actionIndex", index), line, columns)
        }
        Error::WouldReset { matches, .. } => {
            failure.with("matchIds", Vec::from_iter(matches.iter().map(ToString::to_string)))
        }
        Error::Stale { revision, score, winner, .. } => failure
            .with("revision", revision)
            .with("homeScore", score.map(|it| it[0]))
            .with("awayScore", score.map(|it| it[1]))
            .with("winner", winner.map(|side| ["HOME", "AWAY"][side as usize])),
        Error::RateLimited { retry_after, .. } => failure.retry_in(retry_after),
        Error::Blocked { details, .. } => {
            details.into_iter().fold(failure, |failure, (name, value)| failure.with(name, value))
        }
        Error::GameInProgress(game) => failure.with("gameId", game.to_string()),
        _ => failure,
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(to_failure(error))
    }
}

impl From<graphql::Failure> for Failure {
    fn from(failure: graphql::Failure) -> Self {
        Self(failure)
    }
}

impl From<Failure> for async_graphql::Error {
    fn from(Failure(failure): Failure) -> Self {
        failure.into()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        self.0.into_response()
    }
}

/// Says where in a text the fault is.
fn in_text(
    failure: graphql::Failure,
    line: Option<usize>,
    columns: Option<Range<usize>>,
) -> graphql::Failure {
    let (column, length) = columns.map(|it| (it.start + 1, it.len())).unzip();
    failure.with("line", line).with("column", column).with("length", length)
}
