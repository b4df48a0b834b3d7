//! The writer's cache of games. It holds the games that have a subscriber in this process, and
//! those that recently had a move in this process.
//!
//! Whenever a newer version of a cached game is written or read, its subscribers are sent events
//! for the difference. A change made by another node therefore reaches them in the same way as a
//! change made by this node.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::GameChanged;
use super::model::Slot;
use super::presence::{Connections, SubscriberId, Subscribers};
use super::request::{self, Message, Purpose, Request};
use super::{Game, Kind, Status, archive};
use crate::App;
use crate::id::GameId;
use crate::platform::event::{Event, Shared};

/// How long a game with no subscriber stays cached after a move, so that the next move needs no
/// read.
const IDLE_LIFETIME: Duration = Duration::from_secs(60);

pub(super) type GameCache = HashMap<GameId, CachedGame>;

pub(super) struct CachedGame {
    pub game: Arc<Game>,
    pub subscribers: Subscribers,
    pub used_at: Instant,
    /// The id and status of the game's rematch, as subscribers were last told of it.
    rematch: Option<(GameId, Status)>,
    /// Whether the game has left the journal, and is being looked for in the database.
    is_missing: bool,
}

impl CachedGame {
    pub fn new(game: Arc<Game>) -> Self {
        let subscribers = Subscribers::default();
        let used_at = Instant::now();
        Self { game, subscribers, used_at, rematch: None, is_missing: false }
    }

    pub fn has_subscribers(&self) -> bool {
        !self.subscribers.subscriptions.is_empty()
    }

    pub fn has_subscribed_player(&self) -> bool {
        self.game
            .players
            .iter()
            .any(|player| self.subscribers.subscriptions.contains_key(&player.id.0))
    }

    pub fn is_worth_keeping(&self) -> bool {
        let is_in_use = self.subscribers.has_changed || self.used_at.elapsed() < IDLE_LIFETIME;
        self.has_subscribers() || is_in_use && self.game.is_open()
    }

    /// Whether the spectators have changed, and enough time has passed to write the counts again.
    pub fn is_count_due(&self, app: &App) -> bool {
        (self.subscribers.has_changed || self.game.counts_changed)
            && self.game.is_open()
            && self.game.may_announce_counts(app)
    }

    /// Records that a subscription has opened (`is_present`) or closed. Returns a request that
    /// writes the change to the journal, unless the change can wait for a later tick.
    pub fn count_subscription(
        &mut self,
        app: &App,
        subscriber: SubscriberId,
        is_present: bool,
    ) -> Option<Request> {
        let had_subscribers = self.has_subscribers();
        let was_due = self.is_count_due(app);
        match is_present {
            true => self.subscribers.arrive(subscriber, &self.game),
            false => self.subscribers.depart(subscriber, &self.game),
        }
        let is_first_or_last = had_subscribers != self.has_subscribers();
        if let Some(cluster) = app.cluster.as_ref().filter(|_| is_first_or_last) {
            cluster.follow(&GameChanged(self.game.id), is_present);
        }
        let is_urgent = is_first_or_last || self.game.has_player(subscriber);
        (is_urgent || !was_due && self.is_count_due(app)).then(|| self.refresh(Purpose::Change))
    }

    /// Returns a request that makes no decision, and only has the writer read the game again. For a
    /// game that has ended, the writer reads its rematch instead.
    pub fn refresh(&self, purpose: Purpose) -> Request {
        let scope = match self.game.is_open() {
            true => purpose.of(Some(self.game.id), []),
            false => purpose.of(None, [Slot::Rematch(self.game.id)]),
        };
        Request { scope, decide: Box::new(|_| Ok(None)), answer: None }
    }

    /// Returns who is connected to the game through this process.
    pub fn connections(&self) -> Connections {
        let Subscribers { subscriptions, arrivals, peak_excess, .. } = &self.subscribers;
        let present = subscriptions.keys().copied().collect();
        let newcomers = arrivals.iter().copied().collect();
        Connections { present, newcomers, peak_excess: *peak_excess, ..Connections::default() }
    }

    /// Records that the journal is now up to date with this process's subscribers.
    pub fn mark_counted(&mut self) {
        self.subscribers.has_changed = false;
        self.subscribers.peak_excess = 0;
        if self.game.started_at.is_some() {
            self.subscribers.arrivals = Default::default();
        }
    }

    /// Replaces the cached game with a new version, and sends subscribers an event for each thing
    /// that has happened in between.
    pub fn update(&mut self, app: &App, new: &Arc<Game>) {
        if new.version == self.game.version {
            return;
        }
        let old = std::mem::replace(&mut self.game, new.clone());
        let has_started = old.started_at.is_none() && new.started_at.is_some();
        if has_started {
            self.publish(app, Kind::Started, 0);
        }
        for sequence in old.sequence() + 1..=new.sequence() {
            let is_move = sequence as usize <= new.moves.len();
            self.publish(app, if is_move { Kind::Moved } else { Kind::Ended }, sequence);
        }
        if new.is_cancelled {
            self.announce(app, Kind::Cancelled);
        }
        if new.is_open() && !has_started && !old.online().eq(new.online()) {
            self.announce(app, Kind::PresenceChanged);
        }
        if new.is_open() && old.counted_at != new.counted_at {
            self.announce(app, Kind::SpectatorsChanged);
        }
    }

    pub fn update_rematch(&mut self, app: &App, rematch: Option<Arc<Game>>) {
        let rematch = rematch.map(|game| (game.id, game.status()));
        if !self.game.is_open() && std::mem::replace(&mut self.rematch, rematch) != rematch {
            self.announce(app, Kind::Rematch);
        }
    }

    /// Finds out what became of an open game that has subscribers but is no longer in the journal.
    /// If the game is in the database, another node has saved it. Otherwise it was cancelled.
    pub fn look_in_database(&mut self, app: &App) {
        if std::mem::replace(&mut self.is_missing, true) {
            return;
        }
        let app = app.clone();
        let last = self.game.clone();
        tokio::spawn(async move {
            let Ok(saved) = app.db.retry_until_up(|| archive::saved(&app, last.id)).await else {
                return app.games().hub.interrupt(last.id);
            };
            let cancelled = || Game { is_cancelled: true, version: i32::MAX, ..Game::clone(&last) };
            request::post(&app, Message::LeftJournal(saved.unwrap_or_else(|| cancelled().into())));
        });
    }

    /// Sends subscribers a transient event, which repeats the game's latest sequence number.
    pub fn announce(&self, app: &App, kind: Kind) {
        self.publish(app, kind, self.game.sequence());
    }

    fn publish(&self, app: &App, facts: Kind, sequence: i32) {
        let subject = self.game.clone();
        let shared = Some(Shared::default());
        let event = Event { sequence, at: app.clock.now(), facts, subject, shared };
        app.games().hub.publish(self.game.id, event);
    }
}
