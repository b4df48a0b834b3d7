//! Reads vCard files, which the contacts apps of Apple and Android export. Each card becomes a row.

use std::iter;

use quoted_printable::ParseMode;

use crate::record::Record;
use crate::{Error, table};

/// The header row that is put above the cards. The five titles after "Name" are the parts of a
/// card's `N` property.
const TITLES: [&str; 10] = [
    "Name",
    "Last name",
    "First name",
    "Middle name",
    "Prefix",
    "Suffix",
    "Nickname",
    "Email",
    "Phone",
    "Notes",
];

pub fn is_vcard(text: &str) -> bool {
    text.trim_start().get(..11).is_some_and(|start| start.eq_ignore_ascii_case("BEGIN:VCARD"))
}

/// Returns a header row on line 0, and then a row for each card on the line where the card begins.
pub fn read(text: &str) -> Result<Vec<Record>, Error> {
    let mut lines = unfolded(text);
    let cards = iter::from_fn(|| {
        let (line, _) = lines.find(|(_, it)| is_vcard(it))?;
        let mut cells: [String; 10] = Default::default();
        for (_, property) in lines.by_ref() {
            if property.trim_end().eq_ignore_ascii_case("END:VCARD") {
                return Some(Ok(record(line, &cells)));
            }
            add(&mut cells, &property);
        }
        Some(Err(Error::Unreadable(format!("The card that begins on line {line} is cut short."))))
    });
    table::collect_rows(iter::once(Ok(record(0, &TITLES))).chain(cards))
}

/// Joins folded lines, and returns each property with the number of its first line. A property
/// continues if the next line is indented, or if a quoted-printable line ends in `=`.
fn unfolded(text: &str) -> impl Iterator<Item = (usize, String)> {
    let mut lines = (1..).zip(text.lines()).peekable();
    iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let mut property = first.to_owned();
        let is_encoded = is_quoted_printable(first);
        loop {
            if is_encoded && property.ends_with('=') {
                property.pop();
                property.push_str(lines.next().map_or("", |(_, line)| line));
            } else if let Some((_, line)) = lines.next_if(|it| it.1.starts_with([' ', '\t'])) {
                property.push_str(&line[1..]);
            } else {
                return Some((number, property));
            }
        }
    })
}

fn is_quoted_printable(property: &str) -> bool {
    property.split(':').next().is_some_and(|head| head.to_uppercase().contains("QUOTED-PRINTABLE"))
}

/// Adds a property such as `item1.EMAIL;type=HOME:ada@example.com` to its cell. If a card repeats a
/// property, each value goes on its own line of the cell.
fn add(cells: &mut [String; 10], property: &str) {
    let Some((head, value)) = property.split_once(':') else { return };
    let head = head.to_uppercase();
    let decoded =
        is_quoted_printable(&head).then(|| quoted_printable::decode(value, ParseMode::Robust));
    let decoded = decoded.and_then(Result::ok);
    let value = decoded.as_deref().map_or(value.into(), String::from_utf8_lossy);
    let parts = split(value.trim_start_matches("tel:"));
    let column = match head.split(';').next().and_then(|name| name.rsplit('.').next()) {
        Some("FN") => 0,
        Some("N") => return cells[1..6].iter_mut().zip(parts).for_each(|(cell, it)| *cell = it),
        Some("NICKNAME") => 6,
        Some("EMAIL") => 7,
        Some("TEL") if !head.contains("FAX") => 8,
        Some("NOTE") => 9,
        _ => return,
    };
    cells[column] += &format!("\n{}", parts.join(";"));
}

/// Splits a value at its semicolons, and undoes its backslash escapes.
fn split(value: &str) -> Vec<String> {
    let mut parts = Vec::new();
    let mut part = String::new();
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        match c {
            ';' => parts.push(std::mem::take(&mut part)),
            '\\' => {
                part.extend(chars.next().map(|c| if matches!(c, 'n' | 'N') { '\n' } else { c }))
            }
            _ => part.push(c),
        }
    }
    parts.push(part);
    parts
}

fn record(line: usize, cells: &[impl AsRef<str>]) -> Record {
    let mut record = Record::new(line);
    cells.iter().enumerate().for_each(|(column, cell)| record.set(column, cell.as_ref()));
    record
}
