//! Why a use case failed.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use sea_orm::{DbErr, RuntimeErr, sqlx};

use crate::id::{GameId, MatchId};

pub type Result<T, E = Error> = std::result::Result<T, E>;

type Cause = Arc<dyn std::error::Error + Send + Sync>;

/// The text of each variant is written for the caller, except for `Unavailable` and `Internal`,
/// whose causes belong in the log.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Unauthenticated(&'static str),
    /// A code or an ID token from the OpenID Connect issuer could not be used to sign in.
    #[error("{0}")]
    NotIdentified(String),
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("Sign in again first, to show that it is you.")]
    ProofRequired,
    /// Holds the kind of thing that is missing, or hidden from the caller.
    #[error("There is no such {0}.")]
    NotFound(&'static str),
    #[error("`{field}` {problem}.")]
    InvalidInput { field: String, problem: String },
    #[error("{0}")]
    Conflict(String),
    /// A correction would wipe the play of these matches.
    #[error("{message}")]
    WouldReset { message: String, matches: Vec<MatchId> },
    /// A match has a later revision than the one that the caller saw. The rest is how it stands now.
    #[error("{message}")]
    Stale {
        message: String,
        revision: i32,
        score: Option<[u32; 2]>,
        winner: Option<podium_bracket::Side>,
    },
    /// A conflict that the caller can settle. `details` has what a client needs in order to offer a
    /// way on, under the names that the API gives it.
    #[error("{message}")]
    Blocked { message: String, details: Vec<(&'static str, serde_json::Value)> },
    #[error("You are in a live game. Finish or leave it first.")]
    GameInProgress(GameId),
    #[error("It is your opponent's turn.")]
    NotYourTurn,
    #[error(transparent)]
    IllegalMove(#[from] podium_mancala::IllegalMove),
    /// The action at `index` in a poker hand breaks the rules. `line` and `columns` locate the
    /// action's words, if the hand was read from text.
    #[error("{message}")]
    IllegalAction {
        message: String,
        index: usize,
        line: Option<usize>,
        columns: Option<Range<usize>>,
    },
    /// The text in `field` could not be read, as a poker hand or as a formula.
    #[error("{message}")]
    Unreadable {
        field: &'static str,
        message: String,
        line: Option<usize>,
        columns: Option<Range<usize>>,
    },
    #[error("The tournament is not complete, so it has no recap yet.")]
    NotComplete,
    #[error("{0}")]
    LimitExceeded(String),
    #[error("{message}")]
    RateLimited { message: String, retry_after: Duration },
    #[error("{0}")]
    Unavailable(Cause),
    #[error("{0}")]
    Internal(Cause),
}

impl Error {
    /// `problem` completes a sentence that starts with the field's name.
    pub fn invalid(field: impl Into<String>, problem: impl Into<String>) -> Self {
        Self::InvalidInput { field: field.into(), problem: problem.into() }
    }

    pub(crate) fn conflict(message: impl Into<String>) -> Self {
        Self::Conflict(message.into())
    }

    pub(crate) fn unavailable(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Unavailable(cause.into().into())
    }

    pub fn internal(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Internal(cause.into().into())
    }

    /// Whether the database refused this write because of a concurrent one, either through a unique
    /// constraint or to end a deadlock.
    pub(crate) fn is_lost_race(&self) -> bool {
        let (Self::Unavailable(cause) | Self::Internal(cause)) = self else { return false };
        let Some(
            DbErr::Exec(RuntimeErr::SqlxError(cause)) | DbErr::Query(RuntimeErr::SqlxError(cause)),
        ) = cause.downcast_ref()
        else {
            return false;
        };
        cause
            .as_database_error()
            .is_some_and(|it| it.is_unique_violation() || it.code().as_deref() == Some("40P01"))
    }
}

impl From<DbErr> for Error {
    fn from(error: DbErr) -> Self {
        if is_outage(&error) { Self::Unavailable(Arc::new(error)) } else { Self::internal(error) }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}

/// Whether trying again later may work.
fn is_outage(error: &DbErr) -> bool {
    match error {
        DbErr::Conn(_) | DbErr::ConnectionAcquire(_) => true,
        DbErr::Exec(RuntimeErr::SqlxError(cause)) | DbErr::Query(RuntimeErr::SqlxError(cause)) => {
            match &**cause {
                sqlx::Error::Io(_)
                | sqlx::Error::Protocol(_)
                | sqlx::Error::PoolTimedOut
                | sqlx::Error::PoolClosed => true,
                // SQLite is busy or full. PostgreSQL ended an idle transaction, has become
                // read-only, lost the connection (class 08), undid the transaction (40), is out of
                // resources (53) or is stopping (57).
                sqlx::Error::Database(cause) => cause.code().is_some_and(|code| {
                    matches!(&*code, "5" | "13" | "25P03" | "25006")
                        || (code.len() == 5 && matches!(&code[..2], "08" | "40" | "53" | "57"))
                }),
                _ => false,
            }
        }
        _ => false,
    }
}
