//! The log of actions, indexed by entrant. The numbers of actions, entrants and receipts are never
//! reused, even after an undo.

use std::sync::Arc;

use imbl::{OrdSet, Vector};

use crate::{Action, ActionNumber, EntrantId, Error, Time};

/// An action in its place in the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub number: ActionNumber,
    pub at: Time,
    pub action: Action,
    /// The level that the clock was in, or `None` before the start.
    pub level: Option<u32>,
    pub receipt: Option<u32>,
    /// Every player that the action names. For an undo, the players of the action that it reverses.
    pub entrants: Vec<EntrantId>,
    pub undone_by: Option<ActionNumber>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Log {
    records: Vector<Arc<Record>>,
    mentions: OrdSet<(EntrantId, ActionNumber)>,
    receipts: u32,
    pub latest_proposal: Option<ActionNumber>,
}

impl Log {
    pub fn next_number(&self) -> ActionNumber {
        ActionNumber(self.records.len() as u32 + 1)
    }

    pub fn next_entrant(&self) -> EntrantId {
        EntrantId(self.mentions.get_max().map_or(0, |(entrant, _)| entrant.0) + 1)
    }

    pub fn get(&self, number: ActionNumber) -> Option<&Record> {
        self.get_arc(number).map(Arc::as_ref)
    }

    pub fn get_arc(&self, number: ActionNumber) -> Option<&Arc<Record>> {
        self.records.get(number.0.checked_sub(1)? as usize)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.records.iter().map(Arc::as_ref)
    }

    pub fn by_entrant(&self, entrant: EntrantId) -> impl DoubleEndedIterator<Item = &Record> {
        let all = (entrant, ActionNumber(0))..=(entrant, ActionNumber(u32::MAX));
        self.mentions.range(all).filter_map(|&(_, number)| self.get(number))
    }

    pub fn push(&mut self, action: &Action, at: Time, level: Option<u32>) -> Result<(), Error> {
        let number = self.next_number();
        let entrants = match action {
            Action::Undo { action, .. } => self.mark_undone(*action, number)?,
            _ => action.entrants(),
        };
        self.mentions.extend(entrants.iter().map(|&entrant| (entrant, number)));
        let receipt = action.purchase().map(|_| self.receipts + 1);
        self.receipts = receipt.unwrap_or(self.receipts);
        if matches!(action, Action::ProposeDeal { .. }) {
            self.latest_proposal = Some(number);
        }
        let action = action.clone();
        let record = Record { number, at, action, level, receipt, entrants, undone_by: None };
        self.records.push_back(Arc::new(record));
        Ok(())
    }

    fn mark_undone(
        &mut self,
        number: ActionNumber,
        by: ActionNumber,
    ) -> Result<Vec<EntrantId>, Error> {
        let record = number.0.checked_sub(1).and_then(|index| self.records.get_mut(index as usize));
        let record = Arc::make_mut(record.ok_or(Error::NotFound("action"))?);
        record.undone_by = Some(by);
        Ok(record.entrants.clone())
    }
}
