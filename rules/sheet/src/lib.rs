//! Reads lists of people and teams from uploaded CSV, xlsx and vCard files, and writes CSV exports.
//!
//! The format, encoding and delimiter are detected from the bytes, never from the file's name.
//! Files are untrusted, so there is a limit on anything that could take much more time or memory
//! than the file's size suggests.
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
//! A file is read in three steps:
//!
//! 1. The reader for its format (`delimited`, `xlsx` or `vcard`) splits it into rows.
//! 2. The titles in its header row suggest a [`Field`] for each column. The user's [`Choices`]
//!    override those guesses.
//! 3. The `people` or `teams` module uses the fields to turn the rows into people or teams.
//!
//! # Extending the crate
//!
//! - To recognise another column title, add it to the patterns in `people/titles.rs` or
//!   `teams/titles.rs`.
//! - To import another kind of list, implement the `Title` trait for its titles and call
//!   `Table::read`, as [`read_people`] does.
//! - To read another file format, write a module that returns its rows as `Record`s, and call it
//!   from `records` in `table.rs`.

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

/// The most rows that a file may have below its header. Blank rows don't count.
pub const MAX_ROWS: usize = 100_000;
