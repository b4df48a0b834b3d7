//! Applying one action to the ledger.

use std::borrow::Cow;

use super::{Ending, EntryState, Ledger};
use crate::error::require;
use crate::{Action, ActionNumber, Config, Error, Purchase, Time};

/// An action as the ledger is to take it, with any corrections that were made to it later.
pub(crate) struct Step<'a> {
    pub number: ActionNumber,
    pub action: Cow<'a, Action>,
    pub at: Time,
    /// The tournament's latest terms. A correction to a price reaches back to every sale, so the
    /// books go by these prices and not by those of the time.
    pub prices: &'a Config,
    /// Whether this is a sale at which no money was handed over.
    pub is_unpaid: bool,
}

impl Ledger {
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        let at = step.at;
        self.config.apply(&step.action);
        self.clock.apply(&step.action, at)?;
        match &*step.action {
            Action::Register { entrant } => self.register(*entrant, at)?,
            Action::Unregister { entrant } => {
                let registered = self.state(*entrant) == Some(EntryState::Registered);
                require(registered, "That player is not waiting to buy in.")?;
                self.entries.remove(entrant);
            }
            Action::BuyIn { entrant, .. } => self.sell(*entrant, Purchase::BuyIn, step)?,
            Action::Rebuy { entrant } => self.sell(*entrant, Purchase::Rebuy, step)?,
            Action::AddOn { entrant } => self.sell(*entrant, Purchase::AddOn, step)?,
            Action::Reenter { entrant, .. } => self.sell(*entrant, Purchase::Reentry, step)?,
            Action::CloseRegistration => self.closed_by_staff = Some(at),
            Action::Bust { knockouts } => self.bust(knockouts, step)?,
            // Players who are not active are skipped and not refused. Otherwise a count of the
            // whole room would stop any earlier buy-in from being undone.
            Action::CountChips { counts } => {
                let counted_after = Some(self.stack_changes);
                for count in counts {
                    if self.is_active(count.entrant) {
                        let entry = self.entry_mut(count.entrant);
                        entry.chips = count.chips;
                        entry.counted_after = counted_after;
                    }
                }
            }
            Action::SetTerms { .. } => {
                let eligible = self.entries.values().filter(|it| self.has_a_reentry_left(it));
                self.eligible_to_reenter = eligible.count() as u32;
            }
            Action::Deal { deal } => self.settle(deal, at)?,
            Action::MarkPaid { entrant, amount } => self.pay(*entrant, *amount)?,
            Action::Cancel => {
                (self.ending, self.last_exit_at) = (Some(Ending::Cancelled), Some(at))
            }
            Action::Undo { anchor: Some(_), .. } => self.last_exit_at = Some(at),
            Action::Start
            | Action::Clock { .. }
            | Action::SetLevels { .. }
            | Action::SetPayouts { .. }
            | Action::Move { .. }
            | Action::BreakTable { .. }
            | Action::Redraw { .. }
            | Action::SetButton { .. }
            | Action::ProposeDeal { .. }
            | Action::AmendBust { .. }
            | Action::MarkUnpaid { .. }
            | Action::Undo { .. } => {}
        }
        Ok(())
    }
}
