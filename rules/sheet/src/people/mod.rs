//! Reads a list of people, with one person in each row.

mod contact;
mod titles;

use std::collections::HashSet;

use self::titles::PersonTitle;
use crate::record::Record;
use crate::table::Table;
use crate::text::{is_email_address, join, missing_from, one_line, without_placeholder};
use crate::{Choices, Error, Field, Sheet};

/// A person from one row. Every field is trimmed, and is empty if the file doesn't have it. The
/// name is never empty, and only the notes can have several lines.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Person {
    /// Where the row starts, counting from 1 as an editor or spreadsheet shows it.
    pub line: usize,
    pub name: String,
    pub nickname: String,
    pub email: String,
    pub phone: String,
    /// The notes, followed by any further emails and phone numbers, and by any other text that was
    /// found in an email or phone column.
    pub notes: String,
    /// Sentences for the user about cells that were not used as they stood, such as an email column
    /// that held other text.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Row {
    Person(Person),
    Bad { line: usize, message: String },
}

/// Reads a file's people in order, skipping headings and blank rows.
pub fn read_people(bytes: &[u8], choices: &Choices) -> Result<Sheet<Row>, Error> {
    let table = Table::read::<PersonTitle>(bytes, choices)?;
    let rows = table.rows.iter().map(|record| row(&table, record)).collect();
    Ok(table.to_sheet::<PersonTitle, _>(rows))
}

fn row(table: &Table, record: &Record) -> Row {
    let line = record.line;
    let mut name = name(table, record);
    if name.is_empty() {
        return Row::Bad { line, message: "The row has no name.".into() };
    }
    let mut notes = notes(table, record);
    let mut warnings = Vec::new();
    if let Some((mailbox, _)) = name.split_once('@').filter(|_| is_email_address(&name)) {
        warnings.push(format!(
            "Names are public and “{name:.60}” is an email address, so the name is “{mailbox:.60}”."
        ));
        name = mailbox.to_owned();
    }
    let kinds = [(Field::Email, contact::EMAIL), (Field::Phone, contact::PHONE)];
    let [email, phone] = kinds.map(|(field, kind)| {
        let mut values = Vec::new();
        let cells = columns_by_label(table, record, field)
            .into_iter()
            .map(|at| without_placeholder(record.get(at)));
        for cell in cells.filter(|cell| !cell.is_empty()) {
            let found = (kind.find)(cell);
            if found.is_empty() {
                let text = one_line(cell);
                warnings
                    .push(format!("“{text:.60}” is not {}, so it goes in the notes.", kind.noun));
                notes.push(format!("{field:?}: {text}"));
            }
            values.extend(found);
        }
        let mut seen = HashSet::new();
        let mut values = values.into_iter().filter(|value| seen.insert(value.to_lowercase()));
        let first = values.next().unwrap_or_default();
        notes.extend(values.map(|value| format!("{}: {value}", kind.other)));
        first
    });
    let nickname = one_line(without_placeholder(table.first(record, Field::Nickname)));
    Row::Person(Person { line, name, nickname, email, phone, notes: notes.join("\n"), warnings })
}

/// The columns of an email or phone field, with mobile numbers first and fax numbers left out.
/// Google's export labels each value with its kind in the column before it.
fn columns_by_label(table: &Table, record: &Record, field: Field) -> Vec<usize> {
    let label = |at: usize| {
        let title = table.header.get(at).strip_suffix("Value");
        let is_labelled =
            at > 0 && title.is_some_and(|it| table.header.get(at - 1).starts_with(it));
        if is_labelled { record.get(at - 1).to_lowercase() } else { String::new() }
    };
    let mut columns: Vec<_> =
        table.columns(field).filter(|&at| !label(at).contains("fax")).collect();
    columns.sort_by_key(|&at| !label(at).contains("mobile"));
    columns
}

fn name(table: &Table, record: &Record) -> String {
    let whole = table.first(record, Field::Name);
    let [first, middle, last, suffix] =
        [Field::FirstName, Field::MiddleName, Field::LastName, Field::Suffix]
            .map(|field| without_placeholder(table.first(record, field)));
    // Mail programs fill in the address where a contact has no name to display.
    let is_missing = whole.is_empty() || is_email_address(whole);
    if is_missing && !(first.is_empty() && last.is_empty()) {
        return join(&[first, middle, last, suffix]);
    }
    if whole.is_empty() {
        return String::new();
    }
    // Beside "Surname" alone, "Name" may be the first name, and beside "First name" the surname.
    let is_whole = table.has(Field::FirstName) && table.has(Field::LastName);
    let [first, last] = [first, last].map(|it| if is_whole { "" } else { missing_from(whole, it) });
    join(&[first, whole, last, missing_from(whole, suffix)])
}

/// A row's notes. If several columns hold notes, each note starts with its column's title.
fn notes(table: &Table, record: &Record) -> Vec<String> {
    let is_alone = table.columns(Field::Notes).count() == 1;
    let note = |at| match (table.header.get(at), record.get(at)) {
        (_, "") => None,
        (title, note) if is_alone || title.is_empty() => Some(note.to_owned()),
        (title, note) => Some(format!("{title:.60}: {note}")),
    };
    table.columns(Field::Notes).filter_map(note).collect()
}
