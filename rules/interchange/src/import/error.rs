//! Why an export is refused.

use std::fmt::Display;

use podium_bracket::MAX_MATCHES;

/// Why an export is refused. Each error displays as a full sentence for the person who sent the
/// file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Unreadable(String),
    #[error("{0}")]
    Unfinished(String),
    #[error("{0}")]
    TooLarge(String),
}

impl Error {
    pub(crate) fn inconsistent(problem: impl Display) -> Self {
        Self::Unreadable(format!("The export is inconsistent: {problem}."))
    }

    pub(crate) fn several_events() -> Self {
        Self::Unreadable("The file holds several events. Give each its own file.".into())
    }

    pub(super) fn too_many_matches() -> Self {
        Self::TooLarge(format!("The tournament has more than {MAX_MATCHES} matches."))
    }
}

impl From<podium_bracket::Error> for Error {
    fn from(error: podium_bracket::Error) -> Self {
        Self::Unreadable(format!("The export's matches don't make a tournament. {error}"))
    }
}
