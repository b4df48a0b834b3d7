//! Why a whole file is refused.

use crate::MAX_ROWS;

/// Why a whole file is refused. Each error displays as a full sentence for the person who sent the
/// file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("The file has more than {MAX_ROWS} rows. Split it and import each part.")]
    TooManyRows,
    #[error("{0}")]
    TooLarge(String),
    #[error("{0}")]
    Unreadable(String),
    /// One of the user's [`Choices`](crate::Choices) doesn't fit the file or the kind of list.
    #[error("{0}")]
    BadChoice(String),
}

impl Error {
    pub(crate) fn unreadable(sentence: impl Into<String>) -> Self {
        Self::Unreadable(sentence.into())
    }
}
