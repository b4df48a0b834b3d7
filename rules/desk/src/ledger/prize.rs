//! The prize pool, and what each finish is worth. Positions and prizes are worked out on each read
//! and never stored.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Ending, Entry, EntryState, Exit, Ledger, Status};
use crate::error::{require, validate};
use crate::{ChipCount, Deal, EntrantId, Error, MAX_TOTAL, Money, Time, payout};

/// The prize pool. A cancelled tournament has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pool {
    /// Everything paid, less rake and bounties.
    pub collected: Money,
    /// What the house adds to meet the guarantee.
    pub overlay: Money,
    pub total: Money,
}

/// How a player has done so far.
#[derive(Default)]
pub(crate) struct Finish {
    pub position: Option<u32>,
    /// Whether the player has finished playing, so that `position` earns a prize and points.
    pub placed: bool,
    pub prize: Money,
    pub bounty: Money,
    pub bounty_winnings: Money,
    /// What a cancellation gives back.
    pub refund: Money,
}

impl Finish {
    /// Everything that the player is entitled to, whether or not it has been paid.
    pub fn due(&self) -> Money {
        self.prize + self.bounty_winnings + self.refund
    }
}

impl Ledger {
    pub fn pool(&self) -> Pool {
        if self.ending == Some(Ending::Cancelled) {
            return Pool::default();
        }
        let collected = self.taken - self.rake - self.bounties;
        let total = collected.max(self.config.guarantee);
        Pool { collected, overlay: total - collected, total }
    }

    pub fn payouts(&self) -> Vec<Money> {
        let shares = self.payout_shares.as_deref();
        payout::prizes(self.pool().total, self.entrants, shares, self.payout_unit)
    }

    pub fn finish(&self, entry: &Entry, payouts: &[Money], status: Status) -> Finish {
        let (position, prize) = match entry.state {
            EntryState::Registered => return Finish::default(),
            EntryState::Active { .. } if status == Status::Complete => {
                (1, Some(prize_for(1, payouts)))
            }
            EntryState::Active { .. } => (self.active, None),
            EntryState::Dealt(share) => (share.position, Some(share.amount)),
            EntryState::Busted { exit, .. } => {
                let (position, prize) = self.place(exit, payouts);
                (position, Some(prize))
            }
        };
        if status == Status::Cancelled {
            return Finish {
                position: Some(position),
                refund: entry.invested,
                ..Finish::default()
            };
        }
        let mut finish = Finish {
            position: Some(position),
            placed: prize.is_some(),
            prize: prize.unwrap_or_default(),
            bounty: entry.bounty,
            bounty_winnings: entry.bounty_winnings,
            refund: Money::ZERO,
        };
        if status == Status::Complete {
            finish.bounty_winnings += std::mem::take(&mut finish.bounty);
            if position == 1 {
                finish.bounty_winnings += self.uncollected_bounties;
            }
        }
        finish
    }

    /// The position and prize of a player who is out. Players who went out on one hand with equal
    /// stacks share the best of their positions, and split the prizes for those positions.
    fn place(&self, exit: Exit, payouts: &[Money]) -> (u32, Money) {
        let rank = |entrant| {
            let (Ok(index) | Err(index)) = self.exits.binary_search(&Exit { entrant, ..exit });
            index as u32
        };
        let first = rank(EntrantId(0));
        let end = rank(EntrantId(u32::MAX));
        let places = (first..end).map(|rank| self.entrants - rank);
        let shared: Money = places.map(|place| prize_for(place, payouts)).sum();
        let shares = shared.split((end - first) as usize);
        (self.entrants + 1 - end, shares[(rank(exit.entrant) - first) as usize])
    }

    /// The earliest exit that wins a prize, if any does yet.
    pub fn first_paid_exit(&self) -> Option<Exit> {
        self.exits.get((self.entrants as usize).saturating_sub(self.payouts().len())).copied()
    }

    /// The players who went out on the hand of `exit`, or later.
    pub fn out_since(&self, exit: Exit) -> impl Iterator<Item = EntrantId> {
        self.exits.iter().rev().take_while(move |it| it.hand >= exit.hand).map(|it| it.entrant)
    }

    pub fn owed(&self, entrant: EntrantId, now: Time) -> Money {
        self.entries.get(&entrant).map_or(Money::ZERO, |entry| {
            let finish = self.finish(entry, &self.payouts(), self.status(now));
            finish.due() - entry.paid
        })
    }

    pub(super) fn pay(&mut self, entrant: EntrantId, amount: Money, at: Time) -> Result<(), Error> {
        let due = Money::ZERO < amount && amount <= self.owed(entrant, at);
        require(due, "That player is not owed a payment.")?;
        self.paid += amount;
        self.entry_mut(entrant).paid += amount;
        // Changing the payouts between payments can pay out more than was taken.
        require(self.paid.0 <= 2 * MAX_TOTAL, "The tournament cannot pay out any more.")
    }

    /// The active players, largest stack first.
    pub fn stacks(&self) -> Vec<ChipCount> {
        let active =
            self.entries.iter().filter(|(_, e)| matches!(e.state, EntryState::Active { .. }));
        let mut stacks: Vec<ChipCount> =
            active.map(|(&entrant, entry)| ChipCount { entrant, chips: entry.chips }).collect();
        stacks.sort_by_key(|stack| Reverse(stack.chips));
        stacks
    }

    /// One prize for each active player, best first.
    pub fn prizes_left(&self) -> Vec<Money> {
        let mut prizes = self.payouts();
        prizes.resize(self.active as usize, Money::ZERO);
        prizes
    }

    pub fn require_dealable(&self, now: Time) -> Result<(), Error> {
        self.require_running(now)?;
        require(self.active > 1, "A deal needs two players.")
    }

    pub fn check_deal(&self, Deal { shares, .. }: &Deal) -> Result<(), Error> {
        let distinct = shares.iter().map(|share| share.entrant).all_unique();
        validate(distinct, "positions", "must name each player once")?;
        let everyone = shares.len() == self.active as usize
            && shares.iter().all(|share| self.is_active(share.entrant));
        require(everyone, "A deal must be among exactly the players who are left.")?;

        let mut positions: Vec<u32> = shares.iter().map(|share| share.position).collect();
        positions.sort_unstable();
        let ranked = positions.into_iter().eq(1..=self.active);
        validate(ranked, "positions", "must name each player who is left once")?;

        let left: Money = self.prizes_left().into_iter().sum();
        let sum: i128 = shares.iter().map(|share| i128::from(share.amount.0)).sum();
        let exact = sum == i128::from(left.0) && shares.iter().all(|share| share.amount.0 >= 0);
        validate(
            exact,
            "amounts",
            &format!("must be 0 or more and sum to {}, the prizes left", left.0),
        )
    }

    pub(super) fn settle(&mut self, deal: &Deal, at: Time) -> Result<(), Error> {
        self.require_dealable(at)?;
        self.check_deal(deal)?;
        let started_at = self.started_at;
        for &share in &deal.shares {
            let entry = self.entry_mut(share.entrant);
            entry.played = entry.playing_time(started_at, at);
            entry.state = EntryState::Dealt(share);
        }
        (self.active, self.ending, self.last_exit_at) = (0, Some(Ending::Deal), Some(at));
        Ok(())
    }
}

fn prize_for(position: u32, payouts: &[Money]) -> Money {
    payouts.get(position as usize - 1).copied().unwrap_or_default()
}
