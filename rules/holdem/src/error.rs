//! Why a hand or a text is refused. Every message is fit to show to a player.

use std::fmt;
use std::ops::Range;

use crate::MAX_ACTIONS;

/// A refusal, which leaves the hand as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    pub kind: ErrorKind,
    /// A sentence without its full stop. For [`ErrorKind::Invalid`], the part of the sentence that
    /// follows the field's name.
    pub problem: String,
    /// The line of the text that has the problem, counting from 1.
    pub line: Option<usize>,
    /// The words of that line that have the problem, as a range of its characters.
    pub columns: Option<Range<usize>>,
}

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// This field of the set-up is wrong.
    Invalid(&'static str),
    /// The text cannot be read as a hand.
    Unreadable,
    /// The action with this index breaks the rules.
    Illegal(usize),
    /// There are too many actions or hands.
    Limit,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, problem: impl Into<String>) -> Self {
        Self { kind, problem: problem.into(), line: None, columns: None }
    }

    pub(crate) fn invalid(field: &'static str, problem: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid(field), problem)
    }

    pub(crate) fn unreadable(problem: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unreadable, problem)
    }

    pub(crate) fn too_many_actions() -> Self {
        Self::new(ErrorKind::Limit, format!("A hand has at most {MAX_ACTIONS} actions"))
    }

    /// Sets the error's line, unless it already has one. A text has no input fields, so a
    /// [`ErrorKind::Invalid`] becomes [`ErrorKind::Unreadable`], with the field as the message's subject.
    pub(crate) fn at(mut self, line: usize) -> Self {
        if let ErrorKind::Invalid(field) = self.kind {
            let subject = if field == "minBet" { "least bet" } else { field };
            self = Self::unreadable(format!("The {subject} {}", self.problem));
        }
        self.line.get_or_insert(line);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "Line {line}: ")?;
        }
        if let ErrorKind::Invalid(field) = self.kind {
            write!(f, "`{field}` ")?;
        }
        write!(f, "{}.", self.problem)
    }
}

/// Quotes a user's text for a message, cut to 40 characters and with control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    let visible =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    let shown: String = text.chars().take(40).map(visible).collect();
    format!("\"{shown}{}\"", if text.chars().nth(40).is_some() { "…" } else { "" })
}

/// Joins items as English does: "a", "a or b", "a, b, or c".
pub(crate) fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first, second] => format!("{first} {conjunction} {second}"),
        [others @ .., last] => format!("{}, {conjunction} {last}", others.join(", ")),
    }
}
