//! Subscribing to a game. The game's moves serve as its event log, so no events are stored.

use std::sync::Arc;

use futures_util::StreamExt;
use uuid::Uuid;

use super::play::NO_GAME;
use super::presence::SubscriberId;
use super::request::{self, Message};
use super::{Game, Status, find_for, listing};
use crate::id::GameId;
use crate::platform::event::{Audience, Event, Events, Subject};
use crate::{App, Caller, Result};

/// The kinds of event in a game. `Moved` and `Ended` each have a sequence number of their own. The
/// other kinds are transient: they are not stored, and they repeat the latest number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Snapshot,
    Started,
    Moved,
    /// The game has ended for a reason other than a move.
    Ended,
    PresenceChanged,
    SpectatorsChanged,
    Cancelled,
    Rematch,
}

impl Kind {
    /// How much an event of this kind adds to the game's sequence number.
    fn steps(self) -> i32 {
        matches!(self, Self::Moved | Self::Ended).into()
    }
}

impl Subject for Game {
    type Id = GameId;
    type Facts = Kind;
}

/// Tells the writer that a subscription has closed, when this guard is dropped.
struct SubscriptionGuard {
    app: App,
    game: GameId,
    subscriber: SubscriberId,
}

impl Drop for SubscriptionGuard {
    fn drop(&mut self) {
        request::post(&self.app, Message::Unsubscribed(self.game, self.subscriber));
    }
}

/// Yields the numbered events after number `after`, or a snapshot if there are none, and then each
/// event as it happens. While the stream is open, the caller counts as online if they are a player,
/// and as a spectator otherwise.
#[crate::boxed]
pub async fn watch(
    app: &App,
    caller: &Caller,
    id: GameId,
    after: Option<i32>,
) -> Result<Events<Game>> {
    let game = find_for(app, caller, id).await?.ok_or(NO_GAME)?;
    crate::platform::event::check_resumable(after, game.sequence())?;
    let connection = Uuid::from_u64_pair(app.process, caller.connection);
    let subscriber = caller.player().map_or(connection, |player| player.0);
    request::post(app, Message::Subscribed(game, subscriber));
    let guard = SubscriptionGuard { app: app.clone(), game: id, subscriber };

    let app = app.clone();
    let everyone = Audience::public(id.0);
    let mut seen = after;
    let caller = caller.clone();
    let events = async_stream::try_stream! {
        let _guard = guard;
        let mut live = app.games().hub.listen(id);
        // Each pass of this loop catches up by reading the game. That happens at the start, and
        // again whenever the subscriber falls behind.
        'following: loop {
            let game =
                app.journal.retry_until_up(|| find_for(&app, &caller, id)).await?.ok_or(NO_GAME)?;
            for event in since(&app, &game, seen) {
                yield (Arc::new(event), everyone);
            }
            let version = game.is_open().then_some(game.version);
            seen = seen.max(Some(game.sequence()));
            drop(game);
            while let Some(event) = live.next().await {
                if matches!(event.facts, Kind::Rematch | Kind::Snapshot)
                    || version.is_some_and(|known| event.subject.version > known)
                {
                    if seen != Some(event.sequence - event.facts.steps()) {
                        continue 'following;
                    }
                    // The game's tournament may have been made private since the last event.
                    if event.subject.listing.tournament.is_some() {
                        let is_visible = || listing::is_visible(&app, &caller, &event.subject);
                        app.db.retry_until_up(is_visible).await?.then_some(()).ok_or(NO_GAME)?;
                    }
                    let status = event.subject.status();
                    seen = Some(event.sequence);
                    yield (event, everyone);
                    if status == Status::Cancelled {
                        break 'following;
                    }
                }
            }
        }
    };
    Ok(events.boxed())
}

/// Rebuilds the numbered events after number `seen`. Transient events are not stored, so a client
/// that has missed no numbered event gets a snapshot instead.
fn since(app: &App, game: &Arc<Game>, seen: Option<i32>) -> Vec<Event<Game>> {
    let event =
        |sequence, facts, at| Event { sequence, at, facts, subject: game.clone(), shared: None };
    let latest = game.sequence();
    let Some(seen) = seen.filter(|&seen| seen < latest) else {
        return vec![event(latest, Kind::Snapshot, app.clock.now())];
    };
    let stored = |sequence: i32| match game.moves.get(sequence as usize - 1) {
        Some(it) => event(sequence, Kind::Moved, it.at),
        None => {
            event(sequence, Kind::Ended, game.ending.map(|ending| ending.at).unwrap_or_default())
        }
    };
    (seen + 1..=latest).map(stored).collect()
}
