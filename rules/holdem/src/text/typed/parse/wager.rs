//! How much a call, a bet or a raise is for.

use super::Parser;
use crate::text::draft::Statement;
use crate::text::fixed_point;
use crate::text::implied::Implied;
use crate::text::typed::lexicon::Keyword;
use crate::text::typed::parsed::RawStatement;
use crate::text::typed::token::{FillerBefore, Size, Token};
use crate::{Intent, Result};

impl Parser<'_> {
    /// Reads what follows a betting verb. The statement that is returned has no player yet.
    pub(super) fn wager(&mut self, verb: Keyword) -> Result<RawStatement> {
        // "Calls the raise" and "calls the all-in" only name what is called.
        let names_bet =
            matches!(self.keyword_at(0), Some(Keyword::Bet | Keyword::Raise | Keyword::AllIn));
        if verb == Keyword::Call && names_bet && self.filler_before() == FillerBefore::Words {
            self.skip();
        }
        let mut is_all_in = verb == Keyword::AllIn || self.all_in();
        let mut is_total = self.eat(&Token::Keyword(Keyword::To)) || verb != Keyword::Raise;
        if matches!(verb, Keyword::Bet | Keyword::Raise)
            && !is_all_in
            && let Some(size) = self.relative_size()
        {
            return Ok(RawStatement::Implied(None, size));
        }
        // "Raises with 100" doesn't say how much.
        let mut amount = if self.filler_before() == FillerBefore::Having && !is_all_in {
            None
        } else {
            self.amount()?
        };
        if self.eat(&Token::Keyword(Keyword::To)) {
            (amount, is_total) = (self.amount()?, true);
        }
        if verb == Keyword::Call {
            self.eat(&Token::Keyword(Keyword::More));
        }
        is_all_in |= self.all_in();
        if self.eat(&Token::Keyword(Keyword::Into)) {
            let pot = self.amount()?.ok_or_else(|| self.expected("the pot's amount"))?;
            if !self.eat(&Token::Keyword(Keyword::Players)) {
                self.eat(&Token::Keyword(Keyword::Pot));
                self.push(Statement::Pot(pot))?;
            }
        }
        let intent = match (verb, amount) {
            (Keyword::Call, Some(amount)) if is_all_in => {
                return Ok(RawStatement::Implied(None, Implied::AllInCall(amount)));
            }
            (Keyword::Call, _) => Intent::Call(amount),
            _ if is_all_in => Intent::AllIn(amount),
            (Keyword::MinRaise, None) => {
                return Ok(RawStatement::Implied(None, Implied::LeastRaise));
            }
            (_, None) => return Err(self.expected("an amount")),
            (_, Some(total)) => {
                if !is_total {
                    let message = format!(
                        "\"Raises {0}\" is taken as a raise to {0}.",
                        fixed_point::show(total)
                    );
                    self.parsed.warn(self.line, message);
                }
                Intent::RaiseTo(total)
            }
        };
        Ok(RawStatement::Play(None, intent))
    }

    /// Reads a multiple of the bet, such as `3x`, or a share of the pot: `pot`, `half pot`,
    /// `2/3 pot`, `2x pot` or `33%`.
    fn relative_size(&mut self) -> Option<Implied> {
        use Token::{Amount, Percent, Slash, Times};
        const POT: Token<'_> = Token::Keyword(Keyword::Pot);
        let tokens: Vec<_> = self.rest.iter().take(4).map(|it| it.token.clone()).collect();
        let (size, length) = match tokens[..] {
            [POT, ..] => (Implied::OfPot(1, 1), 1),
            [Token::Keyword(Keyword::Part(parts)), POT, ..] => (Implied::OfPot(1, parts.into()), 2),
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
        let at =
            usize::from(matches!(self.peek(), Some(Token::Open | Token::Keyword(Keyword::And))));
        let is_there = self.keyword_at(at) == Some(Keyword::AllIn);
        if is_there {
            self.rest = &self.rest[at + 1..];
            self.eat(&Token::Close);
        }
        is_there
    }
}
