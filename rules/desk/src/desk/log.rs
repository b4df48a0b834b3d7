//! The log of actions, indexed by entrant. The numbers of actions, entrants and receipts are never
//! reused, even after an undo.

use std::sync::Arc;

use imbl::{OrdSet, Vector};
use itertools::Itertools;

use crate::clock::Clock;
use crate::{Action, ActionNumber, Config, EntrantId, Error, Time};

/// An action in its place in the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub number: ActionNumber,
    pub at: Time,
    pub action: Action,
    /// The level that the clock was in, or `None` before the start.
    pub level: Option<u32>,
    pub receipt: Option<u32>,
    /// The terms just before the action.
    pub terms: Arc<Config>,
    /// Every player that the action names, after those of any action that it undoes or amends.
    pub entrants: Vec<EntrantId>,
    pub undone_by: Option<ActionNumber>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Log {
    records: Vector<Arc<Record>>,
    mentions: OrdSet<(EntrantId, ActionNumber)>,
    /// Pairs of an action and an amendment to it.
    amendments: OrdSet<(ActionNumber, ActionNumber)>,
    receipts: u32,
    pub latest_proposal: Option<ActionNumber>,
    pub first_terms: Arc<Config>,
    pub terms: Arc<Config>,
    /// The clock as the room saw it, which gives each record its level. Unlike the ledger's clock,
    /// it is never worked out again.
    clock: Clock,
}

impl Log {
    pub fn new(terms: Arc<Config>) -> Self {
        Self {
            records: Vector::new(),
            mentions: OrdSet::new(),
            amendments: OrdSet::new(),
            receipts: 0,
            latest_proposal: None,
            clock: Clock::new(terms.structure.levels()),
            first_terms: terms.clone(),
            terms,
        }
    }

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

    /// The amendments to an action that have not been undone, oldest first.
    pub fn amendments(&self, of: ActionNumber) -> impl Iterator<Item = &Record> {
        let all = self.amendments.range((of, ActionNumber(0))..=(of, ActionNumber(u32::MAX)));
        all.filter_map(|&(_, number)| self.get(number)).filter(|it| it.undone_by.is_none())
    }

    pub fn push(&mut self, action: &Action, at: Time) -> Result<(), Error> {
        let number = self.next_number();
        let entrants = match action.target() {
            Some(target) => self.correct(target, action, number)?,
            None => action.entrants(),
        };
        self.mentions.extend(entrants.iter().map(|&entrant| (entrant, number)));
        let receipt = action.purchase().map(|_| self.receipts + 1);
        self.receipts = receipt.unwrap_or(self.receipts);
        if matches!(action, Action::ProposeDeal { .. }) {
            self.latest_proposal = Some(number);
        }
        let terms = self.terms.clone();
        self.terms.apply(action);
        self.clock.apply(action, at)?;
        let level = self.clock.started_at.map(|_| self.clock.anchor_at(at).level);
        let action = action.clone();
        let record =
            Record { number, at, action, level, receipt, terms, entrants, undone_by: None };
        self.records.push_back(Arc::new(record));
        Ok(())
    }

    /// Notes that the action numbered `by` undoes or amends `target`, and returns the players that
    /// it concerns.
    fn correct(
        &mut self,
        target: ActionNumber,
        action: &Action,
        by: ActionNumber,
    ) -> Result<Vec<EntrantId>, Error> {
        let record = target.0.checked_sub(1).and_then(|index| self.records.get_mut(index as usize));
        let record = record.ok_or(Error::NotFound("action"))?;
        if !matches!(action, Action::Undo { .. }) {
            self.amendments.insert((target, by));
            return Ok(record.entrants.iter().copied().chain(action.entrants()).unique().collect());
        }
        Arc::make_mut(record).undone_by = Some(by);
        if record.action == Action::Start {
            self.clock.reset();
        }
        Ok(record.entrants.clone())
    }
}
