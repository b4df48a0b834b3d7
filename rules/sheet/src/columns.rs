//! What each column of a file holds: what the user may choose, and what they are shown.

use crate::Error;

/// What a column can hold. Several columns may hold the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Name,
    FirstName,
    MiddleName,
    LastName,
    Suffix,
    Nickname,
    Email,
    Phone,
    Notes,
    Team,
    Player,
    Captain,
    /// Several players in one cell.
    Roster,
    Seed,
    Avatar,
}

impl Field {
    /// Whether a column of this is enough to import a file.
    pub(crate) fn holds_names(self) -> bool {
        use Field::*;
        matches!(self, Name | FirstName | LastName | Team | Player | Captain | Roster)
    }
}

/// Where the user overrules what would be guessed.
#[derive(Debug, Clone, Default)]
pub struct Choices {
    /// The line that has the titles, or 0 if the file has none.
    pub header_line: Option<usize>,
    /// Columns by their numbers, each with what it holds or `None` to ignore it.
    pub columns: Vec<(usize, Option<Field>)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    /// Counts from 1.
    pub number: usize,
    /// Empty if it has none.
    pub title: String,
    /// The start of its first cell that has text.
    pub example: String,
    /// `None` if it is ignored.
    pub field: Option<Field>,
}

/// How a file was read, and what came of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet<Row> {
    /// 0 if it has none.
    pub header_line: usize,
    /// Those that have text below the header.
    pub columns: Vec<Column>,
    /// What a column can hold in this kind of list.
    pub fields: &'static [Field],
    /// An error if no column is known to hold names, which the user can mend by choosing one.
    pub rows: Result<Vec<Row>, Error>,
}
