//! The games that this process serves: those with a subscriber here, and those that took a move here
//! lately. Subscribers hear of the difference whenever a newer version is written or read, so a change
//! by another node reaches them in the same way as one of this node's.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::GameChanged;
use super::model::Slot;
use super::presence::{Sighting, Watcher, Watchers};
use super::request::{self, Message, Purpose, Request};
use super::{Game, Kind, Status, archive};
use crate::App;
use crate::id::GameId;
use crate::platform::event::{Event, Shared};

/// How long a game with no subscriber is kept after a move, which saves the next move a read.
const KEPT: Duration = Duration::from_secs(60);

pub(super) type HeldGames = HashMap<GameId, Held>;

pub(super) struct Held {
    pub game: Arc<Game>,
    pub watchers: Watchers,
    pub used_at: Instant,
    /// What subscribers last heard of its rematch.
    rematch: Option<(GameId, Status)>,
    /// Whether it has left the journal, and is being looked for in the database.
    is_missing: bool,
}

impl Held {
    pub fn new(game: Arc<Game>) -> Self {
        let (watchers, used_at) = (Watchers::default(), Instant::now());
        Self { game, watchers, used_at, rematch: None, is_missing: false }
    }

    pub fn is_watched(&self) -> bool {
        !self.watchers.tabs.is_empty()
    }

    pub fn is_watched_by_a_player(&self) -> bool {
        self.game.players.iter().any(|player| self.watchers.tabs.contains_key(&player.id.0))
    }

    pub fn is_worth_keeping(&self) -> bool {
        let is_in_use = self.watchers.has_changed || self.used_at.elapsed() < KEPT;
        self.is_watched() || is_in_use && self.game.is_open()
    }

    /// Whether the crowd has changed, and may be written now.
    pub fn is_count_due(&self, app: &App) -> bool {
        (self.watchers.has_changed || self.game.counts_changed)
            && self.game.is_open()
            && self.game.may_announce_counts(app)
    }

    /// Counts a subscription in or out, and gives the request to write that if it shouldn't wait.
    pub fn count(&mut self, app: &App, watcher: Watcher, is_present: bool) -> Option<Request> {
        let (was_watched, was_due) = (self.is_watched(), self.is_count_due(app));
        match is_present {
            true => self.watchers.arrive(watcher, &self.game),
            false => self.watchers.depart(watcher, &self.game),
        }
        let is_first_or_last = was_watched != self.is_watched();
        if let Some(cluster) = app.cluster.as_ref().filter(|_| is_first_or_last) {
            cluster.follow(&GameChanged(self.game.id), is_present);
        }
        let is_urgent = is_first_or_last || self.game.has_player(watcher);
        (is_urgent || !was_due && self.is_count_due(app)).then(|| self.refresh(Purpose::Change))
    }

    /// A request that only reads the game again, or once it has ended its rematch.
    pub fn refresh(&self, purpose: Purpose) -> Request {
        let scope = match self.game.is_open() {
            true => purpose.of(Some(self.game.id), []),
            false => purpose.of(None, [Slot::Rematch(self.game.id)]),
        };
        Request { scope, decide: Box::new(|_| Ok(None)), answer: None }
    }

    /// What this process alone knows of who is connected.
    pub fn sighting(&self) -> Sighting {
        let Watchers { tabs, arrivals, surge, .. } = &self.watchers;
        let (present, newcomers) =
            (tabs.keys().copied().collect(), arrivals.iter().copied().collect());
        Sighting { present, newcomers, surge: *surge, ..Sighting::default() }
    }

    /// Notes that the journal now agrees with the last sighting.
    pub fn mark_counted(&mut self) {
        (self.watchers.has_changed, self.watchers.surge) = (false, 0);
        if self.game.started_at.is_some() {
            self.watchers.arrivals = Default::default();
        }
    }

    /// Takes in the game as it is now, and tells subscribers what has happened to it.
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

    /// For a watched, open game that is no longer in the journal. Another node has either saved or cancelled it.
    pub fn look_in_database(&mut self, app: &App) {
        if std::mem::replace(&mut self.is_missing, true) {
            return;
        }
        let (app, last) = (app.clone(), self.game.clone());
        tokio::spawn(async move {
            let Ok(saved) = app.db.retry_until_up(|| archive::saved(&app, last.id)).await else {
                return app.games().hub.interrupt(last.id);
            };
            let cancelled = || Game { is_cancelled: true, version: i32::MAX, ..Game::clone(&last) };
            request::post(&app, Message::Found(saved.unwrap_or_else(|| cancelled().into())));
        });
    }

    /// Sends news that has no number of its own.
    pub fn announce(&self, app: &App, kind: Kind) {
        self.publish(app, kind, self.game.sequence());
    }

    fn publish(&self, app: &App, facts: Kind, sequence: i32) {
        let (subject, shared) = (self.game.clone(), Some(Shared::default()));
        let event = Event { sequence, at: app.clock.now(), facts, subject, shared };
        app.games().hub.publish(self.game.id, event);
    }
}
