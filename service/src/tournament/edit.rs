//! The shape of every write to a tournament: lock, change, store, announce.

use std::sync::Arc;

use super::{Facts, Header, Kind, Status, Tournament, event::jobs_for};
use crate::account::Caller;

use crate::id::TournamentId;
use crate::write::Write;
use crate::{App, Error, Result, aggregate, event};

/// A locked tournament. A use case changes `tournament`, stores the rows that it changed through
/// `write`, and commits. The header is stored for it.
pub(super) struct Edit<'a> {
    pub write: Write<'a>,
    pub tournament: Tournament,
    stored: Arc<Header>,
}

impl<'a> Edit<'a> {
    pub async fn by_organiser(app: &'a App, caller: &Caller, id: TournamentId) -> Result<Self> {
        Self::by_organiser_of(app, caller, id, "tournament").await
    }

    /// For a use case that was given the id of a `part` of the tournament, such as a match.
    pub async fn by_organiser_of(
        app: &'a App,
        caller: &Caller,
        id: TournamentId,
        part: &'static str,
    ) -> Result<Self> {
        caller.signed_in()?;
        let edit = Self::lock(Write::begin(app).await?, id).await?;
        edit.tournament.require_organiser(caller, part)?;
        Ok(edit)
    }

    /// Checks no permission.
    pub async fn lock(write: Write<'a>, id: TournamentId) -> Result<Self> {
        let tournament = Tournament::clone(&*aggregate::lock(&write, id).await?);
        Ok(Self::new(write, tournament))
    }

    /// For a tournament whose header `write` has just inserted or locked.
    pub fn new(write: Write<'a>, tournament: Tournament) -> Self {
        Self { write, stored: tournament.header.clone(), tournament }
    }

    /// Refuses `action`, such as "add teams", unless the tournament has one of these statuses.
    pub fn require(&self, allowed: &[Status], action: &str) -> Result<()> {
        let status = self.tournament.status();
        if allowed.contains(&status) {
            return Ok(());
        }
        let state = match status {
            Status::Registration => "has not started",
            Status::Running => "has started",
            Status::Complete => "is complete",
            Status::Cancelled => "was cancelled",
        };
        Err(Error::conflict(format!("You can't {action}, because the tournament {state}.")))
    }

    /// Stores the header, the event and its jobs, commits, and then tells the subscribers. A change
    /// that completes or reopens the tournament is followed by an event that says so.
    pub async fn commit(self, facts: impl Into<Facts>) -> Result<Arc<Tournament>> {
        let Self { mut write, mut tournament, stored } = self;
        let app = write.app;
        let now = app.clock.now();
        let status = tournament.status();
        let consequence = match (stored.status, status) {
            (Status::Running, Status::Complete) => Some(Kind::Completed),
            (Status::Complete, Status::Running) => Some(Kind::Reopened),
            _ => None,
        };
        let all_facts: Vec<Facts> =
            [facts.into()].into_iter().chain(consequence.map(Facts::from)).collect();

        let (team_count, has_started) = (tournament.teams.len() as i32, tournament.draw.is_some());
        let header = tournament.header_mut();
        header.status = status;
        header.team_count = team_count;
        header.sequence += all_facts.len() as i32;
        header.revision += 1;
        header.started_at = has_started.then(|| header.started_at.unwrap_or(now));
        header.ended_at = matches!(status, Status::Complete | Status::Cancelled)
            .then(|| header.ended_at.unwrap_or(now));
        aggregate::store_header::<Tournament>(&write, &stored, header).await?;

        let tournament = Arc::new(tournament);
        let events = event::append(&write, tournament.id(), &tournament, now, all_facts).await?;
        for job in events.iter().flat_map(jobs_for).collect::<Vec<_>>() {
            write.enqueue(&job, now).await?;
        }
        aggregate::commit(write, tournament, events).await
    }
}
