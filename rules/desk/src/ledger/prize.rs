//! The prize pool, and what each finish is worth. Positions and prizes are worked out on each read
//! and never stored.

use super::{Ending, EntryState, Exit, Ledger, Status};
use crate::{EntrantId, Money, payout};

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

    /// The prize for each paid place by the payout table, whatever a deal has made of them.
    pub fn payouts(&self) -> Vec<Money> {
        let shares = self.config.payout_shares.as_deref();
        payout::prizes(self.pool().total, self.entrants, shares, self.config.payout_unit)
    }

    /// How an entrant, who must have an entry, has done so far.
    pub fn finish(&self, entrant: EntrantId, payouts: &[Money], status: Status) -> Finish {
        let entry = &self.entries[&entrant];
        let (position, prize) = match entry.state {
            EntryState::Registered => return Finish::default(),
            EntryState::Active { .. } if status == Status::Complete => {
                (1, Some(prize_for(1, payouts)))
            }
            EntryState::Active { .. } => (self.active, None),
            EntryState::Dealt { position } => (position, entry.agreed),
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
            prize: entry.agreed.or(prize).unwrap_or_default(),
            bounty: entry.bounty,
            bounty_winnings: entry.bounty_winnings,
            refund: Money::ZERO,
        };
        if status == Status::Complete {
            finish.bounty_winnings += std::mem::take(&mut finish.bounty);
            if position == 1 {
                finish.prize += self.deal.as_ref().map_or(Money::ZERO, |deal| deal.play_for);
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
}

fn prize_for(position: u32, payouts: &[Money]) -> Money {
    payouts.get(position as usize - 1).copied().unwrap_or_default()
}
