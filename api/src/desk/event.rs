//! The subscription to a poker tournament's events.

use async_graphql::{Context, Enum, ID, SimpleObject, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::desk;

use super::{PokerAction, PokerTournament};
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
    /// Its name, description, start time or visibility changed.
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

/// Something that happened. Its own facts never change; the objects that it links to show the present.
#[derive(SimpleObject)]
struct PokerEvent {
    /// Rises by exactly one with each event of the tournament.
    sequence: i32,
    /// What happened.
    kind: PokerEventKind,
    /// When it was announced.
    occurred_at: DateTime,
    /// The tournament.
    tournament: PokerTournament,
    /// For an ACTION.
    action: Option<PokerAction>,
    /// For LEVEL_STARTED, the level's number.
    level: Option<i32>,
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
        Ok(events(ctx.scope(), open).await?.map(move |event| {
            let tournament = PokerTournament::new(&app, event.subject.clone());
            PokerEvent {
                sequence: event.sequence,
                kind: event.facts.kind.into(),
                occurred_at: DateTime(event.at),
                action: event.facts.action.and_then(|number| tournament.action_at(number)),
                level: event.facts.level,
                tournament,
            }
        }))
    }
}
