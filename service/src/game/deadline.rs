//! When a game runs out of time. Deadlines are calculated from the game's state, and are not
//! stored.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use podium_mancala::Side;
use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::request::{self, Purpose};
use super::{EndReason, Game, Status, strength_of, uptime};
use crate::id::GameId;
use crate::platform::job::{Job, Queue};
use crate::{App, Result};

/// How soon a deadline is checked again if it has passed but could not be enforced.
const RETRY_DELAY: TimeDelta = TimeDelta::seconds(2);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Timeouts {
    /// How long the player to move may be offline while the other is online.
    pub offline: Duration,
    /// How long both players may be offline.
    pub inactive: Duration,
    /// How long a game waits for its second player.
    pub waiting: Duration,
    /// How long the computer waits before it moves, so that the previous move can be seen.
    pub computer_delay: Duration,
}

/// The timeouts, and the earliest moments that they run from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Countdowns {
    pub(super) timeouts: Timeouts,
    /// The end of the last outage.
    pub(super) since: DateTime<Utc>,
    /// The earliest time from which a player counts as offline: the end of the last outage,
    /// including one of Redis. It is `None` while a node is without Redis, because nobody can tell
    /// who is offline.
    pub(super) absence_since: Option<DateTime<Utc>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum DeadlineKind {
    MoveLimit,
    MoverOffline,
    BothOffline,
    WaitedTooLong,
    CreatorOffline,
}

impl Game {
    /// When the player to move will lose, if they are offline and their opponent is online.
    pub fn timeout_at(&self, countdowns: &Countdowns) -> Option<DateTime<Utc>> {
        let absence = self.deadline_of(DeadlineKind::MoverOffline, countdowns)?;
        Some(self.move_deadline_at(countdowns).map_or(absence, |limit| limit.min(absence)))
    }

    /// When the player to move will exceed the game's time limit for a move. The computer has no
    /// limit.
    pub fn move_deadline_at(&self, countdowns: &Countdowns) -> Option<DateTime<Utc>> {
        self.deadline_of(DeadlineKind::MoveLimit, countdowns)
    }

    /// When a waiting game is cancelled.
    pub fn expires_at(&self, countdowns: &Countdowns) -> Option<DateTime<Utc>> {
        self.deadlines(countdowns).map(|(at, _)| at).min().filter(|_| self.started_at.is_none())
    }

    pub(super) fn is_overdue(&self, countdowns: &Countdowns, now: DateTime<Utc>) -> bool {
        self.deadlines(countdowns).any(|(at, _)| at <= now)
    }

    fn deadlines(
        &self,
        countdowns: &Countdowns,
    ) -> impl Iterator<Item = (DateTime<Utc>, DeadlineKind)> {
        use DeadlineKind::*;
        let all = [MoveLimit, MoverOffline, BothOffline, WaitedTooLong, CreatorOffline];
        all.into_iter().filter_map(|kind| Some((self.deadline_of(kind, countdowns)?, kind)))
    }

    fn deadline_of(&self, kind: DeadlineKind, countdowns: &Countdowns) -> Option<DateTime<Utc>> {
        let Countdowns { timeouts, since, absence_since } = *countdowns;
        let turn_began = self.moves.last().map(|last| last.at).or(self.started_at);
        let turn_began = turn_began.unwrap_or(self.created_at).max(since);
        // The last time that a turn began, or either player came or went.
        let quiet_since =
            self.presence.iter().map(|player| player.since).fold(turn_began, Ord::max);
        let absent_for = |timeout: Duration| Some(quiet_since.max(absence_since?) + timeout);
        let is_online = |side: Side| self.is_online(side.index());
        let is_waiting = self.status() == Status::Waiting;
        match (kind, self.turn()) {
            (DeadlineKind::MoveLimit, Some(mover))
                if strength_of(self.players[mover.index()].id).is_none() =>
            {
                Some(turn_began + self.rules.move_limit()?)
            }
            (DeadlineKind::MoverOffline, Some(mover))
                if !is_online(mover) && is_online(mover.other()) =>
            {
                absent_for(timeouts.offline)
            }
            (DeadlineKind::BothOffline, Some(_)) if !Side::BOTH.into_iter().any(is_online) => {
                absent_for(timeouts.inactive)
            }
            (DeadlineKind::WaitedTooLong, _) if is_waiting => {
                Some(self.created_at + timeouts.waiting)
            }
            // A quick match would otherwise pair a stranger with nobody.
            (DeadlineKind::CreatorOffline, _)
                if is_waiting && self.offer.is_quick_match && !self.is_online(0) =>
            {
                absent_for(timeouts.offline)
            }
            _ => None,
        }
    }
}

impl Batch<'_> {
    /// Ends or cancels a game if one of its deadlines has passed. The deadline job may run a second
    /// or two late, so every action on a game calls this first.
    pub fn enforce_deadline(&mut self, id: GameId) {
        let Some(game) = self.get(id) else { return };
        let knows_who_is_online =
            self.connections_by_game.get(&id).is_some_and(|it| !it.is_partial);
        let has_passed = |&(at, kind): &(DateTime<Utc>, DeadlineKind)| {
            at <= self.now
                && (knows_who_is_online
                    || matches!(kind, DeadlineKind::MoveLimit | DeadlineKind::WaitedTooLong))
                && uptime::was_up_until(self.app, at)
        };
        let first = game.deadlines(&self.countdowns).filter(has_passed).min_by_key(|&(at, _)| at);
        let (reason, winner) = match first.map(|(_, kind)| kind) {
            None => return,
            Some(DeadlineKind::WaitedTooLong | DeadlineKind::CreatorOffline) => {
                return drop(self.cancel(&game));
            }
            Some(DeadlineKind::MoveLimit | DeadlineKind::MoverOffline) => {
                (EndReason::Timeout, game.turn().map(Side::other))
            }
            Some(DeadlineKind::BothOffline) => (EndReason::Inactive, None),
        };
        let mut game = Game::clone(&game);
        game.end(reason, winner, self.now);
        self.put(game);
    }

    /// Returns the time for which a new deadline job must be scheduled, or `None` if the game's
    /// current job comes soon enough. An open game always has a job, even with no countdown
    /// running, because the node that its players are connected to may die without reporting that
    /// they have gone.
    pub fn new_deadline_job_time(&self, game: &Game) -> Option<DateTime<Utc>> {
        let at = match game.deadlines(&self.countdowns).map(|(at, _)| at).min() {
            Some(at) if at > self.now => at,
            Some(_) => self.now + RETRY_DELAY,
            None => game.deadline_job_at.unwrap_or(self.now + self.app.games().timeouts.offline),
        };
        (game.is_open() && game.deadline_job_at.is_none_or(|job_at| at < job_at)).then_some(at)
    }
}

/// The job that runs [`check_deadline`].
#[derive(Debug, Serialize, Deserialize)]
pub struct GameDeadline {
    pub game: GameId,
    /// The deadline as it stood when the job was enqueued.
    pub at: DateTime<Utc>,
}

impl Job for GameDeadline {
    const KIND: &'static str = "game_deadline";
    const QUEUE: Queue = Queue::Deadlines;
}

/// Runs the deadline job that was scheduled for `at`. A game has one such job at a time, rather
/// than one for each move, so if the deadline has since moved later, this schedules the next job.
#[crate::boxed]
pub async fn check_deadline(app: &App, id: GameId, at: DateTime<Utc>) -> Result<()> {
    let check = request::run(app, Purpose::Change.of(Some(id), []), move |batch| {
        batch.enforce_deadline(id);
        let game = batch.get(id).filter(|game| game.is_open() && game.deadline_job_at == Some(at));
        Ok(game.map(|game| batch.put(Game { deadline_job_at: None, ..Game::clone(&game) })))
    });
    check.await.map(drop)
}
