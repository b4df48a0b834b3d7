//! The [`Desk`], which holds the log and the two things that are derived from it: the ledger
//! (entries, money and the clock) and the floor (seats).

mod cash;
mod changes;
mod decide;
mod log;
mod proposal;
mod standing;
mod undo;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use cash::{CashSheet, Receipt, Refund};
use log::Log;
pub use log::Record;
pub use standing::{Standing, Standings};

use crate::floor::Floor;
use crate::ledger::Ledger;
use crate::{Action, ActionNumber, Config, Error, Time};

/// A tournament as of the last action in its log. A clone is O(1), and shares its storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desk {
    log: Log,
    ledger: Ledger,
    floor: Floor,
}

impl Desk {
    /// A tournament in which nothing has happened.
    pub fn new(config: Config) -> Result<Self, Error> {
        config.validate()?;
        let floor = Floor::new(config.seats_per_table);
        Ok(Self { log: Log::default(), floor, ledger: Ledger::new(Arc::new(config)) })
    }

    /// Rebuilds a desk from a stored log. The result is the same as applying each action in turn,
    /// but takes one pass however many undos the log has.
    pub fn restore(config: Config, log: &[(Action, Time)]) -> Result<Self, Error> {
        let undone: BTreeSet<ActionNumber> = log
            .iter()
            .filter_map(|(action, _)| match action {
                Action::Undo { action, .. } => Some(*action),
                _ => None,
            })
            .collect();
        let mut desk = Self::new(config)?;
        for (action, at) in log {
            let number = desk.log.next_number();
            if !undone.contains(&number) {
                desk.ledger.apply(number, action, *at)?;
            }
            desk.append(action, *at)?;
        }
        Ok(desk)
    }

    /// Applies the next action and returns its number.
    ///
    /// An action that this desk decided at the time `at` always succeeds. After an error the desk
    /// is unchanged.
    pub fn apply(&mut self, action: &Action, at: Time) -> Result<ActionNumber, Error> {
        let number = self.log.next_number();
        let mut next = self.clone();
        if let Action::Undo { action, .. } = action {
            next.ledger = self.ledger_without(*action)?;
        }
        next.ledger.apply(number, action, at)?;
        next.append(action, at)?;
        *self = next;
        Ok(number)
    }

    fn append(&mut self, action: &Action, at: Time) -> Result<(), Error> {
        self.floor.apply(action)?;
        let level = self.ledger.started_at.map(|_| self.ledger.clock.anchor_at(at).level);
        self.log.push(action, at, level)
    }
}
