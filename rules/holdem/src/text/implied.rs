//! Typed actions whose amounts or players follow from the state of the hand.

use super::{Reading, fixed_point};
use crate::{Action, Amount, Intent, Next, Play, Result, Step};

#[derive(Clone, Copy, Debug)]
pub(super) enum Implied {
    /// A call of this amount that the text describes as all-in. It never becomes a raise.
    AllInCall(Amount),
    LeastRaise,
    /// A bet or a raise of a fraction of the pot, as a numerator and a denominator.
    OfPot(Amount, Amount),
    /// A raise to a multiple of the highest bet. The multiplier is fixed-point.
    Times(Amount),
}

impl Reading {
    pub(super) fn imply(&mut self, line: usize, seat: Option<usize>, what: Implied) -> Result<()> {
        let next = self.hand.betting.decision().ok_or_else(|| self.hand.refusal(""))?;
        let share = |of: Amount, times: Amount, parts: Amount| {
            let exact = i128::from(of) * i128::from(times);
            let parts = i128::from(parts.max(1));
            Amount::try_from((exact + parts / 2) / parts).unwrap_or(Amount::MAX)
        };
        let total = match what {
            Implied::AllInCall(amount) => {
                let takes_all = next.to_call == self.hand.betting.seats[next.seat].stack;
                let intent = if takes_all { Intent::AllIn } else { Intent::Call };
                return self.hand.apply_step(&Step::Play { seat, intent: intent(Some(amount)) });
            }
            Implied::LeastRaise => next.raise_to.map_or(0, |limits| limits.0),
            Implied::OfPot(times, parts) => {
                share(next.pot + next.to_call, times, parts).saturating_add(next.highest_bet)
            }
            Implied::Times(times) => share(next.highest_bet, times, fixed_point::ONE),
        };
        self.hand.apply_step(&Step::Play { seat, intent: Intent::RaiseTo(total) })?;
        let table = self.hand.table();
        let position = table.seats[next.seat].position;
        let total = table.unit.plain(total);
        self.warn(line, format!("{position} is taken to make it {total}."));
        Ok(())
    }

    pub(super) fn check_to(&mut self, seat: usize) -> Result<()> {
        while self.hand.betting.to_act != Some(seat) {
            self.hand.apply_step(&Step::Play { seat: None, intent: Intent::Check })?;
        }
        Ok(())
    }

    /// Makes everyone who faces a bet call. If `count` is given, exactly that many players must
    /// call.
    pub(super) fn call_around(&mut self, count: Option<usize>) -> Result<()> {
        let mut ahead = self.hand.clone();
        let mut calls = 0;
        while let Some(next) = ahead.betting.decision().filter(|it| it.to_call > 0) {
            ahead.apply(Action::Play { seat: next.seat, play: Play::Call })?;
            calls += 1;
        }
        if calls == 0 || count.is_some_and(|count| count != calls) {
            return Err(self.hand.refusal("Say who calls"));
        }
        self.hand = ahead;
        Ok(())
    }

    /// Checks the statement that a seat lost, and warns if the result differs. If unknown cards
    /// leave the showdown undecided, the seat mucks.
    pub(super) fn check_loser(&mut self, line: usize, seat: usize) -> Result<()> {
        let position = self.hand.table().seats[seat].position;
        if self.hand.next() == Next::Showdown && self.hand.may_show().contains(&seat) {
            self.hand.apply(Action::Play { seat, play: Play::Muck })?;
            self.warn(line, format!("{position} is said to lose, and so is taken to muck."));
        } else if !self.hand.betting.seats[seat].folded
            && self.hand.net(seat).is_none_or(|net| net >= 0)
        {
            self.warn(line, format!("The hand doesn't show that {position} loses."));
        }
        Ok(())
    }
}
