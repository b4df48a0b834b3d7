//! Applying one action to the ledger.

use super::{Ending, EntryState, Ledger};
use crate::error::require;
use crate::{Action, ActionNumber, Anchor, Error, Purchase, Time};

impl Ledger {
    pub fn apply(&mut self, number: ActionNumber, action: &Action, at: Time) -> Result<(), Error> {
        match action {
            Action::Register { entrant } => self.register(*entrant, at)?,
            Action::Unregister { entrant } => {
                let registered = self.state(*entrant) == Some(EntryState::Registered);
                require(registered, "That player is not waiting to buy in.")?;
                self.entries.remove(entrant);
            }
            Action::BuyIn { entrant, .. } => self.sell(*entrant, Purchase::BuyIn, at)?,
            Action::Rebuy { entrant } => self.sell(*entrant, Purchase::Rebuy, at)?,
            Action::AddOn { entrant } => self.sell(*entrant, Purchase::AddOn, at)?,
            Action::Reenter { entrant, .. } => self.sell(*entrant, Purchase::Reentry, at)?,
            Action::Start => {
                self.started_at = Some(at);
                self.clock.set(Anchor { running: true, ..self.clock.anchor }, at)?;
            }
            Action::CloseRegistration => self.closed_by_staff = Some(at),
            Action::Bust { knockouts } => self.bust(number, knockouts, at)?,
            // Players who are not active are skipped and not refused. Otherwise a count of the
            // whole room would stop any earlier buy-in from being undone.
            Action::CountChips { counts } => {
                for count in counts {
                    if self.is_active(count.entrant) {
                        self.entry_mut(count.entrant).chips = count.chips;
                    }
                }
            }
            Action::Move { entrant, .. } => self.require_active(*entrant)?,
            Action::Clock { anchor, .. } => self.clock.set(*anchor, at)?,
            Action::SetLevels { levels, anchor } => {
                self.clock.levels = levels.as_slice().into();
                self.clock.set(*anchor, at)?;
            }
            Action::SetPayouts { shares, unit } => {
                crate::payout::check(shares.as_deref(), *unit)?;
                (self.payout_shares, self.payout_unit) = (shares.as_deref().map(Into::into), *unit);
            }
            Action::Deal { deal } => self.settle(deal, at)?,
            Action::MarkPaid { entrant, amount } => self.pay(*entrant, *amount, at)?,
            Action::Cancel => {
                (self.ending, self.last_exit_at) = (Some(Ending::Cancelled), Some(at))
            }
            Action::Undo { anchor: Some(anchor), .. } => {
                self.clock.set(*anchor, at)?;
                self.last_exit_at = Some(at);
            }
            Action::BreakTable { .. }
            | Action::Redraw { .. }
            | Action::SetButton { .. }
            | Action::ProposeDeal { .. }
            | Action::Undo { .. } => {}
        }
        Ok(())
    }
}
