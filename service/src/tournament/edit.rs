//! The shape of every write to a tournament: lock, change, store, announce.

use std::sync::Arc;

use super::{Facts, Kind, Status, Tournament, event::jobs_for};
use crate::account::{self, Caller, Player};
use crate::event::Guarded;
use crate::id::TournamentId;
use crate::write::Write;
use crate::{App, Error, Result, aggregate, event, lfg, webhook};

/// A locked tournament. A use case changes `tournament`, stores the rows that it changed through
/// `write`, and commits. The header and the queue are stored for it.
pub(crate) struct Edit<'a> {
    pub write: Write<'a>,
    pub tournament: Tournament,
    stored: Tournament,
    facts: Vec<Facts>,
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

    /// For anyone who can see the tournament. Also gives the caller as they are now.
    pub async fn by_player(
        app: &'a App,
        caller: &Caller,
        id: TournamentId,
        part: &'static str,
    ) -> Result<(Self, Arc<Player>)> {
        let (session, write) = (caller.signed_in()?, Write::begin(app).await?);
        let player = account::hold_players(&write, session, []).await?[&session.player].clone();
        Ok((Self::seen_by(write, caller, id, part).await?, player))
    }

    /// The same, for a `write` that has locked its players.
    pub async fn seen_by(
        write: Write<'a>,
        caller: &Caller,
        id: TournamentId,
        part: &'static str,
    ) -> Result<Self> {
        let edit = Self::lock(write, id).await?;
        if edit.tournament.is_visible_to(caller) { Ok(edit) } else { Err(Error::NotFound(part)) }
    }

    /// Checks no permission.
    pub async fn lock(write: Write<'a>, id: TournamentId) -> Result<Self> {
        let tournament = Tournament::clone(&*aggregate::lock(&write, id).await?);
        Ok(Self::new(write, tournament))
    }

    /// For a tournament whose header `write` has just inserted or locked.
    pub fn new(write: Write<'a>, tournament: Tournament) -> Self {
        Self { write, stored: tournament.clone(), tournament, facts: Vec::new() }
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

    /// Notes an event, for a change that has several or may have none.
    pub fn happened(&mut self, facts: impl Into<Facts>) {
        self.facts.push(facts.into());
    }

    /// Commits with one more event.
    pub async fn commit(mut self, facts: impl Into<Facts>) -> Result<Arc<Tournament>> {
        self.happened(facts);
        self.finish().await
    }

    /// Stores the header, the events and their jobs, commits, and then tells the subscribers. A
    /// change that completes or reopens the tournament is followed by an event that says so.
    pub async fn finish(self) -> Result<Arc<Tournament>> {
        let Self { mut write, mut tournament, stored, mut facts } = self;
        let (id, now, status) = (tournament.id(), write.app.clock.now(), tournament.status());
        match (stored.header.status, status) {
            (Status::Running, Status::Complete) => facts.push(Kind::Completed.into()),
            (Status::Complete, Status::Running) => facts.push(Kind::Reopened.into()),
            _ => {}
        }
        lfg::settle(&write, &stored, &mut tournament).await?;

        let (team_count, has_started) = (tournament.teams.len() as i32, tournament.draw.is_some());
        let header = tournament.header_mut();
        header.status = status;
        header.team_count = team_count;
        header.sequence += facts.len() as i32;
        header.revision += 1;
        header.started_at = has_started.then(|| header.started_at.unwrap_or(now));
        header.ended_at = matches!(status, Status::Complete | Status::Cancelled)
            .then(|| header.ended_at.unwrap_or(now));
        aggregate::store_header::<Tournament>(&write, &stored.header, header).await?;

        let tournament = Arc::new(tournament);
        let events = event::append(&write, id, &tournament, now, facts).await?;
        let jobs: Vec<_> = events.iter().flat_map(|event| jobs_for(event, &stored)).collect();
        for (job, run_at) in jobs {
            write.enqueue(&job, run_at).await?;
        }
        webhook::tell_of_tournament(&mut write, &events, &stored).await?;
        aggregate::commit(write, tournament, events).await
    }
}
