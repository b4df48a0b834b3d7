//! Who has a game open. It goes by identity, because someone who watches a waiting game may become
//! its second player.
//!
//! Each process knows its own subscribers, and the nodes of a cluster share theirs through Redis. What
//! follows from that, such as who is online, is written to the game like any other change.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::journal::spectator;
use redis::from_redis_value;
use uuid::Uuid;

use super::batch::Batch;
use super::model::Presence;
use super::{Game, uptime};
use crate::id::{GameId, PlayerId};
use crate::{App, Clock};

/// A change to the spectators alone is written at most this often.
const SPECTATOR_COUNT_INTERVAL: TimeDelta = TimeDelta::seconds(1);
/// A node reports its watchers each second, and they stop counting if it is silent for this long.
const REPORT_LIFETIME_MS: i64 = 6000;
const REDIS_TIMEOUT: Duration = Duration::from_millis(300);

/// A player's id, or for a visitor with no token an id of their connection.
pub(super) type SubscriberId = Uuid;

/// One game's subscribers in this process.
#[derive(Debug, Default)]
pub(super) struct Subscribers {
    /// How many subscriptions each has open.
    pub subscriptions: HashMap<SubscriberId, u32>,
    /// Those who may not be among the game's distinct spectators yet.
    pub arrivals: HashSet<SubscriberId>,
    /// How many more spectators there have been at once since the last count than there are now.
    pub peak_excess: u32,
    /// Whether anyone has come or gone since the last count.
    pub has_changed: bool,
}

impl Subscribers {
    pub fn arrive(&mut self, subscriber: SubscriberId, game: &Game) {
        if *self
            .subscriptions
            .entry(subscriber)
            .and_modify(|subscriptions| *subscriptions += 1)
            .or_insert(1)
            > 1
        {
            return;
        }
        self.has_changed = true;
        if game.is_open() && !game.has_player(subscriber) {
            self.arrivals.insert(subscriber);
            self.peak_excess = self.peak_excess.saturating_sub(1);
        }
    }

    pub fn depart(&mut self, subscriber: SubscriberId, game: &Game) {
        if let Some(subscriptions @ 2..) = self.subscriptions.get_mut(&subscriber) {
            return *subscriptions -= 1;
        }
        self.subscriptions.remove(&subscriber);
        self.has_changed = true;
        if game.started_at.is_none() {
            self.arrivals.remove(&subscriber);
        } else if !game.has_player(subscriber) {
            self.peak_excess += 1;
        }
    }
}

/// Who is connected to a game, on any node.
#[derive(Debug, Default)]
pub(super) struct Connections {
    pub present: HashSet<SubscriberId>,
    /// Those in this process whom the journal has no record of.
    pub newcomers: Vec<SubscriberId>,
    pub peak_excess: u32,
    /// Whether others may be connected too, because a node is without Redis or Redis has just been emptied.
    pub is_partial: bool,
    /// Whether it changes the crowd, and that has to wait for a later write.
    pub is_deferred: bool,
}

impl Connections {
    /// Brings a game's presence and crowd up to date. Peak and distinct count once it has started.
    fn apply(&self, game: &mut Game, now: DateTime<Utc>) {
        let mut present = self.present.len() as u32;
        for (player, presence) in game.players.iter().zip(&mut game.presence) {
            let is_online = self.present.contains(&player.id.0);
            present -= u32::from(is_online);
            if is_online != presence.is_online && (is_online || !self.is_partial) {
                *presence = Presence { is_online, since: now };
            }
        }
        let mut spectator_counts = game.spectator_counts;
        spectator_counts.present =
            if self.is_partial { present.max(spectator_counts.present) } else { present };
        if game.started_at.is_some() {
            spectator_counts.distinct +=
                self.newcomers.iter().filter(|&&it| !game.has_player(it)).count() as u32;
            spectator_counts.peak = spectator_counts
                .peak
                .max((present + self.peak_excess).min(spectator_counts.distinct));
        }
        game.counts_changed |= spectator_counts != game.spectator_counts;
        game.spectator_counts = spectator_counts;
    }
}

impl Game {
    pub(super) fn has_player(&self, subscriber: SubscriberId) -> bool {
        self.side_of(PlayerId(subscriber)).is_some()
    }

    /// A server that is stopping doesn't wait, or its last counts would be lost.
    pub(super) fn may_announce_counts(&self, app: &App) -> bool {
        self.counted_at.is_none_or(|at| at + SPECTATOR_COUNT_INTERVAL <= app.clock.now())
            || !uptime::takes_moves(app)
    }
}

impl Batch<'_> {
    /// Writes what has been sighted of each game, unless only its crowd has changed and it is too soon.
    pub fn update_presence(&mut self) {
        for id in Vec::from_iter(self.connections_by_game.keys().copied()) {
            let (Some(old), Some(connections)) =
                (self.get(id), self.connections_by_game.get_mut(&id))
            else {
                continue;
            };
            let mut seen = Game::clone(&old);
            connections.apply(&mut seen, self.now);
            connections.is_deferred = seen.spectator_counts != old.spectator_counts;
            let is_count_due = seen.counts_changed && seen.may_announce_counts(self.app);
            if is_count_due {
                seen = Game::clone(&old);
                self.apply_connections(&mut seen);
                self.put(Game { counted_at: Some(self.now), counts_changed: false, ..seen });
            } else if seen.presence != old.presence || self.new_deadline_job_time(&seen).is_some() {
                self.put(Game::clone(&old));
            }
        }
    }

    /// Any write of a game carries what has been sighted of it.
    pub fn apply_connections(&mut self, game: &mut Game) {
        if let Some(connections) = self.connections_by_game.get_mut(&game.id) {
            connections.apply(game, self.now);
            connections.is_deferred = false;
            if game.started_at.is_some() {
                let row = |player_id| spectator::Model { game_id: game.id, player_id };
                self.spectators.extend(connections.newcomers.drain(..).map(row));
            }
        }
        if !game.is_open() {
            game.spectator_counts.present = 0;
        }
    }
}

/// Reports this node's watchers of these games, and adds those that the others have reported.
pub(super) async fn sync_with_cluster(
    app: &App,
    connections_by_game: &mut HashMap<GameId, Connections>,
) {
    let Some(cluster) = app.cluster.as_ref().filter(|_| !connections_by_game.is_empty()) else {
        return;
    };
    let now = Clock::system().now().timestamp_millis();
    let mut pipeline = redis::pipe();
    // If this key is new, Redis has been emptied, and the other nodes need a moment to report again.
    pipeline.set_nx(cluster.emptied_key(), now).ignore().get(cluster.emptied_key());
    for (id, connections) in connections_by_game.iter() {
        // A game's hash has a field for each node: when its report expires, and then its watchers.
        let key = format!("{}:watchers:{id}", cluster.prefix);
        if connections.present.is_empty() {
            pipeline.hdel(&key, app.process).ignore();
        } else {
            let mut report = (now + REPORT_LIFETIME_MS).to_be_bytes().to_vec();
            report.extend(connections.present.iter().flat_map(Uuid::as_bytes));
            pipeline.hset(&key, app.process, report).ignore();
            pipeline.pexpire(&key, REPORT_LIFETIME_MS).ignore();
        }
        pipeline.hvals(&key);
    }
    let ask = async { pipeline.query_async::<Vec<redis::Value>>(&mut cluster.redis()?).await.ok() };
    let answers = tokio::time::timeout(REDIS_TIMEOUT, ask).await.ok().flatten();
    let mut answers = answers.into_iter().flatten();
    let emptied_at: Option<i64> = answers.next().and_then(|it| from_redis_value(it).ok());
    let is_partial = emptied_at.is_none_or(|at| now < at + REPORT_LIFETIME_MS / 2)
        || uptime::is_redis_missed(app);
    for connections in connections_by_game.values_mut() {
        connections.is_partial = is_partial;
        let reports: Option<Vec<Vec<u8>>> = answers.next().and_then(|it| from_redis_value(it).ok());
        for report in reports.unwrap_or_default() {
            if let Some((expiry, subscribers)) = report.split_first_chunk()
                && i64::from_be_bytes(*expiry) > now
            {
                connections
                    .present
                    .extend(subscribers.as_chunks().0.iter().copied().map(Uuid::from_bytes));
            }
        }
    }
}
