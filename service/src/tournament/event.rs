//! What a tournament's events say, and the jobs that follow from them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Status, Tournament, cache};
use crate::event::{Event, Hub, Logged, Subject};
use crate::id::{MatchId, TeamId, TournamentId};
use crate::job::Job;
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

/// The jobs that an event causes. They are enqueued in its commit.
pub(super) fn jobs_for(event: &Event<Tournament>) -> Vec<Job> {
    let header = &event.subject.header;
    let mut jobs = Vec::new();
    // Any event outdates the cached recaps, so the last of each commit has them made again.
    if header.status == Status::Complete
        && header.recaps_enabled
        && event.sequence == header.sequence
    {
        jobs.push(Job::PrecomputeRecaps { tournament: header.id, sequence: event.sequence });
    }
    jobs
}
