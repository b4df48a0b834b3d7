//! Why the desk refuses something. Every message is fit to show to staff.

use crate::{ActionNumber, Balance, Chips, Money};

/// A refusal, which leaves the desk as it was.
///
/// No message has a sum of money in it, because the rules don't know the currency. The variants
/// that hold money leave it to the caller to word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request is wrong in itself. `field` is a path in the input, such as `buyIn.rake`.
    #[error("`{field}` {problem}.")]
    Invalid { field: String, problem: String },
    #[error("`{field}` is out of range.")]
    MoneyOutOfRange { field: String, least: Money, most: Money },
    #[error("A deal's amounts must add up to the prizes that it divides.")]
    WrongSum { sum: Money, wanted: Money },
    /// The request is not possible now.
    #[error("{0}")]
    Conflict(String),
    /// The action `by` is in the way. For an undo, `undo_first` lists the actions that would clear
    /// the way if they were undone in that order. It is empty if there is no such list.
    #[error("{message}")]
    Blocked { message: String, by: ActionNumber, undo_first: Vec<ActionNumber> },
    /// A deal needs a good count. `difference` is the stacks' total less the chips in play, and
    /// `can_accept` is whether accepting that difference is all that it takes.
    #[error("{message}")]
    Miscounted { message: String, difference: Chips, can_accept: bool },
    /// New terms would change the price of `sales`. If those can be corrected, `balances` has what
    /// would then be owed to each player for whom that changes.
    #[error("{message}")]
    Sold { message: String, sales: Vec<ActionNumber>, balances: Option<Vec<Balance>> },
    /// There is no such `"action"`, `"proposal"` or `"table"`.
    #[error("There is no such {0}.")]
    NotFound(&'static str),
}

impl Error {
    pub(crate) fn invalid(field: &str, problem: impl Into<String>) -> Self {
        Self::Invalid { field: field.to_owned(), problem: problem.into() }
    }

    pub(crate) fn conflict(message: &str) -> Self {
        Self::Conflict(message.to_owned())
    }

    pub(crate) fn blocked(by: ActionNumber, message: impl Into<String>) -> Self {
        Self::Blocked { message: message.into(), by, undo_first: Vec::new() }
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

/// Returns [`Error::MoneyOutOfRange`] unless `value` is from `least` to `most`, inclusive.
pub(crate) fn validate_money(
    value: Money,
    least: i64,
    most: i64,
    field: &str,
) -> Result<(), Error> {
    if (least..=most).contains(&value.0) {
        return Ok(());
    }
    Err(Error::MoneyOutOfRange { field: field.to_owned(), least: Money(least), most: Money(most) })
}
