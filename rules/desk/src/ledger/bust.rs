//! Eliminations, and the bounties that they move.

use std::mem;

use itertools::Itertools;

use super::{EntryState, Exit, Ledger, Step};
use crate::error::{require, validate};
use crate::{Chips, EntrantId, Error, Knockout, Money, Time};

/// A bounty that was collected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CollectedBounty {
    /// The whole bounty that was on the victim's head.
    pub bounty: Money,
    pub victim: EntrantId,
    pub hitmen: Vec<EntrantId>,
}

impl Ledger {
    pub(super) fn bust(&mut self, knockouts: &[Knockout], step: &Step) -> Result<(), Error> {
        let Step { number: bust, at, prices, .. } = *step;
        self.require_running(at)?;
        let distinct = knockouts.iter().map(|out| out.entrant).all_unique();
        validate(distinct, "busts", "must name each player once")?;
        knockouts.iter().try_for_each(|out| self.require_active(out.entrant))?;
        require(knockouts.len() < self.active as usize, "The last player cannot be busted.")?;

        self.hands += 1;
        self.stack_changes += 1;

        // Every victim leaves before any bounty moves, so that a player who went out on this hand
        // cannot collect one.
        let stack = |out: &Knockout| out.stack.unwrap_or(self.entries[&out.entrant].chips);
        let mut exits: Vec<Exit> = knockouts
            .iter()
            .map(|out| Exit { hand: self.hands, stack: stack(out), entrant: out.entrant, bust })
            .collect();
        exits.sort();
        exits.into_iter().for_each(|exit| self.leave(exit, at));
        knockouts
            .iter()
            .try_for_each(|out| self.collect(out.entrant, &out.hitmen, prices.progressive))
    }

    fn leave(&mut self, exit: Exit, at: Time) {
        let started_at = self.clock.started_at;
        let entry = self.entry_mut(exit.entrant);
        entry.played = entry.playing_time(started_at, at);
        entry.state = EntryState::Busted { exit, at };
        entry.chips = Chips::ZERO;
        if self.has_a_reentry_left(&self.entries[&exit.entrant]) {
            self.eligible_to_reenter += 1;
        }
        self.active -= 1;
        self.exits.push_back(exit);
        self.last_exit_at = Some(at);
    }

    fn collect(
        &mut self,
        victim: EntrantId,
        hitmen: &[EntrantId],
        progressive: bool,
    ) -> Result<(), Error> {
        let named = !progressive || !hitmen.is_empty();
        validate(named, "hitmanId", "is required in a progressive knockout")?;
        let possible = hitmen.iter().all(|&hitman| self.is_active(hitman));
        validate(possible, "hitmanId", "must be another player who is still in")?;
        validate(hitmen.iter().all_unique(), "hitmanIds", "must name each hitman once")?;

        let entry = self.entry_mut(victim);
        entry.hitmen = hitmen.to_vec();
        let bounty = mem::take(&mut entry.bounty);
        if hitmen.is_empty() {
            self.uncollected_bounties += bounty;
        } else if bounty > self.biggest_bounty.as_ref().map_or(Money::ZERO, |it| it.bounty) {
            self.biggest_bounty = Some(CollectedBounty { bounty, victim, hitmen: hitmen.to_vec() });
        }
        for (&hitman, share) in hitmen.iter().zip(bounty.split(hitmen.len())) {
            let cash = if progressive { Money(share.0 / 2) } else { share };
            let entry = self.entry_mut(hitman);
            entry.knockouts += 1;
            entry.bounty_winnings += cash;
            entry.bounty += share - cash;
        }
        Ok(())
    }
}
