//! Who is in, who is out and where the money is: a fold over the actions that still stand.
//!
//! The rules that one action can break for a later one are checked here, so folding the log
//! without an action finds whatever depends on it. What was taken always equals the rake, the
//! bounties and the pool less its overlay. A step that fails may leave the ledger half changed,
//! so callers step a copy.

mod bust;
mod entry;
mod prize;
mod sale;
mod step;

use std::sync::Arc;

use imbl::{OrdMap, Vector};

pub use bust::Scalp;
pub use entry::EntryStatus;
pub(crate) use entry::{Entry, Stage};
pub use prize::Pool;

use crate::clock::Clock;
use crate::error::require;
use crate::{ActionNumber, Anchor, Chips, Config, Deadline, EntrantId, Error, Money, Time};

/// How far a tournament has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Taking entries, before the start.
    Pending,
    Running,
    Complete,
    Cancelled,
}

/// A bust that still stands. These sort from the worst finish to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Exit {
    hand: ActionNumber,
    stack: Chips,
    entrant: EntrantId,
}

/// An end that staff made. The usual end, with one player left, is worked out and not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Deal,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ledger {
    pub config: Arc<Config>,
    pub clock: Clock,
    pub entries: OrdMap<EntrantId, Arc<Entry>>,
    exits: Vector<Exit>,
    pub started_at: Option<Time>,
    pub ending: Option<Ending>,
    /// The latest action that could have ended play.
    last_exit_at: Option<Time>,
    /// When staff closed registration.
    pub closed_by_staff: Option<Time>,
    /// Distinct players who have bought in.
    pub entrants: u32,
    pub active: u32,
    /// Players who are out and have a re-entry left.
    returnable: u32,
    pub taken: Money,
    pub rake: Money,
    pub bounties: Money,
    pub unclaimed: Money,
    /// The first of the largest that were collected.
    pub biggest_bounty: Option<Scalp>,
    pub paid: Money,
    pub chips: Chips,
    pub payout_shares: Option<Arc<[u32]>>,
    pub payout_unit: Money,
}

impl Ledger {
    pub fn new(config: Arc<Config>) -> Self {
        Self {
            clock: Clock::new(config.structure.levels()),
            entries: OrdMap::new(),
            exits: Vector::new(),
            started_at: None,
            ending: None,
            last_exit_at: None,
            closed_by_staff: None,
            entrants: 0,
            active: 0,
            returnable: 0,
            taken: Money::ZERO,
            rake: Money::ZERO,
            bounties: Money::ZERO,
            unclaimed: Money::ZERO,
            biggest_bounty: None,
            paid: Money::ZERO,
            chips: Chips::ZERO,
            payout_shares: config.payout_shares.as_deref().map(Arc::from),
            payout_unit: config.payout_unit,
            config,
        }
    }

    pub fn status(&self, now: Time) -> Status {
        let one_left = self.active == 1 && self.entrants > 1;
        match self.ending {
            Some(Ending::Cancelled) => Status::Cancelled,
            Some(Ending::Deal) => Status::Complete,
            None if self.started_at.is_none() => Status::Pending,
            None if one_left && !self.someone_can_return(now) => Status::Complete,
            None => Status::Running,
        }
    }

    pub fn is_over(&self, now: Time) -> bool {
        matches!(self.status(now), Status::Complete | Status::Cancelled)
    }

    pub fn ended_at(&self, now: Time) -> Option<Time> {
        let last_exit_at = self.last_exit_at.filter(|_| self.is_over(now))?;
        if self.ending.is_some() || self.returnable == 0 {
            return Some(last_exit_at);
        }
        // It waited for a re-entry that never came.
        let deadline = self.reentry_deadline().and_then(|it| self.clock.passes_at(it));
        let closed_at = deadline.into_iter().chain(self.closed_by_staff).min();
        closed_at.max(Some(last_exit_at))
    }

    /// Where the clock stands, which stops when play does.
    pub fn anchor_at(&self, now: Time) -> Anchor {
        self.clock.anchor_at(self.ended_at(now).unwrap_or(now))
    }

    pub fn require_not_over(&self, now: Time) -> Result<(), Error> {
        require(!self.is_over(now), "The tournament is over.")
    }

    pub fn require_running(&self, now: Time) -> Result<(), Error> {
        self.require_not_over(now)?;
        require(self.started_at.is_some(), "The tournament has not started.")
    }

    /// Whether neither staff nor the deadline have closed it.
    pub fn registration_lasts(&self, now: Time) -> bool {
        self.closed_by_staff.is_none() && !self.clock.has_passed(self.config.late_registration, now)
    }

    /// A re-entry's own deadline takes the place of registration's.
    pub fn reentry_deadline(&self) -> Option<Deadline> {
        let own = self.config.reentry.and_then(|offer| offer.window?.until);
        own.or(self.config.late_registration)
    }

    fn reentry_lasts(&self, now: Time) -> bool {
        self.closed_by_staff.is_none() && !self.clock.has_passed(self.reentry_deadline(), now)
    }

    fn someone_can_return(&self, now: Time) -> bool {
        self.returnable > 0 && self.reentry_lasts(now)
    }

    /// Players who have a place and have not bought in.
    pub fn registered(&self) -> u32 {
        self.entries.len() as u32 - self.entrants
    }

    pub fn stage(&self, entrant: EntrantId) -> Option<Stage> {
        self.entries.get(&entrant).map(|entry| entry.stage)
    }

    pub fn is_active(&self, entrant: EntrantId) -> bool {
        matches!(self.stage(entrant), Some(Stage::Active { .. }))
    }

    pub fn require_active(&self, entrant: EntrantId) -> Result<(), Error> {
        require(self.is_active(entrant), "That player is not playing.")
    }

    fn entry_mut(&mut self, entrant: EntrantId) -> &mut Entry {
        Arc::make_mut(self.entries.entry(entrant).or_default())
    }
}
