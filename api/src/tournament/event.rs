//! The subscription to a tournament's events.

use std::sync::Arc;

use async_graphql::{Context, Enum, ID, List, Object, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::id::MatchId;
use podium_service::platform::event::Event;
use podium_service::tournament::{self, Scoreline};

use super::enums::MatchForfeit;
use super::score::Score;
use super::{Match, Stage, Station, Team, Tournament};
use crate::error::Result;
use crate::scalar::{DateTime, target};
use crate::scope::Scoped;
use crate::subscription::events;

/// What happened in a tournament. More kinds may be added.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "tournament::Kind")]
enum TournamentEventKind {
    /// Nothing: this opens a subscription that has no `afterSequence`.
    Snapshot,
    /// The events after `afterSequence` are no longer kept. This has the present state and the latest sequence.
    Resync,
    /// The tournament was created.
    Created,
    /// Its settings changed.
    Updated,
    /// An organiser was added or removed.
    OrganisersChanged,
    /// `teams` were added.
    TeamsAdded,
    /// The name, avatar or typed-in names of the team in `teams` changed.
    TeamUpdated,
    /// A player joined or left the team in `teams`, or has another role.
    RosterChanged,
    /// The team in `teams` checked in.
    TeamCheckedIn,
    /// It took that back.
    TeamCheckedOut,
    /// A team was removed or absorbed, or teams were left out at the start.
    TeamRemoved,
    /// The teams were reordered or shuffled.
    SeedsChanged,
    /// A player claimed a place on the team in `teams`.
    PlaceClaimed,
    /// The team in `teams` withdrew, and forfeited `affectedMatches`.
    TeamWithdrawn,
    /// The same, for a team that was disqualified.
    TeamDisqualified,
    /// Either was undone.
    TeamReinstated,
    /// The first stage was drawn.
    Started,
    /// It went back to registration, and its matches are gone.
    StartUndone,
    /// The event before this one decided `stage`, and the next has its seeding.
    StageCompleted,
    /// `stage`, which is not the first, was drawn.
    StageStarted,
    /// It went back to its seeding.
    StageStartUndone,
    /// `stage` was drawn again, without its play.
    StageReset,
    /// `teams` are the new ruling of `stage`.
    RulingChanged,
    /// The two `teams` traded places in `stage`.
    TeamsSwapped,
    /// The team in `teams` was given points in the table of `stage`, or lost some.
    PointsAdjusted,
    /// The team in `teams` is to sit out a round of `stage`, or to play it after all.
    AbsenceChanged,
    /// Stations were added, or `station` was renamed or removed, or has `match` in its queue.
    StationsChanged,
    /// `match` went on `station`. It leaves with no event of its own when it ends or its teams change.
    MatchAssigned,
    /// An organiser took `match` off `station`, or out of its queue.
    MatchUnassigned,
    /// The teams of `match` were called to `station`.
    MatchCalled,
    /// The lobby of `match` changed: who is ready, or its deadline.
    LobbyChanged,
    /// `match` has a new `liveGame`.
    GameStarted,
    /// The team in `teams` proposed `score` for `match`.
    ResultProposed,
    /// The team in `teams` disputed that.
    ResultDisputed,
    /// `match` started.
    MatchStarted,
    /// `match` has a new running score.
    MatchScored,
    /// `match` has its result: `score` or `forfeit`.
    MatchEnded,
    /// The result of `match` was corrected.
    MatchCorrected,
    /// `match` lost its play, or its forfeit.
    MatchReopened,
    /// An organiser gave a player a badge.
    BadgeAwarded,
    /// They took it back.
    BadgeRevoked,
    /// The event before this one decided the last match.
    Completed,
    /// The event before this one left something to play.
    Reopened,
    /// An organiser cancelled it.
    Cancelled,
}

pub(super) struct TournamentEvent(pub Arc<Event<tournament::Tournament>>);

impl TournamentEvent {
    fn find(&self, id: &MatchId) -> Option<Match> {
        Match::by_id(&self.0.subject, *id)
    }
}

/// Something that happened. Its own facts never change; the objects that it links to show the
/// present, and those that no longer exist are left out.
#[Object]
impl TournamentEvent {
    /// Rises by exactly one with each event of the tournament.
    async fn sequence(&self) -> i32 {
        self.0.sequence
    }

    /// What happened.
    async fn kind(&self) -> TournamentEventKind {
        self.0.facts.kind.into()
    }

    /// When it happened.
    async fn occurred_at(&self) -> DateTime {
        DateTime(self.0.at)
    }

    /// The tournament.
    async fn tournament(&self) -> Tournament {
        self.0.subject.clone().into()
    }

    /// The match that changed; every reported result has such an event.
    async fn r#match(&self) -> Option<Match> {
        self.find(self.0.facts.r#match.as_ref()?)
    }

    /// The score of `match` as this event left it.
    async fn score(&self) -> Option<Score> {
        Score::of(self.0.facts.result.as_ref())
    }

    /// The scores of its games at that moment.
    async fn games(&self) -> List<Score> {
        Score::games(self.0.facts.result.as_ref().and_then(Scoreline::tally))
    }

    /// Who had forfeited `match`.
    async fn forfeit(&self) -> Option<MatchForfeit> {
        MatchForfeit::of(self.0.facts.result.as_ref())
    }

    /// The stage that it is about, or that of `match`.
    async fn stage(&self) -> Option<Stage> {
        Some(Stage::new(&self.0.subject, self.0.subject.stage_index(self.0.facts.stage?)?))
    }

    /// The station that it is about.
    async fn station(&self) -> Option<Station> {
        Some(Station::new(&self.0.subject, self.0.subject.station_index(self.0.facts.station?)?))
    }

    /// Whether matches came or went, as when a Swiss round is paired, or more than 512 changed. A
    /// client then reads them all again.
    async fn is_redrawn(&self) -> bool {
        self.0.facts.is_redrawn
    }

    /// The other matches that changed. With `match` they are all that a client must redraw, unless `isRedrawn`.
    async fn affected_matches(&self) -> List<Match> {
        self.0.facts.affected.iter().filter_map(|id| self.find(id)).collect()
    }

    /// Those among them whose play a correction wiped.
    async fn reset_matches(&self) -> List<Match> {
        self.0.facts.reset.iter().filter_map(|id| self.find(id)).collect()
    }

    /// The teams that were added or changed.
    async fn teams(&self) -> List<Team> {
        let whole = &self.0.subject;
        self.0
            .facts
            .teams
            .iter()
            .filter_map(|&id| Some(Team::new(whole, whole.teams.seed_of(id)?)))
            .collect()
    }
}

#[derive(Default)]
pub(crate) struct TournamentSubscription;

#[Subscription]
impl TournamentSubscription {
    /// Without `afterSequence`, starts with one event that holds the present state and the latest
    /// sequence. With it, starts with the stored events after that one. Then it goes live.
    async fn tournament_updated(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "The last sequence that the client has seen, or 0 for all.")]
        after_sequence: Option<i32>,
    ) -> Result<impl Stream<Item = TournamentEvent> + use<>> {
        let open = async {
            let id = target(&tournament_id, "tournament")?;
            Ok(tournament::watch(ctx.app(), ctx.viewer()?, id, after_sequence).await?)
        };
        Ok(events(ctx.scope(), open).await?.map(TournamentEvent))
    }
}
