//! Following a tournament live.

use std::sync::Arc;

use async_graphql::{Context, Enum, ID, Object, SimpleObject, Subscription};
use futures_util::{Stream, StreamExt};
use podium_bracket::MAX_TEAMS;
use podium_service::event::Event;
use podium_service::id::MatchId;
use podium_service::tournament;

use super::{Match, Team, Tournament};
use crate::engine::events;
use crate::error::Result;
use crate::scalar::{DateTime, target};
use crate::schema::list_size;
use crate::scope::Scoped;

/// A correction at the start of the largest bracket reaches fewer matches than this.
const MAX_AFFECTED: usize = 128;

/// What happened in a tournament. More kinds may be added.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "tournament::Kind")]
enum TournamentEventKind {
    /// Nothing: this opens a subscription that has no `afterSequence`.
    Snapshot,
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
    /// The bracket was drawn.
    Started,
    /// It went back to registration, and its matches are gone.
    StartUndone,
    /// `match` started.
    MatchStarted,
    /// `match` has a new running score.
    MatchScored,
    /// `match` has its result.
    MatchEnded,
    /// The result of `match` was corrected.
    MatchCorrected,
    /// The event before this one decided the last match.
    Completed,
    /// The correction before this one left a match to play.
    Reopened,
    /// An organiser cancelled it.
    Cancelled,
}

/// A match's score at one moment.
#[derive(SimpleObject)]
struct Score {
    /// The home team's points.
    home: u32,
    /// The away team's points.
    away: u32,
    /// Periods of overtime.
    overtimes: u32,
}

struct TournamentEvent(Arc<Event<tournament::Tournament>>);

impl TournamentEvent {
    fn find(&self, id: &MatchId) -> Option<Match> {
        Match::new(&self.0.subject, self.0.subject.draw.as_ref()?.index_of(*id)?)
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
        self.0.facts.score.map(|it| Score { home: it.home, away: it.away, overtimes: it.overtimes })
    }

    /// The later matches whose teams changed. With `match`, they are all that a client must redraw.
    #[graphql(directive = list_size::apply(MAX_AFFECTED))]
    async fn affected_matches(&self) -> Vec<Match> {
        self.0.facts.affected.iter().filter_map(|id| self.find(id)).collect()
    }

    /// Those among them whose play a correction wiped.
    #[graphql(directive = list_size::apply(MAX_AFFECTED))]
    async fn reset_matches(&self) -> Vec<Match> {
        self.0.facts.reset.iter().filter_map(|id| self.find(id)).collect()
    }

    /// The teams that were added or changed.
    #[graphql(directive = list_size::apply(MAX_TEAMS))]
    async fn teams(&self) -> Vec<Team> {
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
