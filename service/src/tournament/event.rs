//! What a tournament's events say, and the jobs that follow from them.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_bracket::MatchIndex;
use serde::{Deserialize, Serialize};

use super::{Status, Team, Tournament, cache};
use crate::event::{Event, Hub, Logged, Subject};
use crate::id::{MatchId, TeamId, TournamentId};
use crate::job::Job;
use crate::notification::Cause;
use crate::{App, Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Never stored: it opens a subscription that does not resume.
    Snapshot,
    Created,
    Updated,
    OrganisersChanged,
    TeamsAdded,
    TeamUpdated,
    RosterChanged,
    TeamCheckedIn,
    TeamCheckedOut,
    TeamRemoved,
    SeedsChanged,
    PlaceClaimed,
    Started,
    StartUndone,
    MatchStarted,
    MatchScored,
    MatchEnded,
    MatchCorrected,
    Completed,
    Reopened,
    Cancelled,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Facts {
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub r#match: Option<MatchId>,
    /// The match's score at that moment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<Scoreline>,
    /// Later matches whose teams changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub affected: Vec<MatchId>,
    /// Those among them whose play was wiped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reset: Vec<MatchId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoreline {
    pub home: u32,
    pub away: u32,
    pub overtimes: u32,
}

impl Facts {
    pub(super) fn about_teams(kind: Kind, teams: impl IntoIterator<Item = TeamId>) -> Self {
        Self { teams: teams.into_iter().collect(), ..kind.into() }
    }
}

impl From<Kind> for Facts {
    fn from(kind: Kind) -> Self {
        Self {
            kind,
            teams: Vec::new(),
            r#match: None,
            score: None,
            affected: Vec::new(),
            reset: Vec::new(),
        }
    }
}

impl Subject for Tournament {
    type Id = TournamentId;
    type Facts = Facts;
}

impl Logged for Tournament {
    fn hub(app: &App) -> &Hub<Self> {
        &app.tournaments.hub
    }

    async fn present(app: &App, id: TournamentId) -> Result<Arc<Self>> {
        cache::present(app, id).await?.ok_or(Error::NotFound("tournament"))
    }

    fn sequence(&self) -> i32 {
        self.header.sequence
    }
}

impl Event<Tournament> {
    /// The matches that it made ready to be played.
    pub(crate) fn ready_matches(&self) -> Vec<MatchIndex> {
        let Some(draw) = &self.subject.draw else { return Vec::new() };
        let mut touched: Vec<MatchIndex> = match self.facts.kind {
            Kind::Started => draw.bracket.matches().map(|(index, _)| index).collect(),
            _ => self.facts.affected.iter().filter_map(|&id| draw.index_of(id)).collect(),
        };
        touched.retain(|&index| self.subject.ready_teams(index).is_some());
        touched
    }
}

/// The jobs that an event causes, each with when it is to run. They are enqueued in its commit.
pub(super) fn jobs_for(
    event: &Event<Tournament>,
    before: &Tournament,
) -> Vec<(Job, DateTime<Utc>)> {
    let (whole, header, tournament) = (&event.subject, &event.subject.header, event.subject.id());
    let notify = |cause, at| (Job::Notify { cause, at }, at);
    let mut jobs = Vec::new();
    // Any event outdates the cached recaps, so the last of each commit has them made again.
    let has_recaps =
        |it: &Tournament| it.header.status == Status::Complete && it.header.recaps_enabled;
    if has_recaps(whole) && event.sequence == header.sequence {
        jobs.push((Job::PrecomputeRecaps { tournament, sequence: event.sequence }, event.at));
        if !has_recaps(before) && whole.teams.iter().any(|(_, team)| team.has_people()) {
            jobs.push(notify(Cause::RecapReady { tournament }, event.at));
        }
    }
    let is_heard =
        |&index: &MatchIndex| whole.ready_teams(index).into_iter().flatten().any(Team::has_people);
    let ready = event.ready_matches().into_iter().filter(is_heard);
    let matches: Vec<MatchId> =
        ready.filter_map(|index| Some(whole.draw.as_ref()?.id(index))).collect();
    if !matches.is_empty() {
        jobs.push(notify(Cause::MatchesReady { tournament, matches }, event.at));
    }
    match (event.facts.kind, header.check_in_opens_at) {
        (Kind::Started, _) if whole.teams.len() < before.teams.len() => {
            jobs.push(notify(Cause::LeftOut { tournament }, event.at));
        }
        (kind, Some(at))
            if kind == Kind::Created || before.header.check_in_opens_at != Some(at) =>
        {
            jobs.push(notify(Cause::CheckInOpen { tournament, at }, at.max(event.at)));
        }
        _ => {}
    }
    jobs
}
