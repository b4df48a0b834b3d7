//! The steps of every write to a tournament: lock it, change a copy, store the difference, and send
//! the events to subscribers.

use std::collections::BTreeSet;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use podium_bracket::MatchKey;

use super::store::save;
use super::{Facts, Status, Tournament, lfg, station};
use crate::account::{self, Player};
use crate::club::directory::Regulars;
use crate::id::{MatchId, PlayerId, TeamId, TournamentId};
use crate::platform::aggregate;
use crate::platform::caller::Target;
use crate::platform::event::{self, Event, Guarded};
use crate::platform::write::{Write, WriteRef};
use crate::{App, Caller, Error, Result};

/// The news that a tournament has changed. It is published just before the commit.
pub(crate) struct TournamentChanged {
    pub before: Tournament,
    pub after: Arc<Tournament>,
    pub events: Vec<Event<Tournament>>,
    /// The matches that have been added, changed or deleted.
    pub touched: BTreeSet<MatchId>,
    /// The matches that have become the next match of both their teams, and so can be played now.
    pub newly_due: Vec<MatchKey>,
}

/// A locked tournament that is being changed.
///
/// A use case changes `tournament` and then calls `commit` or `finish`, which stores the header,
/// stages, matches, stations and queue. Teams and organisers are the exception: the use case stores
/// those itself, through `write`.
pub(crate) struct Edit<'a> {
    pub write: WriteRef<'a>,
    pub tournament: Tournament,
    pub(super) stored: Tournament,
    /// The matches that have been added, changed or deleted.
    pub(super) touched: BTreeSet<MatchId>,
    /// A team whose id has passed to another team, so that its matches count as having other teams.
    pub(super) replaced: Option<TeamId>,
    pub(super) actor: Option<PlayerId>,
    /// What the names that the edit types in stand for in the club's directory.
    pub(super) regulars: Regulars,
    facts: Vec<Facts>,
}

impl<'a> Edit<'a> {
    pub async fn by_organiser(app: &'a App, caller: &Caller, id: TournamentId) -> Result<Self> {
        Self::by_organiser_of(app, caller, id, "tournament").await
    }

    /// Locks a tournament for one of its organisers. `part` is the kind of thing that the caller
    /// named, such as "match", and goes into the error if the tournament is hidden from them.
    pub async fn by_organiser_of(
        app: &'a App,
        caller: &Caller,
        id: TournamentId,
        part: &'static str,
    ) -> Result<Self> {
        caller.signed_in()?;
        let mut edit = Self::lock(Write::begin(app).await?, caller, id).await?;
        edit.tournament.require_organiser(caller, part)?;
        edit.mark_organiser_active().await?;
        Ok(edit)
    }

    /// Locks a tournament for an organiser who is running its matches. A report key is accepted
    /// too, and acts in the name of the key's owner.
    pub(super) async fn by_reporter(
        app: &'a App,
        caller: &Caller,
        id: TournamentId,
        part: &'static str,
    ) -> Result<Self> {
        let actor = Some(caller.reporter()?.player);
        let mut edit = Self { actor, ..Self::by_server(Write::begin(app).await?, id).await? };
        let runner = caller.staff_of(Target::Tournament(id), edit.tournament.header.club_id);
        edit.tournament.require_organiser(&runner, part)?;
        edit.mark_organiser_active().await?;
        Ok(edit)
    }

    /// Locks a tournament for any signed-in player who can see it. Also returns that player, read
    /// under a shared lock.
    pub async fn by_player(
        app: &'a App,
        caller: &Caller,
        id: TournamentId,
        part: &'static str,
    ) -> Result<(Self, Arc<Player>)> {
        let session = caller.signed_in()?;
        let write = Write::begin(app).await?;
        let player =
            account::lock_players_shared(&write, session, []).await?[&session.player].clone();
        Ok((Self::lock_if_visible(write, caller, id, part).await?, player))
    }

    /// Locks a tournament that the caller can see. `write` must already have locked the players
    /// that it needs, because players are always locked before tournaments.
    pub async fn lock_if_visible(
        write: Write<'a>,
        caller: &Caller,
        id: TournamentId,
        part: &'static str,
    ) -> Result<Self> {
        let edit = Self::lock(write, caller, id).await?;
        if edit.tournament.is_visible_to(caller) { Ok(edit) } else { Err(Error::NotFound(part)) }
    }

    /// Locks a tournament and makes the caller the actor of its events. No permission is checked.
    pub async fn lock(write: Write<'a>, caller: &Caller, id: TournamentId) -> Result<Self> {
        Ok(Self { actor: caller.player(), ..Self::by_server(write, id).await? })
    }

    /// Locks a tournament for a change that has no actor, such as one that a deadline causes.
    pub(super) async fn by_server(write: Write<'a>, id: TournamentId) -> Result<Self> {
        let tournament = Tournament::clone(&*aggregate::lock(&write, id).await?);
        Ok(Self::new(write, tournament, None))
    }

    /// Locks a tournament inside a write that someone else will commit.
    pub(super) async fn within_write(write: &'a Write<'a>, id: TournamentId) -> Result<Self> {
        let tournament = Tournament::clone(&*aggregate::lock(write, id).await?);
        Ok(Self::on(WriteRef::Joined(write), tournament, None))
    }

    /// Begins an edit of a tournament whose header `write` has just inserted or locked.
    pub(super) fn new(write: Write<'a>, tournament: Tournament, actor: Option<PlayerId>) -> Self {
        Self::on(WriteRef::Owned(write), tournament, actor)
    }

    fn on(write: WriteRef<'a>, tournament: Tournament, actor: Option<PlayerId>) -> Self {
        let stored = tournament.clone();
        Self {
            write,
            stored,
            tournament,
            touched: BTreeSet::new(),
            replaced: None,
            actor,
            regulars: Regulars::default(),
            facts: Vec::new(),
        }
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

    /// Adds an event in the name of this edit's actor. A use case that always has exactly one event
    /// passes it to `commit` instead.
    pub fn add_event(&mut self, facts: impl Into<Facts>) {
        self.facts.push(Facts { actor: self.actor, ..facts.into() });
    }

    /// Adds an event that has no actor, because it follows automatically from another change.
    pub(super) fn add_automatic_event(&mut self, facts: Facts) {
        self.facts.push(facts);
    }

    /// Adds one more event, and then commits as `finish` does.
    pub async fn commit(mut self, facts: impl Into<Facts>) -> Result<Arc<Tournament>> {
        self.add_event(facts);
        self.finish().await
    }

    /// Works out the consequences of the change, stores everything with its events and their jobs,
    /// commits, and then sends the events to subscribers.
    pub fn finish(self) -> BoxFuture<'a, Result<Arc<Tournament>>> {
        // The future is boxed so that it is compiled once, and not again for each use case.
        Box::pin(self.store_and_commit())
    }

    async fn store_and_commit(mut self) -> Result<Arc<Tournament>> {
        self.drop_stale_notes();
        self.drop_stale_lineups().await?;
        self.mark_begun_stages();
        let affected = self.affected_matches();
        let newly_due = self.newly_due(&affected);
        self.open_lobbies(&affected).await?;
        self.update_stations();
        self.add_progress_events();
        self.raise_revisions(self.facts.iter().filter_map(|facts| facts.r#match).collect());

        let Self { write, mut tournament, stored, touched, facts, .. } = self;
        lfg::reconcile_and_save(&write, &stored, &mut tournament).await?;
        save::stages(&write, &stored, &tournament).await?;
        save::matches(&write, &stored, &tournament, &touched).await?;
        station::store(&write, &stored, &tournament).await?;

        let id = tournament.id();
        let now = write.app.clock.now();
        let status = tournament.status();
        let team_count = tournament.teams.len() as i32;
        let has_started = tournament.draw.is_some();
        let complete = tournament.draw.as_ref().filter(|_| status == Status::Complete);
        let champion =
            complete.and_then(|draw| draw.champion()).map(|seed| tournament.teams[seed].id);
        let header = tournament.header_mut();
        header.status = status;
        header.team_count = team_count;
        header.sequence += facts.len() as i32;
        header.revision += 1;
        header.started_at = has_started.then(|| header.started_at.unwrap_or(now));
        header.ended_at = matches!(status, Status::Complete | Status::Cancelled)
            .then(|| header.ended_at.unwrap_or(now));
        header.first_completed_at =
            header.first_completed_at.or(header.ended_at.filter(|_| status == Status::Complete));
        header.champion_id = champion;
        aggregate::store_header::<Tournament>(&write, &stored.header, header).await?;

        let tournament = Arc::new(tournament);
        let events = event::append(&write, id, &tournament, now, facts).await?;
        let change =
            TournamentChanged { before: stored, after: tournament, events, touched, newly_due };
        write.publish(&change).await?;
        aggregate::announce(&write, change.after.clone(), change.events);
        write.finish().await?;
        Ok(change.after)
    }
}
