//! Turns what was typed in cells into names and values.

/// What people put in place of something that they don't know. Microsoft Forms writes "anonymous".
const PLACEHOLDERS: [&str; 10] =
    ["-", "--", "–", "—", "?", "n/a", "na", "none", "unknown", "anonymous"];

/// Returns the cell, or an empty string if it holds only a placeholder. "Na" with exactly that
/// capitalisation is kept, because it is a name.
pub fn without_placeholder(cell: &str) -> &str {
    let is_placeholder = PLACEHOLDERS.iter().any(|it| it.eq_ignore_ascii_case(cell));
    if is_placeholder && cell != "Na" { "" } else { cell }
}

/// Puts a cell on one line, since a spreadsheet's cell may have been wrapped by hand.
pub fn one_line(cell: &str) -> String {
    if cell.contains(['\n', '\t']) {
        cell.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        cell.to_owned()
    }
}

/// Joins the parts of a name with spaces, skipping empty parts.
pub fn join(parts: &[&str]) -> String {
    let parts: Vec<_> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    one_line(&parts.join(" "))
}

/// Returns `part`, such as a surname, or an empty string if `name` already contains it.
pub fn missing_from<'a>(name: &str, part: &'a str) -> &'a str {
    let spaced =
        |text: &str| format!(" {} ", text.to_lowercase().replace(',', " ").replace('.', ""));
    if part.is_empty() || spaced(name).contains(&spaced(part)) { "" } else { part }
}

pub fn is_email_address(text: &str) -> bool {
    let is_host = |host: &str| host.contains('.') && !host.contains('@');
    !text.contains(char::is_whitespace)
        && text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && is_host(host))
}
