//! Splits a cell that lists several players.

use crate::text::{one_line, without_placeholder};

/// The separators, in order of preference. A cell is split only by the first group that it
/// contains, so "Lovelace, Ada; TSM | Bo" is two players.
const SEPARATORS: [&[&str]; 5] = [&["\n", ";"], &[","], &["|"], &["/"], &["&", " and "]];

pub fn split(cell: &str) -> Vec<String> {
    // A cell with only a small number is a count of players, and names nobody.
    if cell.parse::<u8>().is_ok() {
        return Vec::new();
    }
    let cell = without_placeholder(cell);
    let list = match SEPARATORS.into_iter().find(|it| it.iter().any(|mark| cell.contains(mark))) {
        // A list with commas may end with "and", as in "Ada, Bo and Cy".
        Some([","]) => cell.replace(" & ", ",").replace(" and ", ",").replace(',', ";"),
        Some(marks) => marks.iter().fold(cell.to_owned(), |list, mark| list.replace(mark, ";")),
        None => cell.to_owned(),
    };
    let name = |name: String| without_placeholder(name.trim_end_matches([',', ' '])).to_owned();
    split_exported(&list).into_iter().map(name).filter(|name| !name.is_empty()).collect()
}

/// Splits a roster from Podium's own export, which has only semicolons between names.
pub fn split_exported(cell: &str) -> Vec<String> {
    let names = cell.split(';').map(str::trim).filter(|name| !name.is_empty());
    names.map(one_line).collect()
}
