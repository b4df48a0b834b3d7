//! Who is connected to a game: which players are online, and how many spectators there are.
//! Subscribers are tracked by id rather than by role, because a spectator of a waiting game may
//! become its second player.
//!
//! Each process knows its own subscribers, and the nodes of a cluster share theirs through Redis.
//! The results, such as who is online, are written to the game like any other change.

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

/// A change that affects only the spectator counts is written at most this often.
const SPECTATOR_COUNT_INTERVAL: TimeDelta = TimeDelta::seconds(1);
/// Each node reports its subscribers to Redis every second. They stop counting as connected if
/// their node sends no report for this long.
const REPORT_LIFETIME_MS: i64 = 6000;
const REDIS_TIMEOUT: Duration = Duration::from_millis(300);

/// A player's id, or for a visitor with no token an id of their connection.
pub(super) type SubscriberId = Uuid;

/// One game's subscribers in this process.
#[derive(Debug, Default)]
pub(super) struct Subscribers {
    /// How many subscriptions each subscriber has open, for example in several tabs.
    pub subscriptions: HashMap<SubscriberId, u32>,
    /// The subscribers who may not have been counted among the game's distinct spectators yet.
    pub arrivals: HashSet<SubscriberId>,
    /// How far the highest number of spectators since the last count is above the number now. This
    /// lets a peak be recorded even if it came and went between two counts.
    pub peak_excess: u32,
    /// Whether anyone has come or gone since the last count.
    pub has_changed: bool,
}

impl Subscribers {
    pub fn arrive(&mut self, subscriber: SubscriberId, game: &Game) {
        let count = self.subscriptions.entry(subscriber).or_insert(0);
        *count += 1;
        if *count > 1 {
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
    /// The subscribers in this process whom the journal has not yet recorded as spectators.
    pub newcomers: Vec<SubscriberId>,
    pub peak_excess: u32,
    /// Whether `present` may be incomplete, because a node is without Redis or Redis has just been
    /// emptied.
    pub is_partial: bool,
    /// Whether the spectator counts have changed, but writing them has been left for a later batch.
    pub is_deferred: bool,
}

impl Connections {
    /// Updates a game's presence and spectator counts. The peak and distinct counts change only
    /// once the game has started.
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

    /// Whether enough time has passed to announce the spectator counts again. A server that is
    /// stopping doesn't wait, because its last counts would be lost.
    pub(super) fn may_announce_counts(&self, app: &App) -> bool {
        self.counted_at.is_none_or(|at| at + SPECTATOR_COUNT_INTERVAL <= app.clock.now())
            || !uptime::takes_moves(app)
    }
}

impl Batch<'_> {
    /// Updates each game from its `Connections`. If only the spectator counts have changed, and
    /// they were announced too recently, the game is left for a later batch.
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

    /// Applies a game's `Connections`, if they were looked up. Every write of a game does this.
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

/// Reports this node's subscribers to Redis, and adds the subscribers that other nodes have
/// reported to each game's `Connections`.
pub(super) async fn sync_with_cluster(
    app: &App,
    connections_by_game: &mut HashMap<GameId, Connections>,
) {
    let Some(cluster) = app.cluster.as_ref().filter(|_| !connections_by_game.is_empty()) else {
        return;
    };
    let now = Clock::system().now().timestamp_millis();
    let mut pipeline = redis::pipe();
    // If this key is new, Redis has been emptied, and the other nodes need a moment to report
    // again.
    pipeline.set_nx(cluster.emptied_key(), now).ignore().get(cluster.emptied_key());
    for (id, connections) in connections_by_game.iter() {
        // Each game has a Redis hash with a field for each node. The value is the time at which the
        // node's report expires, followed by the ids of its subscribers.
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
        || uptime::is_any_node_without_redis(app);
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
