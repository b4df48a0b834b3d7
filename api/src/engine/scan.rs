//! The limits that are checked on a document's text, because parsing it would cost too much.

use super::measure::{MAX_NESTING, MAX_VALUES, too_deep, too_many};
use crate::Limits;
use crate::error::{Failure, Result};

/// A name is hashed and copied wherever it is used.
const MAX_NAME: usize = 256;
/// The words of `alias: field`, `... on Type` or `fragment name on Type`, with room to spare.
const WORDS_PER_SELECTION: usize = 5;

pub(super) fn scan(text: &str, limits: &Limits) -> Result<()> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let (mut rest, mut depth, mut parentheses) = (text.as_bytes(), 0usize, 0usize);
    let (mut words, mut values) = (0, 0);
    loop {
        let mut tokens = 0;
        rest = match rest {
            [] => return Ok(()),
            [b'{' | b'[' | b'(', ..] if depth == MAX_NESTING => return Err(too_deep(limits)),
            [open @ (b'{' | b'[' | b'('), tail @ ..] => {
                (depth, parentheses) = (depth + 1, parentheses + usize::from(*open == b'('));
                tokens = 1;
                tail
            }
            [close @ (b'}' | b']' | b')'), tail @ ..] => {
                (depth, parentheses) = (
                    depth.saturating_sub(1),
                    parentheses.saturating_sub(usize::from(*close == b')')),
                );
                tail
            }
            [b'#', tail @ ..] => {
                &tail[tail.iter().take_while(|byte| !b"\n\r".contains(byte)).count()..]
            }
            [b'"', b'"', b'"', tail @ ..] => {
                after_string(tail, br#"""""#, &[br#"\""""#]).inspect(|_| tokens = 1)?
            }
            [b'"', tail @ ..] => {
                after_string(tail, br#"""#, &[br"\\", br#"\""#]).inspect(|_| tokens = 1)?
            }
            [first, ..] if is_word(first) => {
                let length = rest.iter().take_while(|byte| is_word(byte)).count();
                if length > MAX_NAME {
                    return Err(Failure::limit(format!(
                        "A name or number may have at most {MAX_NAME} characters."
                    )));
                }
                tokens = 1;
                &rest[length..]
            }
            [_, tail @ ..] => tail,
        };
        *(if parentheses == 0 { &mut words } else { &mut values }) += tokens;
        if words / WORDS_PER_SELECTION > limits.expanded_size {
            return Err(too_many(limits.expanded_size, "selections, arguments and variables"));
        }
        // Each value may have a name.
        if values / 2 > MAX_VALUES {
            return Err(too_many(MAX_VALUES, "literal values"));
        }
    }
}

/// A string that never closes is refused here, because the parser would read on into it.
fn after_string<'a>(mut rest: &'a [u8], end: &[u8], escapes: &[&[u8]]) -> Result<&'a [u8]> {
    while !rest.is_empty() {
        if let Some(after) = rest.strip_prefix(end) {
            return Ok(after);
        }
        rest = escapes.iter().find_map(|escape| rest.strip_prefix(*escape)).unwrap_or(&rest[1..]);
    }
    Err(Failure::invalid("Syntax error: a string is not closed."))
}
