//! The two things about quotes that `csv` lets pass: it reads a quote after a space as plain text,
//! and it lets an unclosed one swallow the rows that follow.

use crate::Error;

/// Drops the spaces before opening quotes and checks that each is closed. No line moves.
pub fn tidy(text: &str, delimiter: char) -> Result<String, Error> {
    let is_padding = |c: char| c.is_whitespace() && c != delimiter && c != '\n';
    let ends = [delimiter, '\n'];
    let mut tidied = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        let cell = rest.trim_start_matches(is_padding);
        if cell.starts_with('"') {
            let (quoted, after) = split_quoted(cell).ok_or_else(|| unclosed(&tidied))?;
            // A quote on a later line with text after it opens another cell; it doesn't close this.
            let next = after.trim_start_matches(is_padding).chars().next();
            if quoted.contains('\n') && next.is_some_and(|c| !ends.contains(&c)) {
                return Err(unclosed(&tidied));
            }
            tidied.push_str(quoted);
            rest = after;
        }
        let (plain, after) = rest.split_at(rest.find(ends).map_or(rest.len(), |end| end + 1));
        tidied.push_str(plain);
        rest = after;
    }
    Ok(tidied)
}

/// Splits after the closing quote. A doubled quote doesn't close.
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
