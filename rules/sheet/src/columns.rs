//! The types that say what each column of a file holds, both as the user chooses it and as it is
//! reported back.

use crate::Error;

/// What a column can hold. Several columns may hold the same field.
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
    /// Whether a column with this field is enough to import a file.
    pub(crate) fn holds_names(self) -> bool {
        use Field::*;
        matches!(self, Name | FirstName | LastName | Team | Player | Captain | Roster)
    }
}

/// The user's choices, which override what the reader would guess.
#[derive(Debug, Clone, Default)]
pub struct Choices {
    /// The line of the header row, or 0 if the file has no header. With `None`, the header is
    /// detected.
    pub header_line: Option<usize>,
    /// Column numbers from 1, each with the field that the column holds, or `None` to ignore it.
    pub columns: Vec<(usize, Option<Field>)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    /// The column's number, from 1.
    pub number: usize,
    /// The column's title, which is empty if it has none.
    pub title: String,
    /// The start of the column's first cell that has text.
    pub example: String,
    /// The field that the column holds, or `None` if the column is ignored.
    pub field: Option<Field>,
}

/// The rows that were read from a file, and how its header and columns were interpreted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet<Row> {
    /// The line of the header row, or 0 if the file has no header.
    pub header_line: usize,
    /// The columns that have text below the header.
    pub columns: Vec<Column>,
    /// What a column can hold in this kind of list.
    pub fields: &'static [Field],
    /// The rows, or an error if no column is known to hold names. The user can fix that error by
    /// choosing a column.
    pub rows: Result<Vec<Row>, Error>,
}
