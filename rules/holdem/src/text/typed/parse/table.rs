//! Clauses about the whole table: the stakes, antes, stacks and the number of players.

use super::Parser;
use crate::text::fixed_point;
use crate::text::typed::lexicon::Key;
use crate::text::typed::token::Token;
use crate::{Amount, Error, Result};

/// Whether the keyword goes with an amount, which may come before or after it.
pub(super) fn takes_amount(key: Key) -> bool {
    use Key::*;
    matches!(key, Ante | BigBlindAnte | Straddle | LeastBet | SmallestUnit | Stacks | Players | Pot)
}

impl Parser<'_> {
    pub(super) fn setting(&mut self, key: Key) -> Result<()> {
        let stray = self.stray();
        self.skip();
        match key {
            Key::Blinds if matches!(self.key_at(0), Some(Key::Fold | Key::Check | Key::Call)) => {
                return self.both_blinds();
            }
            Key::LeastBet if self.notes.has_play => return Err(stray),
            // The amounts that follow are a clause of their own.
            Key::Blinds => {}
            Key::HeadsUp if self.notes.has_play => {}
            Key::HeadsUp => self.notes.count = Some((self.line, 2)),
            Key::DeadAntes => self.table()?.dead_antes = true,
            Key::NoSmallBlind => self.table()?.no_small_blind = true,
            _ if takes_amount(key) => {
                while self.eat(&Token::Key(key))
                    || self.eat(&Token::Key(Key::To))
                    || self.eat(&Token::Open)
                {}
                match self.amount()? {
                    Some(amount) => self.set(key, amount)?,
                    // "Stacks" and "Players" may also be the heading of a list, with no amount.
                    None if matches!(key, Key::Stacks | Key::Players) => {}
                    None => return Err(self.expected("an amount")),
                }
            }
            _ => return Err(stray),
        }
        Ok(())
    }

    pub(super) fn set(&mut self, key: Key, amount: Amount) -> Result<()> {
        let line = self.line;
        match key {
            Key::Pot => return self.note(super::Note::Cue(super::Cue::Pot(amount))),
            // Once play has begun, a number of players only says how many are still in.
            Key::Players if self.notes.has_play => {}
            Key::Players => self.notes.count = Some((line, (amount / fixed_point::ONE) as usize)),
            Key::Ante => self.table()?.ante = amount,
            Key::BigBlindAnte => self.table()?.big_blind_ante = amount,
            Key::Straddle => self.table()?.straddle = Some(amount),
            Key::LeastBet => self.table()?.min_bet = Some(amount),
            Key::SmallestUnit => self.table()?.unit.decimals = fixed_point::places(amount),
            _ if self.notes.stacks.is_some_and(|stacks| stacks != amount) => {
                return Err(Error::unreadable("Say whose stack this is, as in \"BTN: 200\""));
            }
            _ => self.table()?.stacks = Some(amount),
        }
        Ok(())
    }

    /// Reads the rest of blinds such as `1/2`, whose first amount is `small`. An unlabelled third
    /// amount is a straddle if it is larger than the big blind, and otherwise an ante.
    pub(super) fn stakes(&mut self, small: Amount) -> Result<()> {
        self.skip();
        let big = self.amount()?.ok_or_else(|| self.expected("the big blind"))?;
        if self.table()?.blinds.replace((small, big)).is_some_and(|before| before != (small, big)) {
            return Err(Error::unreadable("The blinds are given twice"));
        }
        if !self.eat(&Token::Slash) {
            return Ok(());
        }
        let third = self.amount()?.ok_or_else(|| self.expected("a straddle or an ante"))?;
        let (key, meaning) = match self.peek() {
            Some(&Token::Key(key @ (Key::Ante | Key::BigBlindAnte | Key::Straddle))) => {
                self.skip();
                return self.set(key, third);
            }
            _ if third > big => (Key::Straddle, "a straddle"),
            _ if third == big => (Key::BigBlindAnte, "a big-blind ante"),
            _ => (Key::Ante, "each player's ante"),
        };
        self.notes
            .warn(self.line, format!("The third amount in the blinds is taken as {meaning}."));
        self.set(key, third)
    }

    /// Gives access to the parsed hand in order to change its table. Fails if the text adds to an
    /// existing hand.
    pub(super) fn table(&mut self) -> Result<&mut super::Notes> {
        if self.notes.is_continuing {
            return Err(Error::unreadable(
                "The table is set, so only actions and cards can be added",
            ));
        }
        Ok(self.notes)
    }
}
