//! Reads CSV and xlsx files as people really save them, and writes CSV exports.
//!
//! The format, encoding and delimiter are told from the bytes, never from a file's name. Files come
//! from strangers, so whatever could cost more than the file's own size has a limit.
//!
//! ```
//! use podium_sheet::{Row, read_people};
//!
//! let rows = read_people(b"Members\n\nSurname;First name\nLovelace;Ada\n")?;
//!
//! let [Row::Person(ada)] = &rows[..] else { panic!("one person") };
//! assert_eq!((ada.line, ada.name.as_str()), (4, "Ada Lovelace"));
//! # Ok::<(), podium_sheet::Error>(())
//! ```
//!
//! To import another kind of list, describe its columns in a `Schema` and pass it to `read_table`,
//! as `people` and `teams` do. No other module knows what a row means.

mod delimited;
mod error;
mod export;
mod formula;
mod header;
mod people;
mod record;
mod table;
mod teams;
mod text;
mod xlsx;

pub use delimited::decode;
pub use error::Error;
pub use export::{Cell, write_csv};
pub use people::{Person, Row, read_people};
pub use teams::{Team, TeamRow, read_teams};

/// The most rows that a file has below its header. Blank ones don't count.
pub const MAX_ROWS: usize = 100_000;

fn read_table(bytes: &[u8], schema: &header::Schema) -> Result<table::Table, Error> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => xlsx::read(bytes, schema),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(Error::unreadable(
            "The file is an old .xls workbook or has a password. Save it as plain xlsx or CSV.",
        )),
        _ => delimited::read(bytes, schema),
    }
}
