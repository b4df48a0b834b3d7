//! How much a call, a bet or a raise is for.

use super::Parser;
use crate::text::draft::Cue;
use crate::text::fixed_point;
use crate::text::implied::Implied;
use crate::text::typed::lexicon::Key;
use crate::text::typed::parsed::Note;
use crate::text::typed::token::{Lead, Size, Token};
use crate::{Intent, Result};

impl Parser<'_> {
    /// Reads what follows a betting verb. The statement that is returned has no player yet.
    pub(super) fn wager(&mut self, verb: Key) -> Result<Note> {
        // "Calls the raise" and "calls the all-in" only name what is called.
        let names_bet = matches!(self.key_at(0), Some(Key::Bet | Key::Raise | Key::AllIn));
        if verb == Key::Call && names_bet && self.lead() == Lead::Words {
            self.skip();
        }
        let mut is_all_in = verb == Key::AllIn || self.all_in();
        let mut is_total = self.eat(&Token::Key(Key::To)) || verb != Key::Raise;
        if matches!(verb, Key::Bet | Key::Raise)
            && !is_all_in
            && let Some(size) = self.relative_size()
        {
            return Ok(Note::Implied(None, size));
        }
        // "Raises with 100" doesn't say how much.
        let mut amount =
            if self.lead() == Lead::Having && !is_all_in { None } else { self.amount()? };
        if self.eat(&Token::Key(Key::To)) {
            (amount, is_total) = (self.amount()?, true);
        }
        if verb == Key::Call {
            self.eat(&Token::Key(Key::More));
        }
        is_all_in |= self.all_in();
        if self.eat(&Token::Key(Key::Into)) {
            let pot = self.amount()?.ok_or_else(|| self.expected("the pot's amount"))?;
            if !self.eat(&Token::Key(Key::Players)) {
                self.eat(&Token::Key(Key::Pot));
                self.note(Note::Cue(Cue::Pot(pot)))?;
            }
        }
        let intent = match (verb, amount) {
            (Key::Call, Some(amount)) if is_all_in => {
                return Ok(Note::Implied(None, Implied::AllInCall(amount)));
            }
            (Key::Call, _) => Intent::Call(amount),
            _ if is_all_in => Intent::AllIn(amount),
            (Key::MinRaise, None) => return Ok(Note::Implied(None, Implied::LeastRaise)),
            (_, None) => return Err(self.expected("an amount")),
            (_, Some(total)) => {
                if !is_total {
                    let message = format!(
                        "\"Raises {0}\" is taken as a raise to {0}.",
                        fixed_point::show(total)
                    );
                    self.notes.warn(self.line, message);
                }
                Intent::RaiseTo(total)
            }
        };
        Ok(Note::Play(None, intent))
    }

    /// Reads a multiple of the bet, such as `3x`, or a share of the pot: `pot`, `half pot`,
    /// `2/3 pot`, `2x pot` or `33%`.
    fn relative_size(&mut self) -> Option<Implied> {
        use Token::{Amount, Percent, Slash, Times};
        const POT: Token<'_> = Token::Key(Key::Pot);
        let tokens: Vec<_> = self.rest.iter().take(4).map(|it| it.token.clone()).collect();
        let (size, length) = match tokens[..] {
            [POT, ..] => (Implied::OfPot(1, 1), 1),
            [Token::Key(Key::Part(parts)), POT, ..] => (Implied::OfPot(1, parts.into()), 2),
            [Amount(Size::Units(times)), Slash, Amount(Size::Units(parts @ 1..)), POT] => {
                (Implied::OfPot(times, parts), 4)
            }
            [Percent(times), POT, ..] => (Implied::OfPot(times, 100 * fixed_point::ONE), 2),
            [Percent(times), ..] => (Implied::OfPot(times, 100 * fixed_point::ONE), 1),
            [Times(times), POT, ..] => (Implied::OfPot(times, fixed_point::ONE), 2),
            [Times(times), ..] => (Implied::Times(times), 1),
            _ => return None,
        };
        self.rest = &self.rest[length..];
        Some(size)
    }

    /// Reads "and is all-in" or "(all-in)", and returns whether either was there.
    fn all_in(&mut self) -> bool {
        let at = usize::from(matches!(self.peek(), Some(Token::Open | Token::Key(Key::And))));
        let is_there = self.key_at(at) == Some(Key::AllIn);
        if is_there {
            self.rest = &self.rest[at + 1..];
            self.eat(&Token::Close);
        }
        is_there
    }
}
