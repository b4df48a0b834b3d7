//! Clauses about the whole table: the stakes, antes, stacks and the number of players.

use super::Parser;
use crate::text::fixed_point;
use crate::text::typed::lexicon::Keyword;
use crate::text::typed::token::Token;
use crate::{Amount, Error, Result};

/// Whether the keyword goes with an amount, which may come before or after it.
pub(super) fn takes_amount(keyword: Keyword) -> bool {
    use Keyword::*;
    matches!(
        keyword,
        Ante | BigBlindAnte | Straddle | LeastBet | SmallestUnit | Stacks | Players | Pot
    )
}

impl Parser<'_> {
    pub(super) fn setting(&mut self, keyword: Keyword) -> Result<()> {
        let unexpected = self.unexpected();
        self.skip();
        match keyword {
            Keyword::Blinds
                if matches!(
                    self.keyword_at(0),
                    Some(Keyword::Fold | Keyword::Check | Keyword::Call)
                ) =>
            {
                return self.both_blinds();
            }
            Keyword::LeastBet if self.parsed.has_play => return Err(unexpected),
            // The amounts that follow are a clause of their own.
            Keyword::Blinds => {}
            Keyword::HeadsUp if self.parsed.has_play => {}
            Keyword::HeadsUp => self.parsed.count = Some((self.line, 2)),
            Keyword::DeadAntes => self.table_settings()?.dead_antes = true,
            Keyword::NoSmallBlind => self.table_settings()?.no_small_blind = true,
            _ if takes_amount(keyword) => {
                while self.eat(&Token::Keyword(keyword))
                    || self.eat(&Token::Keyword(Keyword::To))
                    || self.eat(&Token::Open)
                {}
                match self.amount()? {
                    Some(amount) => self.set(keyword, amount)?,
                    // "Stacks" and "Players" may also be the heading of a list, with no amount.
                    None if matches!(keyword, Keyword::Stacks | Keyword::Players) => {}
                    None => return Err(self.expected("an amount")),
                }
            }
            _ => return Err(unexpected),
        }
        Ok(())
    }

    pub(super) fn set(&mut self, keyword: Keyword, amount: Amount) -> Result<()> {
        let line = self.line;
        match keyword {
            Keyword::Pot => {
                return self.push(super::Statement::Pot(amount));
            }
            // Once play has begun, a number of players only says how many are still in.
            Keyword::Players if self.parsed.has_play => {}
            Keyword::Players => {
                self.parsed.count = Some((line, (amount / fixed_point::ONE) as usize))
            }
            Keyword::Ante => self.table_settings()?.ante = amount,
            Keyword::BigBlindAnte => self.table_settings()?.big_blind_ante = amount,
            Keyword::Straddle => self.table_settings()?.straddle = Some(amount),
            Keyword::LeastBet => self.table_settings()?.min_bet = Some(amount),
            Keyword::SmallestUnit => {
                self.table_settings()?.unit.decimals = fixed_point::decimal_places(amount)
            }
            _ if self.parsed.stacks.is_some_and(|stacks| stacks != amount) => {
                return Err(Error::unreadable("Say whose stack this is, as in \"BTN: 200\""));
            }
            _ => self.table_settings()?.stacks = Some(amount),
        }
        Ok(())
    }

    /// Reads the rest of blinds such as `1/2`, whose first amount is `small`. An unlabelled third
    /// amount is a straddle if it is larger than the big blind, and otherwise an ante.
    pub(super) fn stakes(&mut self, small: Amount) -> Result<()> {
        self.skip();
        let big = self.amount()?.ok_or_else(|| self.expected("the big blind"))?;
        if self
            .table_settings()?
            .blinds
            .replace((small, big))
            .is_some_and(|before| before != (small, big))
        {
            return Err(Error::unreadable("The blinds are given twice"));
        }
        if !self.eat(&Token::Slash) {
            return Ok(());
        }
        let third = self.amount()?.ok_or_else(|| self.expected("a straddle or an ante"))?;
        let (keyword, meaning) = match self.peek() {
            Some(&Token::Keyword(
                keyword @ (Keyword::Ante | Keyword::BigBlindAnte | Keyword::Straddle),
            )) => {
                self.skip();
                return self.set(keyword, third);
            }
            _ if third > big => (Keyword::Straddle, "a straddle"),
            _ if third == big => (Keyword::BigBlindAnte, "a big-blind ante"),
            _ => (Keyword::Ante, "each player's ante"),
        };
        self.parsed
            .warn(self.line, format!("The third amount in the blinds is taken as {meaning}."));
        self.set(keyword, third)
    }

    /// Gives access to the parsed hand in order to change its table. Fails if the text adds to an
    /// existing hand.
    pub(super) fn table_settings(&mut self) -> Result<&mut super::ParsedHand> {
        if self.parsed.is_continuing {
            return Err(Error::unreadable(
                "The table is set, so only actions and cards can be added",
            ));
        }
        Ok(self.parsed)
    }
}
