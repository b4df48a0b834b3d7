//! Prepares a line for parsing by removing names and filler words. Each remaining lexeme records
//! the kind of filler that came before it.

use super::refusal::no_suits;
use crate::text::other_variant;
use crate::text::typed::lexicon::{self, Key};
use crate::text::typed::names;
use crate::text::typed::parsed::Notes;
use crate::text::typed::token::{self, Lead, Lexeme, Token};
use crate::{Result, Unit};

pub(super) fn prepare<'a>(
    notes: &mut Notes,
    line: usize,
    text: &'a str,
) -> Result<Vec<Lexeme<'a>>> {
    let mut lexemes = token::read(text, &notes.names)?;
    let given = names::take(text, &mut lexemes);
    for &(who, name) in &given {
        notes.about(who, line).name = Some(name.trim().to_owned());
        notes.names.retain(|known| known.1 != who);
        notes.names.extend(names::callable(name, who));
    }
    let (mut kept, mut lead) = (Vec::<Lexeme<'_>>::new(), Lead::Nothing);
    for Lexeme { token, span, .. } in lexemes {
        let written = text[span.clone()].to_lowercase();
        if matches!(token, Token::Amount(_) | Token::Key(Key::Filler)) {
            notes.unit.sign = notes.unit.sign.or(written.chars().find(|c| Unit::SIGNS.contains(c)));
        }
        let follows_amount = kept.last().is_some_and(|it| matches!(it.token, Token::Amount(_)));
        let token = match token {
            Token::Key(Key::Variant(name)) => return Err(other_variant(name)),
            Token::Key(Key::Filler) => match written.as_str() {
                "more" if follows_amount => Token::Key(Key::More),
                "behind" if follows_amount => Token::Key(Key::Behind),
                "at" if lead == Lead::Having => return Err(no_suits(&text[span])),
                word => {
                    if lexicon::is_having(word) {
                        lead = Lead::Having;
                    } else if word.contains(char::is_alphabetic) {
                        lead = lead.max(Lead::Words);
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
        kept.push(Lexeme { token, span, lead });
        lead = Lead::Nothing;
    }
    if notes.line == 0 && !kept.is_empty() {
        notes.line = line;
    }
    Ok(kept)
}
