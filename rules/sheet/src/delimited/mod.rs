//! Reads delimited text such as CSV. Each possible delimiter is tried, and the one that gives the
//! best header is used.

mod quotes;

use std::iter;

use csv::{ReaderBuilder, StringRecord};

use crate::header::{Header, SEARCHED_ROWS};
use crate::record::{MAX_COLUMNS, Record};
use crate::title::Title;
use crate::{Error, table};

/// The delimiters to try. The last one wins a tie, so that a list with one column keeps "Lovelace,
/// Ada" in one cell.
const DELIMITERS: [u8; 4] = *b",;|\t";

/// How much of the text is tried with each delimiter, in bytes.
const SAMPLE_BYTES: usize = 256 << 10;

/// Reads the rows of `text`, whose line endings must already be line feeds.
pub fn read<T: Title>(text: &str) -> Result<Vec<Record>, Error> {
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1A}', '\0']);
    // A list copied from a chat ends with a code fence. The opening fence needs no handling,
    // because it is skipped like any heading above the header.
    let text = text.trim_end().strip_suffix("\n```").unwrap_or(text);
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let scored = DELIMITERS.into_iter().map(|delimiter| (score::<T>(sample, delimiter), delimiter));
    let ((known_columns, _), delimiter) =
        scored.max_by_key(|&(score, _)| score).unwrap_or_default();
    if known_columns == 0 && text.contains('\0') {
        return Err(Error::unreadable(
            "The file is neither CSV text nor an xlsx workbook. Save it as xlsx or UTF-8 CSV.",
        ));
    }
    table::collect_rows(records(&quotes::normalise(text, delimiter.into())?, delimiter))
}

/// Scores a delimiter, where higher is better. The first number is how many known titles it
/// reveals. The second is 1 if it splits the header, or how many rows it splits if there is no
/// header.
fn score<T: Title>(sample: &str, delimiter: u8) -> (usize, usize) {
    let top: Vec<_> = records(sample, delimiter).take(SEARCHED_ROWS).flatten().collect();
    match Header::find::<T>(&top) {
        Some(header) => (header.known_columns, usize::from(header.width > 1)),
        None => (0, top.iter().filter(|record| record.width() > 1).count()),
    }
}

/// Parses `text` with one delimiter, and skips blank rows.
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
