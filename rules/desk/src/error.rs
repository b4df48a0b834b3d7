//! Why the desk refuses something. Every message is fit to show to staff.

use crate::ActionNumber;

/// A refusal, which leaves the desk as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request is wrong in itself. `field` is a path in the input, such as `buyIn.rake`.
    #[error("`{field}` {problem}.")]
    Invalid { field: String, problem: String },
    /// The request is not possible now. An undo names the action that is in its way.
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

/// A conflict unless `holds`.
pub(crate) fn require(holds: bool, message: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::conflict(message)) }
}

/// Invalid input unless `holds`. `problem` completes a sentence that starts with the field.
pub(crate) fn validate(holds: bool, field: &str, problem: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::invalid(field, problem)) }
}

/// Invalid input unless `value` is from `least` to `most`.
pub(crate) fn within<T>(value: T, least: T, most: T, field: &str) -> Result<(), Error>
where
    T: PartialOrd + std::fmt::Display,
{
    if least <= value && value <= most {
        return Ok(());
    }
    Err(Error::invalid(field, format!("must be from {least} to {most}")))
}
