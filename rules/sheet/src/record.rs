//! One row of a file, the same whichever format it came from.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::formula;

/// Columns further right are ignored, so that a far-off cell costs nothing.
pub const MAX_COLUMNS: usize = 256;

#[derive(Debug)]
pub struct Record {
    /// Counts from 1, as an editor or spreadsheet shows it.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn new(line: usize) -> Self {
        Self { line, cells: Vec::new() }
    }

    /// Stores `text` trimmed, without a formula guard, in NFC, with plain spaces and line ends.
    pub fn set(&mut self, column: usize, text: &str) {
        let text = formula::unguard(text.trim_start_matches(is_padding)).trim_matches(is_padding);
        if text.is_empty() || column >= MAX_COLUMNS {
            return;
        }
        if self.cells.len() <= column {
            self.cells.resize(column + 1, String::new());
        }
        let text = unify_line_ends(text).replace('\u{A0}', " ");
        self.cells[column] = if is_nfc(&text) { text } else { text.nfc().collect() };
    }

    pub fn is_blank(&self) -> bool {
        self.cells.is_empty()
    }
}

pub fn unify_line_ends(text: &str) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// Pasted, joined and fixed-width files leave invisible characters around their cells.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\0' | '\u{200B}' | '\u{FEFF}')
}
