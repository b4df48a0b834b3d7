//! The stacks and prizes that a deal starts from, and settling it.

use std::cmp::Reverse;
use std::mem;
use std::sync::Arc;

use itertools::Itertools;

use super::{Ending, EntryState, EntryStatus, Ledger};
use crate::error::{require, validate_money};
use crate::{ChipCount, Deal, EntrantId, Error, MAX_TOTAL, Money, Time};

impl Ledger {
    /// The active players, largest stack first.
    pub fn stacks(&self) -> Vec<ChipCount> {
        let active = self.entries.iter().filter(|(_, it)| it.status() == EntryStatus::Active);
        let mut stacks: Vec<ChipCount> =
            active.map(|(&entrant, entry)| ChipCount { entrant, chips: entry.chips }).collect();
        stacks.sort_by_key(|stack| Reverse(stack.chips));
        stacks
    }

    /// The active players who have not been counted since the last bust or sale.
    pub fn uncounted(&self) -> impl Iterator<Item = EntrantId> {
        let uncounted = self.entries.iter().filter(|(_, entry)| {
            entry.status() == EntryStatus::Active && entry.counted_after != Some(self.stack_changes)
        });
        uncounted.map(|(&entrant, _)| entrant)
    }

    /// One prize for each active player, best first.
    pub fn prizes_left(&self) -> Vec<Money> {
        let mut prizes = self.deal.as_ref().map_or_else(|| self.payouts(), |it| vec![it.play_for]);
        prizes.resize(self.active as usize, Money::ZERO);
        prizes
    }

    pub fn require_dealable(&self, now: Time) -> Result<(), Error> {
        self.require_running(now)?;
        require(self.active > 1, "A deal needs two players.")
    }

    pub fn check_deal(&self, Deal { shares, play_for, .. }: &Deal) -> Result<(), Error> {
        let everyone = shares.len() == self.active as usize
            && shares.iter().map(|share| share.entrant).all_unique()
            && shares.iter().all(|share| self.is_active(share.entrant));
        require(everyone, "A deal must be among exactly the players who are left.")?;

        shares.iter().try_for_each(|it| validate_money(it.amount, 0, 2 * MAX_TOTAL, "amounts"))?;
        let sum = Money(shares.iter().fold(0, |sum, share| share.amount.0.saturating_add(sum)));
        let wanted = self.prizes_left().into_iter().sum::<Money>() - *play_for;
        if sum == wanted { Ok(()) } else { Err(Error::WrongSum { sum, wanted }) }
    }

    pub(super) fn settle(&mut self, deal: &Deal, at: Time) -> Result<(), Error> {
        self.require_dealable(at)?;
        self.check_deal(deal)?;
        let started_at = self.clock.started_at;
        let ends_play = deal.play_for == Money::ZERO;
        for share in &deal.shares {
            let entry = self.entry_mut(share.entrant);
            *entry.agreed.get_or_insert_default() += share.amount;
            if ends_play {
                entry.played = entry.playing_time(started_at, at);
                entry.state = EntryState::Dealt { position: share.position };
            }
        }
        self.deal = Some(Arc::new(deal.clone()));
        if ends_play {
            // Several players may share first place, and so the bounties that nobody collected.
            let winners = deal.shares.iter().filter(|share| share.position == 1).collect_vec();
            let parts = mem::take(&mut self.uncollected_bounties).split(winners.len());
            for (winner, part) in winners.into_iter().zip(parts) {
                self.entry_mut(winner.entrant).bounty_winnings += part;
            }
            (self.active, self.ending, self.last_exit_at) = (0, Some(Ending::Deal), Some(at));
        }
        Ok(())
    }
}
