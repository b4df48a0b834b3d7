//! The contents of a tournament's events.

use std::sync::Arc;

use podium_bracket::{Forfeit, MatchKey, Play, Side, Tally};
use serde::{Deserialize, Serialize};

use super::Tournament;
use super::store::cache;
use crate::id::{MatchId, PlayerId, StageId, StationId, TeamId, TournamentId};
use crate::platform::event::{Hub, Logged, Subject};
use crate::{App, Error, Result};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The first event of a subscription that is not resuming. It is never stored.
    #[default]
    Snapshot,
    /// Sent in place of events that the first release pruned from the log. It is never stored.
    Resync,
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
    TeamWithdrawn,
    TeamDisqualified,
    TeamReinstated,
    Started,
    StartUndone,
    StageCompleted,
    StageStarted,
    StageStartUndone,
    StageReset,
    RulingChanged,
    TeamsSwapped,
    PointsAdjusted,
    AbsenceChanged,
    StationsChanged,
    MatchAssigned,
    MatchUnassigned,
    MatchCalled,
    LobbyChanged,
    GameStarted,
    ResultProposed,
    ResultDisputed,
    MatchStarted,
    MatchScored,
    MatchEnded,
    MatchCorrected,
    MatchReopened,
    BadgeAwarded,
    BadgeRevoked,
    Completed,
    Reopened,
    Cancelled,
}

/// What one event records. This is stored as JSON, so later releases must still be able to read it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    pub kind: Kind,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<StageId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub station: Option<StationId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#match: Option<MatchId>,
    /// The match's result at the time of the event, or the result that a team proposed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Scoreline>,
    /// Other matches that are new, or whose teams or play changed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub affected: Vec<MatchId>,
    /// The matches in `affected` whose play was wiped.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reset: Vec<MatchId>,
    /// Whether matches were added or deleted, or too many changed to be listed in `affected`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_redrawn: bool,

    // Subscribers are not sent the remaining fields. They are for the audit log and for followers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actor: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous_result: Option<Scoreline>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The organiser who was added or removed, or the player whose badge was awarded or revoked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// The names, at the time, of the settings, teams, stations or badge that the event is about.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
}

/// How a match stood at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoreline {
    Tally(Tally),
    /// A win without a score.
    Winner(Side),
    Forfeit(Forfeit),
}

impl Scoreline {
    pub fn tally(&self) -> Option<&Tally> {
        if let Self::Tally(tally) = self { Some(tally) } else { None }
    }

    pub(super) fn of(play: &Play) -> Option<Self> {
        let unscored = play.forfeit.map(Self::Forfeit).or(play.winner.map(Self::Winner));
        unscored.or_else(|| play.tally.clone().map(Self::Tally))
    }
}

impl Facts {
    pub(crate) fn about_teams(kind: Kind, teams: impl IntoIterator<Item = TeamId>) -> Self {
        Self { teams: teams.into_iter().collect(), ..kind.into() }
    }

    pub(super) fn about_stage(self, tournament: &Tournament, stage: usize) -> Self {
        Self { stage: Some(tournament.stages[stage].id), ..self }
    }

    pub(super) fn about_match(mut self, tournament: &Tournament, key: MatchKey) -> Self {
        let Some(draw) = &tournament.draw else { return self };
        let id = draw.id(key);
        let teams = draw[key].teams().into_iter().flatten();
        self.affected.retain(|&other| other != id);
        Self {
            r#match: Some(id),
            result: Scoreline::of(&draw[key].play),
            names: teams.map(|seed| tournament.teams[seed].name.clone()).collect(),
            ..self.about_stage(tournament, key.stage)
        }
    }
}

impl From<Kind> for Facts {
    fn from(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }
}

impl Subject for Tournament {
    type Id = TournamentId;
    type Facts = Facts;
}

impl Logged for Tournament {
    fn hub(app: &App) -> &Hub<Self> {
        &app.tournaments().hub
    }

    async fn current(app: &App, id: TournamentId) -> Result<Arc<Self>> {
        cache::current(app, id).await?.ok_or(Error::NotFound("tournament"))
    }

    fn sequence(&self) -> i32 {
        self.header.sequence
    }

    fn resync() -> Facts {
        Kind::Resync.into()
    }
}
