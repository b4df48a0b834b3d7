//! One row of a file, in a form that doesn't depend on the file's format.

use std::mem;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::formula;

/// The most columns that are read. Columns further right are ignored, so a distant cell costs
/// nothing.
pub const MAX_COLUMNS: usize = 256;

/// One row. Its cells share one string and empty cells take no room, so a row needs about as much
/// memory as it has bytes in the file.
#[derive(Debug, Default)]
pub struct Record {
    /// The row's line, counting from 1 as an editor or spreadsheet shows it.
    pub line: usize,
    text: String,
    /// The column of each cell that has text, and where that text ends.
    ends: Vec<(u8, u32)>,
}

impl Record {
    pub fn new(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Stores a cell. The text is trimmed, unescaped if it was escaped as a formula, and normalised
    /// to NFC with plain spaces and line feeds.
    pub fn set(&mut self, column: usize, text: &str) {
        let text = formula::unescape(text.trim_start_matches(is_padding)).trim_matches(is_padding);
        if text.is_empty() || column >= MAX_COLUMNS || self.width() == MAX_COLUMNS {
            return;
        }
        let text = unify_line_ends(text).replace('\u{A0}', " ");
        if is_nfc(&text) {
            self.text.push_str(&text);
        } else {
            self.text.extend(text.nfc());
        }
        self.ends.push((column as u8, self.text.len() as u32));
    }

    /// The cells that have text, each with its column, which counts from 0.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &str)> {
        self.ends.iter().scan(0, |start, &(column, end)| {
            let start = mem::replace(start, end as usize);
            Some((column.into(), &self.text[start..end as usize]))
        })
    }

    /// The text in a column, which is empty if the row has none there.
    pub fn get(&self, column: usize) -> &str {
        self.cells().find(|&(at, _)| at == column).map_or("", |(_, text)| text)
    }

    /// How many of the row's cells have text.
    pub fn width(&self) -> usize {
        self.ends.len()
    }

    pub fn is_blank(&self) -> bool {
        self.ends.is_empty()
    }
}

pub fn unify_line_ends(text: &str) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// Whether a character should be trimmed from a cell. Pasted, joined and fixed-width files leave
/// invisible characters around their cells, and phones put direction marks around numbers.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\0' | '\u{200B}' | '\u{200E}' | '\u{202A}'..='\u{202E}' | '\u{FEFF}')
}
