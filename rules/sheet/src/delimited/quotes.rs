//! Handles two cases that the `csv` crate gets wrong for hand-made files. That crate reads a quote
//! after a space as plain text, and it lets an unclosed quote swallow the rows that follow.

use crate::Error;

/// Removes the spaces before opening quotes, and checks that each quote is closed. Line numbers
/// stay the same.
pub fn normalise(text: &str, delimiter: char) -> Result<String, Error> {
    let is_padding = |c: char| c.is_whitespace() && c != delimiter && c != '\n';
    let ends = [delimiter, '\n'];
    let mut normalised = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        let cell = rest.trim_start_matches(is_padding);
        if cell.starts_with('"') {
            let (quoted, after) = split_quoted(cell).ok_or_else(|| unclosed(&normalised))?;
            // A quote on a later line that has text after it is opening another cell, so this cell
            // was never closed.
            let next = after.trim_start_matches(is_padding).chars().next();
            if quoted.contains('\n') && next.is_some_and(|c| !ends.contains(&c)) {
                return Err(unclosed(&normalised));
            }
            normalised.push_str(quoted);
            rest = after;
        }
        let (plain, after) = rest.split_at(rest.find(ends).map_or(rest.len(), |end| end + 1));
        normalised.push_str(plain);
        rest = after;
    }
    Ok(normalised)
}

/// Splits `cell` after its closing quote, or returns `None` if there is none. A doubled quote is an
/// escaped quote, and doesn't close the cell.
fn split_quoted(cell: &str) -> Option<(&str, &str)> {
    let mut rest = cell;
    while let Some(inside) = rest.strip_prefix('"') {
        rest = inside.split_once('"')?.1;
    }
    Some(cell.split_at(cell.len() - rest.len()))
}

fn unclosed(before: &str) -> Error {
    let line = before.matches('\n').count() + 1;
    Error::Unreadable(format!("A quotation mark on line {line} is never closed."))
}
