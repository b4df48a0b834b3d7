//! Writes CSV that is safe to open in a spreadsheet.

use csv::{Terminator, WriterBuilder};

use crate::formula;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cell {
    /// Text, which is escaped if a spreadsheet would otherwise run it as a formula.
    Text(String),
    /// A number, which is written without escaping so that `-20` can be summed. Never use this for
    /// text that a user typed.
    Number(String),
}

/// Writes CSV as in RFC 4180, with commas, CRLF, and quotes where they are needed. The text starts
/// with a byte-order mark, without which Excel garbles accents.
pub fn write_csv<R: IntoIterator<Item = Cell>>(
    header: &[&str],
    rows: impl IntoIterator<Item = R>,
) -> String {
    let mut writer = WriterBuilder::new()
        .flexible(true)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{FEFF}"));
    let header = header.iter().map(|&title| formula::escape(title.to_owned()));
    writer.write_record(header).expect("writing to memory can't fail");
    for row in rows {
        let cells = row.into_iter().map(|cell| match cell {
            Cell::Text(text) => formula::escape(text),
            Cell::Number(number) => number,
        });
        writer.write_record(cells).expect("writing to memory can't fail");
    }
    let bytes = writer.into_inner().expect("writing to memory can't fail");
    String::from_utf8(bytes).expect("only text was written")
}
