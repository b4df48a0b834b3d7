//! Money that changes hands outside a sale.
//!
//! A payment is a fact, so it stands whatever becomes of the prize that it was for. A player who has
//! had too much owes the difference back.

use super::{EntryState, Ledger};
use crate::error::require;
use crate::{EntrantId, Error, MAX_TOTAL, Money, Time};

impl Ledger {
    pub fn owed(&self, entrant: EntrantId, now: Time) -> Money {
        self.entries.get(&entrant).map_or(Money::ZERO, |entry| {
            entry.owed(self.finish(entrant, &self.payouts(), self.status(now)).due())
        })
    }

    pub(super) fn pay(&mut self, entrant: EntrantId, amount: Money) -> Result<(), Error> {
        let has_bought_in = self.state(entrant).is_some_and(|it| it != EntryState::Registered);
        require(has_bought_in, "That player has not bought in.")?;
        self.turnover += Money(amount.0.abs());
        require(self.turnover.0 <= 2 * MAX_TOTAL, "The tournament cannot pay out any more.")?;

        let entry = self.entry_mut(entrant);
        if amount > Money::ZERO {
            entry.paid += amount;
        } else {
            // Money that is handed in pays for unpaid purchases before it counts as given back.
            let handed_in = Money::ZERO - amount;
            let given_back = (handed_in - entry.unpaid()).clamp(Money::ZERO, entry.paid);
            entry.paid = entry.paid - given_back;
            entry.paid_in += handed_in - given_back;
        }
        Ok(())
    }
}
