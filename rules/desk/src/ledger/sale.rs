//! Taking entries and money.

use super::{EntryState, Ledger, Step};
use crate::error::require;
use crate::{EntrantId, Error, MAX_PLAYERS, MAX_TOTAL, Money, Offer, Price, Purchase, Time};

impl Ledger {
    pub fn on_sale(&self, purchase: Purchase, now: Time) -> Result<Offer, Error> {
        self.require_not_over(now)?;
        require(self.deal.is_none(), "A deal has settled the prizes.")?;
        let offer = self.config.offer(purchase).ok_or_else(not_offered)?;
        if purchase == Purchase::Reentry {
            require(self.reentry_is_open(now), "Re-entry is closed.")?;
        } else if offer.window.is_none() {
            require(self.registration_is_open(now), "Registration is closed.")?;
        }
        if let Some(window) = offer.window {
            let opened = self.clock.anchor_at(now).level >= window.from_level.unwrap_or(1);
            require(opened, "That is not on sale yet.")?;
            require(!self.clock.has_passed(window.until, now), "That is no longer on sale.")?;
        }
        Ok(offer)
    }

    pub(super) fn register(&mut self, entrant: EntrantId, at: Time) -> Result<(), Error> {
        self.on_sale(Purchase::BuyIn, at)?;
        require(self.state(entrant).is_none(), "That player is already registered.")?;
        let places = self.config.max_players.unwrap_or(MAX_PLAYERS) as usize;
        require(self.entries.len() < places, "The tournament is full.")?;
        self.entries.insert(entrant, Default::default());
        Ok(())
    }

    pub(super) fn sell(
        &mut self,
        entrant: EntrantId,
        purchase: Purchase,
        step: &Step,
    ) -> Result<(), Error> {
        let at = step.at;
        let offer = self.on_sale(purchase, at)?;
        let take_one = |taken: &mut u32| {
            *taken += 1;
            let allowed = offer.limit.is_none_or(|limit| *taken <= limit);
            require(allowed, "That player has reached the limit.")
        };
        match purchase {
            Purchase::BuyIn => {
                match self.state(entrant) {
                    None => self.register(entrant, at)?,
                    Some(EntryState::Registered) => {}
                    Some(_) => return Err(Error::conflict("That player has already bought in.")),
                }
                self.entrants += 1;
                self.enter(entrant, at);
            }
            Purchase::Rebuy => {
                self.require_active(entrant)?;
                take_one(&mut self.entry_mut(entrant).rebuys)?;
            }
            Purchase::AddOn => {
                self.require_active(entrant)?;
                take_one(&mut self.entry_mut(entrant).add_ons)?;
            }
            Purchase::Reentry => {
                let Some(EntryState::Busted { exit, .. }) = self.state(entrant) else {
                    return Err(Error::conflict("Only a player who is out can re-enter."));
                };
                take_one(&mut self.entry_mut(entrant).reentries)?;
                if let Ok(index) = self.exits.binary_search(&exit) {
                    self.exits.remove(index);
                }
                self.eligible_to_reenter -= 1;
                self.enter(entrant, at);
            }
        }
        let handed_over = if step.is_unpaid { Money::ZERO } else { offer.charge.cost };
        self.entry_mut(entrant).paid_in += handed_over;
        self.charge(entrant, step.prices.price(purchase).ok_or_else(not_offered)?)
    }

    fn enter(&mut self, entrant: EntrantId, at: Time) {
        self.active += 1;
        let entry = self.entry_mut(entrant);
        entry.state = EntryState::Active { since: at };
        entry.hitmen.clear();
    }

    fn charge(&mut self, entrant: EntrantId, Price { charge, bounty }: Price) -> Result<(), Error> {
        self.stack_changes += 1;
        self.taken += charge.cost;
        self.rake += charge.rake;
        self.bounties += bounty;
        self.chips += charge.chips;
        let entry = self.entry_mut(entrant);
        entry.invested += charge.cost;
        entry.chips += charge.chips;
        entry.bounty += bounty;
        let fits = self.taken.0 <= MAX_TOTAL && self.chips.0 <= MAX_TOTAL;
        require(fits, "The tournament cannot hold any more money or chips.")
    }
}

fn not_offered() -> Error {
    Error::conflict("This tournament does not offer that.")
}
