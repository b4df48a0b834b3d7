//! Finds the header row by the names that its columns usually go under.

use crate::Error;
use crate::record::Record;

/// How many rows that aren't blank are searched for the header.
pub const SEARCHED_ROWS: usize = 50;

/// A column's usual titles, best first, in lower case and without spaces or punctuation.
pub type Aliases = &'static [&'static str];

#[derive(Debug)]
pub struct Schema {
    pub columns: &'static [Aliases],
    /// A row is a header only if it has one of these columns.
    pub identifying: &'static [Aliases],
    /// A title to suggest when there is no header.
    pub example: &'static str,
    /// Rewrites a row's simplified titles, where aliases can't list every way to write them.
    pub retitle: fn(&mut [String]),
}

impl Schema {
    pub fn no_header(&self) -> Error {
        Error::Unreadable(format!(
            "The file has no header row with a \"{}\" column in its first {SEARCHED_ROWS} rows.",
            self.example
        ))
    }
}

#[derive(Debug)]
pub struct Header {
    pub line: usize,
    /// Where each of the schema's columns is in the file.
    pub positions: Vec<Option<usize>>,
    /// How many of its cells have text.
    pub width: usize,
}

impl Header {
    /// The first row that could be one, unless a later row shows that to be a title.
    pub fn find(records: &[Record], schema: &Schema) -> Option<Self> {
        let headers =
            records.iter().enumerate().filter_map(|(at, it)| Some((at, Self::parse(it, schema)?)));
        let best = headers.reduce(|earlier, later| {
            if later.1.displaces(&earlier.1, later.0 == earlier.0 + 1) { later } else { earlier }
        });
        best.map(|(_, header)| header)
    }

    /// A row of data may hold words such as "Member" and "Phone". But it is no wider than its header,
    /// and has other text too.
    fn displaces(&self, earlier: &Self, is_next: bool) -> bool {
        let (is_wider, is_all_titles) =
            (self.width > earlier.width, self.width == self.known_columns());
        if self.known_columns() > earlier.known_columns() {
            is_wider || is_all_titles
        } else {
            earlier.width == 1 && (is_wider || is_next)
        }
    }

    pub fn known_columns(&self) -> usize {
        self.positions.iter().flatten().count()
    }

    fn parse(record: &Record, schema: &Schema) -> Option<Self> {
        let mut titles: Vec<_> = record.cells.iter().map(|title| simplify(title)).collect();
        (schema.retitle)(&mut titles);
        let position = |aliases: &Aliases| {
            aliases.iter().find_map(|alias| titles.iter().position(|title| title == alias))
        };
        schema.identifying.iter().find_map(position)?;
        let width = record.cells.iter().filter(|cell| !cell.is_empty()).count();
        Some(Self {
            line: record.line,
            positions: schema.columns.iter().map(position).collect(),
            width,
        })
    }
}

/// Delimiters stay, so that a row split on the wrong one isn't taken for a header. `#` stays
/// because "Player #" isn't "Player".
fn simplify(title: &str) -> String {
    let lower = title.to_lowercase();
    let bare = lower.trim_end_matches("(optional)").trim_end_matches("(required)");
    bare.chars().filter(|&c| c.is_alphanumeric() || ",;\t|#".contains(c)).collect()
}
