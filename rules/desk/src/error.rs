//! Why the desk refuses something. Every message is fit to show to staff.

use crate::ActionNumber;

/// A refusal, which leaves the desk as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request is wrong in itself. `field` is a path in the input, such as `buyIn.rake`.
    #[error("`{field}` {problem}.")]
    Invalid { field: String, problem: String },
    /// The request is not possible now. For an undo, `blocker` is the action that prevents it.
    #[error("{message}")]
    Conflict { message: String, blocker: Option<ActionNumber> },
    /// There is no such `"action"`, `"proposal"` or `"table"`.
    #[error("There is no such {0}.")]
    NotFound(&'static str),
}

impl Error {
    pub(crate) fn invalid(field: &str, problem: impl Into<String>) -> Self {
        Self::Invalid { field: field.to_owned(), problem: problem.into() }
    }

    pub(crate) fn conflict(message: &str) -> Self {
        Self::Conflict { message: message.to_owned(), blocker: None }
    }

    pub(crate) fn blocked(blocker: ActionNumber, message: impl Into<String>) -> Self {
        Self::Conflict { message: message.into(), blocker: Some(blocker) }
    }
}

/// Returns [`Error::Conflict`] unless `holds` is true.
pub(crate) fn require(holds: bool, message: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::conflict(message)) }
}

/// Returns [`Error::Invalid`] unless `holds` is true. `problem` completes a sentence that starts
/// with the field's name.
pub(crate) fn validate(holds: bool, field: &str, problem: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::invalid(field, problem)) }
}

/// Returns [`Error::Invalid`] unless `value` is from `least` to `most`, inclusive.
pub(crate) fn validate_range<T>(value: T, least: T, most: T, field: &str) -> Result<(), Error>
where
    T: PartialOrd + std::fmt::Display,
{
    if least <= value && value <= most {
        return Ok(());
    }
    Err(Error::invalid(field, format!("must be from {least} to {most}")))
}
