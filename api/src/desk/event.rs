//! The subscription to a poker tournament's events.

use std::sync::Arc;

use async_graphql::{Context, Enum, ID, List, Object, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::desk;
use podium_service::platform::event::Event;

use super::entry::PokerEntry;
use super::{PokerAction, PokerTournament};
use crate::account::Player;
use crate::error::Result;
use crate::scalar::{DateTime, target};
use crate::scope::Scoped;
use crate::subscription::events;

/// What happened in a poker tournament. More kinds may be added.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "desk::Kind")]
enum PokerEventKind {
    /// Nothing: this opens a subscription that has no `afterSequence`.
    Snapshot,
    /// The events after `afterSequence` are no longer kept. This has the present state and the latest sequence.
    Resync,
    /// The tournament was created.
    Created,
    /// Its name, description, start time or visibility changed, or a player was renamed or merged.
    Updated,
    /// `action` was added to its log.
    Action,
    /// The clock came into `level`, by itself or because staff set it.
    LevelStarted,
    /// Staff or the deadline closed registration.
    RegistrationClosed,
    /// It has its winner.
    Completed,
    /// An undo made it run again.
    Reopened,
}

struct PokerEvent {
    event: Arc<Event<desk::PokerTournament>>,
    tournament: PokerTournament,
}

/// Something that happened. Its own facts never change; the objects that it links to show the present.
#[Object]
impl PokerEvent {
    /// Rises by exactly one with each event of the tournament.
    async fn sequence(&self) -> i32 {
        self.event.sequence
    }

    /// What happened.
    async fn kind(&self) -> PokerEventKind {
        self.event.facts.kind.into()
    }

    /// When it was announced.
    async fn occurred_at(&self) -> DateTime {
        DateTime(self.event.at)
    }

    /// The tournament.
    async fn tournament(&self) -> &PokerTournament {
        &self.tournament
    }

    /// For an ACTION.
    async fn action(&self) -> Option<PokerAction> {
        self.tournament.action_at(self.event.facts.action?)
    }

    /// For LEVEL_STARTED, the level's number.
    async fn level(&self) -> Option<i32> {
        self.event.facts.level
    }

    /// The rows of `rankings` that the event changed or added. A row is not listed if only its
    /// `position`, `points` or `playingSeconds` changed. If this is null, read `rankings` again.
    async fn changed_entries(&self) -> Option<List<PokerEntry>> {
        let changed = self.event.facts.changed.as_ref()?;
        Some(changed.iter().filter_map(|&entrant| self.tournament.entry_of(entrant)).collect())
    }

    /// The players whose rows the event changed, and who are no longer in `rankings`.
    async fn removed_players(&self) -> List<Player> {
        let whole = &self.tournament.whole;
        let players = self.event.facts.changed.iter().flatten().map(|&it| whole.player(it));
        players
            .filter(|it| !whole.desk.includes(whole.entrant(it.id)))
            .cloned()
            .map(Player)
            .collect()
    }
}

#[derive(Default)]
pub(crate) struct DeskSubscription;

#[Subscription]
impl DeskSubscription {
    /// Without `afterSequence`, starts with one event that holds the present state and the latest
    /// sequence. With it, starts with the stored events after that one. Then it goes live.
    async fn poker_tournament_updated(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The last sequence that the client has seen, or 0 for all.")]
        after_sequence: Option<i32>,
    ) -> Result<impl Stream<Item = PokerEvent> + use<>> {
        let open = async {
            let id = target(&tournament_id, "poker tournament")?;
            Ok(desk::watch(ctx.app(), ctx.viewer()?, id, after_sequence).await?)
        };
        let app = ctx.app().clone();
        Ok(events(ctx.scope(), open).await?.map(move |event| PokerEvent {
            tournament: PokerTournament::new(&app, event.subject.clone()),
            event,
        }))
    }
}
