//! Subscriptions to live games.

use std::sync::Arc;

use async_graphql::{Context, Enum, ID, Object, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::game::{self, Kind};
use podium_service::platform::event::Event;

use super::moves::Move;
use super::{FeaturedGames, Game};
use crate::error::Result;
use crate::scalar::{DateTime, target};
use crate::scope::Scoped;
use crate::subscription::events;

/// What happened in a game. More kinds may be added.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "Kind")]
enum GameEventKind {
    /// Nothing: this opens a subscription that has no stored events to catch up on, or follows an outage that has moved the deadlines.
    Snapshot,
    /// The second player joined.
    Started,
    /// `move` was made, and may have ended the game.
    Moved,
    /// The game ended by another cause than a move.
    Ended,
    /// A player came online or went offline, which may start or stop `timeoutAt`.
    PresenceChanged,
    /// The spectator counts changed. This comes at most once a second.
    SpectatorsChanged,
    /// The waiting game was cancelled, was replaced or expired. The subscription completes.
    Cancelled,
    /// A rematch was offered, has begun, or is no more; see `game.rematch`.
    Rematch,
}

struct GameEvent(Arc<Event<game::Game>>);

/// Something that happened in a game.
#[Object]
impl GameEvent {
    /// A move's event has the move's number. An end by any other cause than a move takes the next
    /// number. Passing news (a player joined, presence, spectators) has no move and repeats the
    /// latest number.
    async fn sequence(&self) -> i32 {
        self.0.sequence
    }

    /// What happened.
    async fn kind(&self) -> GameEventKind {
        self.0.facts.into()
    }

    /// When it happened.
    async fn occurred_at(&self) -> DateTime {
        DateTime(self.0.at)
    }

    /// The move that was made.
    async fn r#move(&self) -> Option<Move> {
        Move::new(&self.0.subject, self.0.sequence as usize).filter(|_| self.0.facts == Kind::Moved)
    }

    /// The game at present, which for a stored event may be later than its move.
    async fn game(&self) -> Game {
        Game(self.0.subject.clone())
    }
}

#[derive(Default)]
pub(crate) struct GameSubscription;

#[Subscription]
impl GameSubscription {
    /// Starts like `tournamentUpdated`; the stored events are the moves and the end. While it is
    /// open, a player of the game is online and any other caller is a spectator.
    async fn game_updated(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The game.")] game_id: ID,
        #[graphql(desc = "The last sequence that the client has seen, or 0 for all.")]
        after_sequence: Option<i32>,
    ) -> Result<impl Stream<Item = GameEvent> + use<>> {
        let open = async {
            Ok(game::watch(ctx.app(), ctx.viewer()?, target(&game_id, "game")?, after_sequence)
                .await?)
        };
        Ok(events(ctx.scope(), open).await?.map(GameEvent))
    }

    /// Starts with the present list, and follows its games. Counts as neither spectating nor being online.
    async fn featured_games_updated(
        &self,
        ctx: &Context<'_>,
    ) -> Result<impl Stream<Item = FeaturedGames> + use<>> {
        let open = async { Ok(game::watch_featured(ctx.app())) };
        Ok(events(ctx.scope(), open).await?.map(|event| FeaturedGames(event.subject.clone())))
    }
}
