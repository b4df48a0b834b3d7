//! Rebuilding the ledger from the log, after an action has changed what earlier ones mean.
//!
//! Undone actions are left out, amendments are made to the busts and sales that they correct, and a
//! bust that was moved is applied where it really happened.

use std::borrow::Cow;

use super::log::{Log, Record};
use crate::ledger::{Ledger, Step};
use crate::{Action, ActionNumber, Error, Time};

impl Log {
    /// Builds the ledger, as if the action `without` had been undone too. Fails with
    /// [`Error::Blocked`], which names the first action that is no longer possible and says why.
    pub(super) fn replay(&self, without: Option<ActionNumber>) -> Result<Ledger, Error> {
        let is_in_force = |it: &Record| it.undone_by.is_none() && Some(it.number) != without;
        let mut ledger = Ledger::new(self.first_terms.clone());
        for (record, at) in self.true_order(is_in_force) {
            let mut step = Step { at, ..self.step(record) };
            for amendment in self.amendments(record.number).filter(|it| is_in_force(it)) {
                amend(&mut step, &amendment.action);
            }
            ledger.apply(&step).map_err(|why| Error::blocked(record.number, why.to_string()))?;
        }
        Ok(ledger)
    }

    /// An action as it was recorded, with no amendments.
    pub(super) fn step<'a>(&'a self, record: &'a Record) -> Step<'a> {
        let Record { number, at, .. } = *record;
        let action = Cow::Borrowed(&record.action);
        Step { number, action, at, prices: &self.terms, is_unpaid: false }
    }

    /// An action with the amendments that have not been undone.
    pub(super) fn amended<'a>(&'a self, record: &'a Record) -> Step<'a> {
        let mut step = self.step(record);
        self.amendments(record.number).for_each(|amendment| amend(&mut step, &amendment.action));
        step
    }

    /// The actions that are in force, each with its time. A bust that was moved takes the time of
    /// the bust that it was moved next to.
    fn true_order(&self, is_in_force: impl Fn(&Record) -> bool) -> Vec<(&Record, Time)> {
        // Undone actions stay in the list at first, because a bust may have been moved next to one.
        let mut order: Vec<_> = self.iter().map(|record| (record, record.at)).collect();
        for record in self.iter().filter(|it| is_in_force(it)) {
            let Action::AmendBust { bust, moved: Some(moved), .. } = &record.action else {
                continue;
            };
            let index_of = |number| order.iter().position(|(it, _)| it.number == number);
            let Some((from, beside)) = index_of(*bust).zip(index_of(moved.next_to)) else {
                continue;
            };
            let at = order[beside].1;
            let (bust, _) = order.remove(from);
            order.insert(
                beside + usize::from(moved.is_after) - usize::from(from < beside),
                (bust, at),
            );
        }
        order.retain(|(record, _)| is_in_force(record));
        order
    }
}

fn amend(step: &mut Step, amendment: &Action) {
    match (amendment, step.action.to_mut()) {
        (Action::MarkUnpaid { .. }, _) => step.is_unpaid = true,
        (Action::AmendBust { knockouts: amended, moved, .. }, Action::Bust { knockouts }) => {
            for knockout in knockouts {
                if let Some(new) = amended.iter().find(|new| new.entrant == knockout.entrant) {
                    knockout.hitmen = new.hitmen.clone();
                }
                let mut stacks = moved.iter().flat_map(|it| &it.stacks);
                if let Some(count) = stacks.find(|count| count.entrant == knockout.entrant) {
                    knockout.stack = Some(count.chips);
                }
            }
        }
        _ => {}
    }
}
