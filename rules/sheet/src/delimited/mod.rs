//! Text files. The delimiter is whichever one reveals the best header.

mod encoding;
mod quotes;

use std::iter;

use csv::{ReaderBuilder, StringRecord};

pub use self::encoding::decode;
use crate::Error;
use crate::header::{Header, SEARCHED_ROWS, Schema};
use crate::record::{MAX_COLUMNS, Record, unify_line_ends};
use crate::table::Table;

/// The last wins a tie, so that a list of one column keeps "Lovelace, Ada" whole.
const DELIMITERS: [u8; 4] = *b",;|\t";

/// How much of the text is tried with each delimiter, in bytes.
const SAMPLE: usize = 256 << 10;

pub fn read(bytes: &[u8], schema: &Schema) -> Result<Table, Error> {
    let text = unify_line_ends(&decode(bytes)?);
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1A}', '\0']);
    // A list copied from a chat ends with a code fence. The opening one passes as a title.
    let text = text.trim_end().strip_suffix("\n```").unwrap_or(text);
    let Some(delimiter) = delimiter(text, schema) else {
        return Err(if text.trim().is_empty() {
            Error::unreadable("The file is empty.")
        } else if text.contains('\0') {
            Error::unreadable("The file is neither CSV text nor an xlsx workbook.")
        } else {
            schema.no_header()
        });
    };
    let text = quotes::tidy(text, delimiter.into())?;
    Table::collect(records(&text, delimiter), schema)?.ok_or_else(|| schema.no_header())
}

fn delimiter(text: &str, schema: &Schema) -> Option<u8> {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let scored = DELIMITERS.into_iter().filter_map(|delimiter| {
        let top: Vec<_> = records(sample, delimiter).take(SEARCHED_ROWS).flatten().collect();
        let header = Header::find(&top, schema)?;
        Some((delimiter, (header.known_columns(), header.width > 1)))
    });
    scored.max_by_key(|&(_, score)| score).map(|(delimiter, _)| delimiter)
}

/// The rows that aren't blank.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Record, Error>> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut fields = StringRecord::new();
    iter::from_fn(move || {
        loop {
            // The reader's position is before the empty lines that it is about to skip.
            let start = reader.position();
            let ahead = text.bytes().skip(start.byte() as usize);
            let line = start.line() as usize + ahead.take_while(|&byte| byte == b'\n').count();
            match reader.read_record(&mut fields) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(_) => return Some(Err(Error::Unreadable(format!("Line {line} isn't CSV.")))),
            }
            let mut record = Record::new(line);
            for (column, field) in fields.iter().take(MAX_COLUMNS).enumerate() {
                record.set(column, field);
            }
            if !record.is_blank() {
                return Some(Ok(record));
            }
        }
    })
}
