//! The [`Desk`], which holds the log and the two things that are derived from it: the ledger
//! (entries, money and the clock) and the floor (seats).

mod amend;
mod cash;
mod changes;
mod decide;
mod log;
mod proposal;
mod replay;
mod standing;
mod terms;
mod undo;
mod view;

use std::sync::Arc;

pub use cash::{Balance, CashSheet, Receipt};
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
        let config = Arc::new(config);
        Ok(Self { log: Log::new(config.clone()), floor, ledger: Ledger::new(config) })
    }

    /// Rebuilds a desk from a stored log. The result is the same as applying each action in turn,
    /// but the ledger is built once however many corrections the log has.
    pub fn restore(config: Config, log: &[(Action, Time)]) -> Result<Self, Error> {
        let mut desk = Self::new(config)?;
        for (action, at) in log {
            desk.log.push(action, *at)?;
            desk.floor.apply(action)?;
        }
        desk.ledger = desk.log.replay(None)?;
        Ok(desk)
    }

    /// Applies the next action and returns its number.
    ///
    /// An action that this desk decided at the time `at` always succeeds. After an error the desk
    /// is unchanged.
    pub fn apply(&mut self, action: &Action, at: Time) -> Result<ActionNumber, Error> {
        *self = self.after(action, at)?;
        Ok(ActionNumber(self.action_count()))
    }

    /// Returns the desk as it would be after an action.
    fn after(&self, action: &Action, at: Time) -> Result<Self, Error> {
        let Self { mut log, mut ledger, mut floor } = self.clone();
        log.push(action, at)?;
        if action.changes_the_past() {
            ledger = log.replay(None)?;
        } else if let Some(record) = log.iter().next_back() {
            ledger.apply(&log.step(record))?;
        }
        floor.apply(action)?;
        Ok(Self { log, ledger, floor })
    }
}
