//! Checks a document's tokens before it is parsed. This refuses a document that would be too
//! expensive to parse, and catches two syntax errors that apollo-parser accepts.

use apollo_parser::{Lexer, TokenKind};

use super::document_size::{MAX_NESTING, MAX_VALUES, too_deep, too_many};
use crate::Limits;
use crate::error::{Failure, Result};

/// The longest name or number. It is limited because a name is hashed and copied wherever it is
/// used.
const MAX_NAME: usize = 256;
/// The tokens of `alias: field { }` or `fragment name on Type { }`, with room to spare.
const TOKENS_PER_SELECTION: usize = 8;
/// The tokens of `name: { }`.
const TOKENS_PER_VALUE: usize = 4;

pub(super) fn check(text: &str, limits: &Limits) -> Result<()> {
    use TokenKind::*;

    let mut open = Vec::new();
    let mut selecting = 0;
    let mut in_arguments = 0;
    let mut previous = Eof;
    let mut needs_value = false;
    for token in Lexer::new(text) {
        // Text that can't be lexed counts as one token here. The parser reports the error later.
        let (kind, text) = token.map_or((Bang, ""), |token| (token.kind(), token.data()));
        match kind {
            Whitespace | Comment | Comma => continue,
            // apollo-parser accepts the two errors below, and would silently drop an argument that
            // has no value.
            _ if needs_value && kind != Colon => {
                return Err(Failure::invalid(
                    "Syntax error: an argument or an input field has no value.",
                ));
            }
            StringValue if text.starts_with("\"\n") || text.starts_with("\"\r") => {
                return Err(Failure::invalid(
                    "Syntax error: only a block string may have a line break.",
                ));
            }
            LCurly | LBracket | LParen => open.push(kind),
            RCurly | RBracket | RParen => _ = open.pop(),
            Name | Int | Float if text.len() > MAX_NAME => {
                let limit = format!("A name or number may have at most {MAX_NAME} characters.");
                return Err(Failure::limit(limit));
            }
            _ => {}
        }
        let is_in_arguments = open.contains(&LParen);
        let is_key =
            open.last() != Some(&LBracket) && !matches!(previous, Colon | Dollar | At | Eq);
        (previous, needs_value) = (kind, kind == Name && is_in_arguments && is_key);

        *(if is_in_arguments { &mut in_arguments } else { &mut selecting }) += 1;
        if open.len() > MAX_NESTING {
            return Err(too_deep(limits));
        } else if selecting / TOKENS_PER_SELECTION > limits.expanded_size {
            return Err(too_many(limits.expanded_size, "selections, arguments and variables"));
        } else if in_arguments / TOKENS_PER_VALUE > MAX_VALUES {
            return Err(too_many(MAX_VALUES, "literal values"));
        }
    }
    Ok(())
}
