//! Finds the header row, which may have headings above it.

use crate::record::Record;
use crate::title::{Certainty, Title, recognise_titles};

/// How many rows that aren't blank are searched for the header.
pub const SEARCHED_ROWS: usize = 50;

#[derive(Debug)]
pub struct Header {
    pub line: usize,
    /// How many of the row's cells are known titles.
    pub known_columns: usize,
    /// How many of the row's cells have text.
    pub width: usize,
    certainty: Certainty,
}

impl Header {
    /// Returns the first row that could be the header, unless a later row shows that the first was
    /// only a heading.
    pub fn find<T: Title>(records: &[Record]) -> Option<Self> {
        let top = records.iter().take(SEARCHED_ROWS).enumerate();
        let headers = top.filter_map(|(at, record)| Some((at, Self::parse::<T>(record)?)));
        let best = headers.reduce(|earlier, later| {
            if later.1.outranks(&earlier.1, later.0 == earlier.0 + 1) { later } else { earlier }
        });
        best.map(|(_, header)| header)
    }

    /// Whether this row is a likelier header than an `earlier` one. `is_next` says that no row lies
    /// between them.
    ///
    /// A row of data may contain title words such as "Member" and "Phone". It is told from a header
    /// by being no wider than the real header, and by having other text too.
    fn outranks(&self, earlier: &Self, is_next: bool) -> bool {
        let is_wider = self.width > earlier.width;
        let is_sure = self.certainty == Certainty::Sure;
        if self.known_columns > earlier.known_columns {
            is_wider || (is_sure && self.width == self.known_columns)
        } else {
            let follows_heading = is_next || earlier.certainty == Certainty::Vague;
            earlier.width == 1 && (is_wider || (is_sure && follows_heading))
        }
    }

    /// Reads a row as a header. Returns `None` unless one of its cells is the title of a column of
    /// names.
    fn parse<T: Title>(record: &Record) -> Option<Self> {
        let titles = recognise_titles::<T>(record);
        let certainties = titles.iter().filter_map(|it| {
            let most = if it.rewording == 0 { Certainty::Sure } else { Certainty::Reworded };
            Some(it.title.certainty()?.min(most))
        });
        let certainty = certainties.max()?;
        Some(Self {
            line: record.line,
            known_columns: titles.len(),
            width: record.width(),
            certainty,
        })
    }
}
