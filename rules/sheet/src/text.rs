//! Turns what was typed in cells into names and values.

/// What people put in place of something that they don't know.
const NO_VALUE: [&str; 9] = ["-", "--", "–", "—", "?", "n/a", "na", "none", "unknown"];

/// Empty if the cell only holds a placeholder.
pub fn known(cell: String) -> String {
    if NO_VALUE.contains(&&*cell.to_lowercase()) { String::new() } else { cell }
}

pub fn either(best: String, other: String) -> String {
    if best.is_empty() { other } else { best }
}

/// A spreadsheet's cell may have been wrapped by hand.
pub fn one_line(cell: String) -> String {
    if cell.contains(['\n', '\t']) {
        cell.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        cell
    }
}

pub fn join(first: &str, last: &str) -> String {
    format!("{first} {last}").trim().to_owned()
}

/// Adds the surname, unless the name has it already.
pub fn with_surname(name: String, last: &str) -> String {
    let spaced = |text: &str| format!(" {} ", text.to_lowercase().replace(',', " "));
    if last.is_empty() || spaced(&name).contains(&spaced(last)) { name } else { join(&name, last) }
}
