//! The players of a team, typed in one cell.

use crate::text::{known, one_line};

/// A cell is split by the first of these that it has, so "Lovelace, Ada; TSM | Bo" is two players.
const SEPARATORS: [&[&str]; 5] = [&["\n", ";"], &[","], &["|"], &["/"], &["&", " and "]];

pub fn split(cell: &str) -> Vec<String> {
    // A small number is how many players there are.
    if cell.parse::<u8>().is_ok() {
        return Vec::new();
    }
    let cell = known(cell);
    let list = match SEPARATORS.into_iter().find(|it| it.iter().any(|mark| cell.contains(mark))) {
        // As in "Ada, Bo and Cy".
        Some([","]) => cell.replace(" & ", ",").replace(" and ", ",").replace(',', ";"),
        Some(marks) => marks.iter().fold(cell.to_owned(), |list, mark| list.replace(mark, ";")),
        None => cell.to_owned(),
    };
    let name = |name: String| known(name.trim_end_matches([',', ' '])).to_owned();
    split_exported(&list).into_iter().map(name).filter(|name| !name.is_empty()).collect()
}

/// Podium's own export has only semicolons between names.
pub fn split_exported(cell: &str) -> Vec<String> {
    let names = cell.split(';').map(str::trim).filter(|name| !name.is_empty());
    names.map(one_line).collect()
}
