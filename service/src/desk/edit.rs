//! The steps of every write to a poker tournament: lock, change, store and announce.
//!
//! A tournament also changes as time passes, for example when a level ends. The header records the
//! state that subscribers were last told of. The clock's job or the next write, whichever comes
//! first, announces what has changed since.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Facts, Kind, PokerTournament, Status};
use crate::id::DeskId;
use crate::platform::job::{Job, Queue};
use crate::platform::write::Write;
use crate::platform::{aggregate, event};
use crate::{App, Error, Result};

/// The news that a poker tournament has changed. It is published just before the commit.
pub(crate) struct PokerTournamentChanged {
    pub events: Vec<event::Event<PokerTournament>>,
}

/// A locked tournament. A use case changes `tournament`, records an event with `add_event`, and
/// calls `commit`.
pub(super) struct Edit<'a> {
    pub write: Write<'a>,
    pub tournament: PokerTournament,
    /// The time of the write. It is read while the lock is held, so the log's times never run
    /// backwards.
    pub now: DateTime<Utc>,
    /// The tournament as it was when the edit began.
    stored: PokerTournament,
    facts: Vec<Facts>,
}

impl<'a> Edit<'a> {
    /// Locks a tournament. The use case must check the caller's permission itself.
    pub async fn lock(write: Write<'a>, id: DeskId) -> Result<Self> {
        let tournament = PokerTournament::clone(&*aggregate::lock(&write, id).await?);
        let mut edit = Self::new(write, tournament);
        edit.update_derived_state();
        Ok(edit)
    }

    /// Begins an edit of a tournament whose header `write` has just inserted or locked.
    pub fn new(write: Write<'a>, tournament: PokerTournament) -> Self {
        let now = write.app.clock.now();
        let stored = tournament.clone();
        Self { write, tournament, now, stored, facts: Vec::new() }
    }

    /// Records an event, and then any events that result from it, such as the tournament
    /// completing.
    pub fn add_event(&mut self, facts: impl Into<Facts>) {
        self.facts.push(facts.into());
        self.update_derived_state();
    }

    /// Brings the header's status, level and times up to date with the log and the clock, and
    /// records an event for each change that subscribers need to know of.
    fn update_derived_state(&mut self) {
        let desk = &self.tournament.desk;
        let now = self.now;
        let started_at = desk.started_at();
        let wake_at = desk.next_change_at(now);
        let level = started_at.map(|_| desk.clock(now).level as i32);
        let status = self.tournament.status(now);
        let has_closed = desk.registration_has_closed(now);

        let header = self.tournament.header_mut();
        if level.is_some() && level != header.level {
            self.facts.push(Facts { level, ..Kind::LevelStarted.into() });
        }
        let was_over = matches!(header.status, Status::Complete | Status::Cancelled);
        if has_closed && !header.registration_has_closed && !was_over {
            self.facts.push(Kind::RegistrationClosed.into());
        }
        match (header.status, status) {
            (Status::Running, Status::Complete) => self.facts.push(Kind::Completed.into()),
            (Status::Complete, Status::Running) => self.facts.push(Kind::Reopened.into()),
            _ => {}
        }
        header.status = status;
        header.started_at = started_at;
        header.level = level;
        header.registration_has_closed = has_closed;
        header.wake_at = wake_at;
    }

    /// Stores the header, the events and the clock's next job, commits, and tells the subscribers.
    pub async fn commit(self) -> Result<Arc<PokerTournament>> {
        let Self { write, mut tournament, now, stored, facts } = self;
        let id = tournament.id();
        let header = tournament.header_mut();
        header.sequence += facts.len() as i32;
        header.revision += 1;
        aggregate::store_header::<PokerTournament>(&write, &stored.header, header).await?;
        if let Some(at) = header.wake_at.filter(|&at| stored.header.wake_at != Some(at)) {
            write.enqueue(&PokerClock { tournament: id, at }, at).await?;
        }

        let tournament = Arc::new(tournament);
        let events = event::append(&write, id, &tournament, now, facts).await?;
        let change = PokerTournamentChanged { events };
        write.publish(&change).await?;
        aggregate::announce(&write, tournament.clone(), change.events);
        write.commit().await?;
        Ok(tournament)
    }
}

/// The job that runs [`announce_clock_change`].
#[derive(Debug, Serialize, Deserialize)]
pub struct PokerClock {
    pub tournament: DeskId,
    /// When a level was to end, or a deadline to pass.
    pub at: DateTime<Utc>,
}

impl Job for PokerClock {
    const KIND: &'static str = "poker_clock";
    const QUEUE: Queue = Queue::Quick;
}

/// Tells subscribers of the level change or deadline that was due at `at`. Does nothing if the
/// tournament's next change is no longer at that time.
#[crate::boxed]
pub async fn announce_clock_change(app: &App, id: DeskId, at: DateTime<Utc>) -> Result<()> {
    let edit = Edit::lock(Write::begin(app).await?, id).await?;
    if edit.stored.header.wake_at != Some(at) {
        return Ok(());
    }
    if edit.now < at {
        return Err(Error::unavailable("the job ran early; the database's clock is ahead of ours"));
    }
    edit.commit().await.map(drop)
}
