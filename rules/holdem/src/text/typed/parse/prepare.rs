//! Prepares a line for parsing by removing names and filler words. Each remaining lexeme records
//! the kind of filler that came before it.

use super::refusal::no_suits;
use crate::text::other_variant;
use crate::text::typed::lexicon::{self, Keyword};
use crate::text::typed::names;
use crate::text::typed::parsed::ParsedHand;
use crate::text::typed::token::{self, FillerBefore, Lexeme, Token};
use crate::{Result, Unit};

pub(super) fn prepare<'a>(
    parsed: &mut ParsedHand,
    line: usize,
    text: &'a str,
) -> Result<Vec<Lexeme<'a>>> {
    let mut lexemes = token::read(text, &parsed.names)?;
    let given = names::take(text, &mut lexemes);
    for &(who, name) in &given {
        parsed.details(who, line).name = Some(name.trim().to_owned());
        parsed.names.retain(|known| known.1 != who);
        parsed.names.extend(names::lookup_name(name, who));
    }
    let (mut kept, mut filler_before) = (Vec::<Lexeme<'_>>::new(), FillerBefore::Nothing);
    for Lexeme { token, span, .. } in lexemes {
        let written = text[span.clone()].to_lowercase();
        if matches!(token, Token::Amount(_) | Token::Keyword(Keyword::Filler)) {
            parsed.unit.sign =
                parsed.unit.sign.or(written.chars().find(|c| Unit::SIGNS.contains(c)));
        }
        let follows_amount = kept.last().is_some_and(|it| matches!(it.token, Token::Amount(_)));
        let token = match token {
            Token::Keyword(Keyword::Variant(name)) => return Err(other_variant(name)),
            Token::Keyword(Keyword::Filler) => match written.as_str() {
                "more" if follows_amount => Token::Keyword(Keyword::More),
                "behind" if follows_amount => Token::Keyword(Keyword::Behind),
                "at" if filler_before == FillerBefore::Having => return Err(no_suits(&text[span])),
                word => {
                    if lexicon::is_having(word) {
                        filler_before = FillerBefore::Having;
                    } else if word.contains(char::is_alphabetic) {
                        filler_before = filler_before.max(FillerBefore::Words);
                    }
                    continue;
                }
            },
            Token::Other => {
                let named = given.iter().find(|it| it.1.to_lowercase() == written);
                named.map_or(Token::Other, |it| Token::Known(it.0))
            }
            token => token,
        };
        kept.push(Lexeme { token, span, filler_before });
        filler_before = FillerBefore::Nothing;
    }
    if parsed.line == 0 && !kept.is_empty() {
        parsed.line = line;
    }
    Ok(kept)
}
