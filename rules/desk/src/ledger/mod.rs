//! Who is in, who is out and where the money is. The ledger is built by applying, in order, every
//! action that has not been undone.
//!
//! Every rule that makes one action depend on an earlier one is checked here. So rebuilding the
//! ledger without an action finds any later action that needs it.
//!
//! The money taken always equals the rake, plus the bounties, plus the pool less its overlay. An
//! action that fails may leave the ledger half changed, so callers apply actions to a copy.

mod apply;
mod bust;
mod deal;
mod entry;
mod payment;
mod prize;
mod sale;

use std::sync::Arc;

use imbl::{OrdMap, Vector};

pub(crate) use apply::Step;
pub use bust::CollectedBounty;
pub use entry::EntryStatus;
pub(crate) use entry::{Entry, EntryState};
pub use prize::Pool;

use crate::clock::Clock;
use crate::error::require;
use crate::{ActionNumber, Anchor, Chips, Config, Deadline, Deal, EntrantId, Error, Money, Time};

/// How far a tournament has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Taking entries, before the start.
    Pending,
    Running,
    Complete,
    Cancelled,
}

/// A bust that has not been undone or followed by a re-entry. The order of the fields makes exits
/// sort from the worst finish to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Exit {
    /// The bust's place among all busts, in the order in which they really happened.
    hand: u32,
    pub stack: Chips,
    pub entrant: EntrantId,
    pub bust: ActionNumber,
}

/// An end that staff brought about. The usual end, with one player left, is not stored:
/// [`Ledger::status`] works it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Deal,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ledger {
    /// The terms as of the latest action.
    pub config: Arc<Config>,
    pub clock: Clock,
    pub entries: OrdMap<EntrantId, Arc<Entry>>,
    pub exits: Vector<Exit>,
    /// The number of busts.
    pub hands: u32,
    /// The number of busts and sales. A chip count is current until this changes.
    stack_changes: u32,
    /// The latest deal.
    pub deal: Option<Arc<Deal>>,
    pub ending: Option<Ending>,
    /// The time of the latest action that could have ended play.
    last_exit_at: Option<Time>,
    /// When staff closed registration.
    pub closed_by_staff: Option<Time>,
    /// Distinct players who have bought in.
    pub entrants: u32,
    pub active: u32,
    /// The number of players who are out and have a re-entry left.
    eligible_to_reenter: u32,
    pub taken: Money,
    pub rake: Money,
    pub bounties: Money,
    /// Bounties of players who went out with no hitman named. The winner gets them.
    pub uncollected_bounties: Money,
    /// The largest bounty that was collected. Of equal bounties, the first is kept.
    pub biggest_bounty: Option<CollectedBounty>,
    /// The size of all payments together, in whichever direction they went.
    turnover: Money,
    pub chips: Chips,
}

impl Ledger {
    pub fn new(config: Arc<Config>) -> Self {
        Self {
            clock: Clock::new(config.structure.levels()),
            entries: OrdMap::new(),
            exits: Vector::new(),
            hands: 0,
            stack_changes: 0,
            deal: None,
            ending: None,
            last_exit_at: None,
            closed_by_staff: None,
            entrants: 0,
            active: 0,
            eligible_to_reenter: 0,
            taken: Money::ZERO,
            rake: Money::ZERO,
            bounties: Money::ZERO,
            uncollected_bounties: Money::ZERO,
            biggest_bounty: None,
            turnover: Money::ZERO,
            chips: Chips::ZERO,
            config,
        }
    }

    pub fn status(&self, now: Time) -> Status {
        let one_left = self.active == 1 && self.entrants > 1;
        match self.ending {
            Some(Ending::Cancelled) => Status::Cancelled,
            Some(Ending::Deal) => Status::Complete,
            None if self.clock.started_at.is_none() => Status::Pending,
            None if one_left && !self.someone_can_reenter(now) => Status::Complete,
            None => Status::Running,
        }
    }

    pub fn is_over(&self, now: Time) -> bool {
        matches!(self.status(now), Status::Complete | Status::Cancelled)
    }

    pub fn ended_at(&self, now: Time) -> Option<Time> {
        let last_exit_at = self.last_exit_at.filter(|_| self.is_over(now))?;
        if self.ending.is_some() || self.deal.is_some() || self.eligible_to_reenter == 0 {
            return Some(last_exit_at);
        }
        // The tournament was waiting for a re-entry that never came, so it ended when re-entry
        // closed.
        let deadline = self.reentry_deadline().and_then(|it| self.clock.passes_at(it));
        let closed_at = deadline.into_iter().chain(self.closed_by_staff).min();
        closed_at.max(Some(last_exit_at))
    }

    /// The clock's state at `now`, or at the end of play if the tournament is over.
    pub fn anchor_at(&self, now: Time) -> Anchor {
        self.clock.anchor_at(self.ended_at(now).unwrap_or(now))
    }

    pub fn require_not_over(&self, now: Time) -> Result<(), Error> {
        require(!self.is_over(now), "The tournament is over.")
    }

    pub fn require_running(&self, now: Time) -> Result<(), Error> {
        self.require_not_over(now)?;
        require(self.clock.started_at.is_some(), "The tournament has not started.")
    }

    /// Whether neither staff nor the deadline have closed registration.
    pub fn registration_is_open(&self, now: Time) -> bool {
        self.closed_by_staff.is_none() && !self.clock.has_passed(self.config.late_registration, now)
    }

    /// When re-entry closes: at the re-entry offer's own deadline, or else when registration does.
    pub fn reentry_deadline(&self) -> Option<Deadline> {
        let own = self.config.reentry.and_then(|offer| offer.window?.until);
        own.or(self.config.late_registration)
    }

    fn reentry_is_open(&self, now: Time) -> bool {
        self.closed_by_staff.is_none()
            && self.deal.is_none()
            && !self.clock.has_passed(self.reentry_deadline(), now)
    }

    fn has_a_reentry_left(&self, entry: &Entry) -> bool {
        let is_allowed = |limit: Option<u32>| limit.is_none_or(|limit| entry.reentries < limit);
        entry.status() == EntryStatus::Busted
            && self.config.reentry.is_some_and(|offer| is_allowed(offer.limit))
    }

    fn someone_can_reenter(&self, now: Time) -> bool {
        self.eligible_to_reenter > 0 && self.reentry_is_open(now)
    }

    /// The number of players who have registered but not bought in.
    pub fn registered(&self) -> u32 {
        self.entries.len() as u32 - self.entrants
    }

    pub fn state(&self, entrant: EntrantId) -> Option<EntryState> {
        self.entries.get(&entrant).map(|entry| entry.state)
    }

    pub fn is_active(&self, entrant: EntrantId) -> bool {
        matches!(self.state(entrant), Some(EntryState::Active { .. }))
    }

    pub fn require_active(&self, entrant: EntrantId) -> Result<(), Error> {
        require(self.is_active(entrant), "That player is not playing.")
    }

    fn entry_mut(&mut self, entrant: EntrantId) -> &mut Entry {
        Arc::make_mut(self.entries.entry(entrant).or_default())
    }
}
