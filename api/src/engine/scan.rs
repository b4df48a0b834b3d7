//! The limits that are checked on a document's tokens, because parsing it would cost too much.

use apollo_parser::{Lexer, TokenKind};

use super::measure::{MAX_NESTING, MAX_VALUES, too_deep, too_many};
use crate::Limits;
use crate::error::{Failure, Result};

/// A name is hashed and copied wherever it is used.
const MAX_NAME: usize = 256;
/// The tokens of `alias: field { }` or `fragment name on Type { }`, with room to spare.
const TOKENS_PER_SELECTION: usize = 8;
/// The tokens of `name: { }`.
const TOKENS_PER_VALUE: usize = 4;

pub(super) fn scan(text: &str, limits: &Limits) -> Result<()> {
    use TokenKind::*;

    let (mut depth, mut is_in_arguments, mut selecting, mut in_arguments) = (0usize, false, 0, 0);
    for token in Lexer::new(text) {
        // What is no token counts as one here, and is reported by the parser.
        match token.map_or((Bang, 0), |token| (token.kind(), token.data().len())) {
            (Whitespace | Comment | Comma, _) => continue,
            (open @ (LCurly | LBracket | LParen), _) => {
                (depth, is_in_arguments) = (depth + 1, is_in_arguments || open == LParen);
            }
            (close @ (RCurly | RBracket | RParen), _) => {
                (depth, is_in_arguments) =
                    (depth.saturating_sub(1), is_in_arguments && close != RParen);
            }
            (Name | Int | Float, length) if length > MAX_NAME => {
                let limit = format!("A name or number may have at most {MAX_NAME} characters.");
                return Err(Failure::limit(limit));
            }
            _ => {}
        }
        *(if is_in_arguments { &mut in_arguments } else { &mut selecting }) += 1;
        if depth > MAX_NESTING {
            return Err(too_deep(limits));
        } else if selecting / TOKENS_PER_SELECTION > limits.expanded_size {
            return Err(too_many(limits.expanded_size, "selections, arguments and variables"));
        } else if in_arguments / TOKENS_PER_VALUE > MAX_VALUES {
            return Err(too_many(MAX_VALUES, "literal values"));
        }
    }
    Ok(())
}
