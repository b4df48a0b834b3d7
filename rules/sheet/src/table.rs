//! The rows below a header, and the field that each column holds.

use crate::header::{Header, SEARCHED_ROWS};
use crate::record::{MAX_COLUMNS, Record, unify_line_ends};
use crate::title::{Title, recognise_titles};
use crate::{Choices, Column, Error, Field, MAX_ROWS, Sheet, decode, delimited, vcard, xlsx};

/// The most characters of a title or an example that are shown to the user.
const MAX_SHOWN: usize = 200;

#[derive(Debug)]
pub struct Table {
    /// The header row, which is blank if the file has none.
    pub header: Record,
    pub rows: Vec<Record>,
    /// The columns that are read, each with its field. If several hold one field, the best is
    /// first.
    pub fields: Vec<(usize, Field)>,
    /// The first text in each column.
    examples: Vec<String>,
}

impl Table {
    pub fn read<T: Title>(bytes: &[u8], choices: &Choices) -> Result<Self, Error> {
        let mut rows = records::<T>(bytes)?;
        if rows.is_empty() {
            return Err(Error::unreadable("The file is empty."));
        }
        let found = || Header::find::<T>(&rows).map_or(0, |header| header.line);
        let line = choices.header_line.unwrap_or_else(found);
        let above = rows.iter().take_while(|row| row.line <= line).count();
        let header = rows.drain(..above).next_back().filter(|row| row.line == line);
        let header = header.unwrap_or_else(|| Record::new(line));
        if rows.len() > MAX_ROWS {
            return Err(Error::TooManyRows);
        }
        // Lists that were joined or printed in pages repeat their header.
        rows.retain(|row| row.cells().ne(header.cells()));

        let mut examples = vec![String::new(); MAX_COLUMNS];
        for (column, text) in rows.iter().flat_map(Record::cells) {
            if examples[column].is_empty() {
                examples[column] = truncate_for_display(text);
            }
        }
        let mut table = Self { header, rows, fields: Vec::new(), examples };
        let mut titles = recognise_titles::<T>(&table.header);
        titles.retain(|it| !table.examples[it.column].is_empty());
        table.fields = T::guess(&titles, &table);
        table.apply_choices::<T>(choices)?;
        Ok(table)
    }

    /// The columns that have text, each with its first value.
    pub fn examples(&self) -> impl Iterator<Item = (usize, &str)> {
        self.examples.iter().map(String::as_str).enumerate().filter(|(_, text)| !text.is_empty())
    }

    /// The columns that hold a field, best first.
    pub fn columns(&self, field: Field) -> impl Iterator<Item = usize> {
        self.fields.iter().filter(move |it| it.1 == field).map(|it| it.0)
    }

    pub fn has(&self, field: Field) -> bool {
        self.columns(field).next().is_some()
    }

    /// A row's text for a field, from the best column that has any.
    pub fn first<'a>(&self, row: &'a Record, field: Field) -> &'a str {
        self.columns(field).map(|at| row.get(at)).find(|text| !text.is_empty()).unwrap_or_default()
    }

    /// Combines the parsed `rows` with a report of how the header and the columns were interpreted.
    pub fn to_sheet<T: Title, Row>(&self, rows: Vec<Row>) -> Sheet<Row> {
        let column = |(at, example): (usize, &str)| Column {
            number: at + 1,
            title: truncate_for_display(self.header.get(at)),
            example: example.to_owned(),
            field: self.fields.iter().find(|it| it.0 == at).map(|it| it.1),
        };
        let is_titled =
            recognise_titles::<T>(&self.header).iter().any(|it| it.title.certainty().is_some());
        let rows = if is_titled || self.fields.iter().any(|it| it.1.holds_names()) {
            Ok(rows)
        } else {
            Err(Error::Unreadable(format!(
                "The file has no header row with a \"{:?}\" column in its first {SEARCHED_ROWS} rows. \
                 Add one, or choose the column that holds the names.",
                T::FIELDS[0]
            )))
        };
        let columns = self.examples().map(column).collect();
        Sheet { header_line: self.header.line, columns, fields: T::FIELDS, rows }
    }

    /// Applies the user's choices of columns. A chosen column is preferred to any column that was
    /// guessed for the same field.
    fn apply_choices<T: Title>(&mut self, choices: &Choices) -> Result<(), Error> {
        let titled = self.header.cells().map(|(at, _)| at + 1);
        let width = titled.chain(self.examples().map(|(at, _)| at + 1)).max().unwrap_or_default();
        for &(number, field) in choices.columns.iter().rev() {
            if !(1..=width).contains(&number) {
                let problem = format!("There is no column {number}. The file has 1 to {width}.");
                return Err(Error::BadChoice(problem));
            }
            if field.is_some_and(|field| !T::FIELDS.contains(&field)) {
                let problem =
                    format!("Column {number} is given a field that this list doesn't have.");
                return Err(Error::BadChoice(problem));
            }
            self.fields.retain(|it| it.0 != number - 1);
            self.fields.splice(..0, field.map(|field| (number - 1, field)));
        }
        Ok(())
    }
}

/// Detects the file's format, and returns every row that isn't blank.
fn records<T: Title>(bytes: &[u8]) -> Result<Vec<Record>, Error> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => xlsx::read::<T>(bytes),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(Error::unreadable(
            "The file is an old .xls workbook or has a password. Save it as plain xlsx or CSV.",
        )),
        _ => {
            let text = unify_line_ends(&decode(bytes)?);
            if vcard::is_vcard(&text) { vcard::read(&text) } else { delimited::read::<T>(&text) }
        }
    }
}

/// Collects rows, and fails as soon as there are too many. The limit leaves room for the rows above
/// the header, which has not been found yet.
pub fn collect_rows(
    records: impl Iterator<Item = Result<Record, Error>>,
) -> Result<Vec<Record>, Error> {
    const MOST: usize = SEARCHED_ROWS + MAX_ROWS;
    let records: Vec<_> = records.take(MOST + 1).collect::<Result<_, _>>()?;
    if records.len() > MOST { Err(Error::TooManyRows) } else { Ok(records) }
}

fn truncate_for_display(text: &str) -> String {
    text.chars().take(MAX_SHOWN).collect()
}
