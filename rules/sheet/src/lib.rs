//! Reads CSV, xlsx and vCard files as people really save them, and writes CSV exports.
//!
//! The format, encoding and delimiter are told from the bytes, never from a file's name. Files come
//! from strangers, so whatever could cost more than the file's own size has a limit.
//!
//! ```
//! use podium_sheet::{Choices, Row, read_people};
//!
//! let sheet = read_people(b"Members\n\nSurname;First name\nLovelace;Ada\n", &Choices::default())?;
//!
//! let [Row::Person(ada)] = &sheet.rows?[..] else { panic!("one person") };
//! assert_eq!((ada.line, ada.name.as_str()), (4, "Ada Lovelace"));
//! # Ok::<(), podium_sheet::Error>(())
//! ```
//!
//! A file is read in three steps. Its format gives the rows. The titles in its header suggest a
//! [`Field`] for each column, which the user's [`Choices`] overrule. Then `people` or `teams` makes
//! sense of each row by those fields. To import another kind of list, implement `Title` for it and
//! call `Table::read`, as they do.

mod columns;
mod delimited;
mod encoding;
mod error;
mod export;
mod formula;
mod header;
mod people;
mod record;
mod table;
mod teams;
mod text;
mod title;
mod vcard;
mod xlsx;

pub use columns::{Choices, Column, Field, Sheet};
pub use encoding::decode;
pub use error::Error;
pub use export::{Cell, write_csv};
pub use people::{Person, Row, read_people};
pub use record::MAX_COLUMNS;
pub use teams::{Team, TeamRow, read_teams};

/// The most rows that a file has below its header. Blank ones don't count.
pub const MAX_ROWS: usize = 100_000;
