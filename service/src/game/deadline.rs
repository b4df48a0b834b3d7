//! When a game runs out of time. Each deadline follows from the game, so none is stored.

use std::sync::atomic::Ordering;
use std::time::Duration;

use chrono::{DateTime, Utc};
use podium_mancala::Side;

use super::draft::Draft;
use super::{EndReason, Game, Kind, Status, host, strength_of};
use crate::id::GameId;
use crate::{App, Result};

#[derive(Debug, Clone, Copy, Default)]
pub struct Timeouts {
    /// How long the player to move may be offline while the other is online.
    pub offline: Duration,
    /// How long both may be offline.
    pub inactive: Duration,
    /// How long a game waits for its second player.
    pub waiting: Duration,
    /// How long the computer leaves its opponent's move on the board.
    pub computer_delay: Duration,
}

impl Game {
    /// When the absent player loses, while that countdown runs.
    pub fn timeout_at(&self, timeouts: &Timeouts) -> Option<DateTime<Utc>> {
        let side = self.turn().filter(|_| !self.is_paused())?;
        let (mover, opponent) = (self.presence[side.index()], self.presence[side.other().index()]);
        let absence = (!mover.is_online && opponent.is_online)
            .then(|| self.quiet_since() + timeouts.offline)?;
        Some(self.move_deadline_at().map_or(absence, |limit| limit.min(absence)))
    }

    /// When the player to move runs out of the game's limit for a move. The computer has none.
    pub fn move_deadline_at(&self) -> Option<DateTime<Utc>> {
        self.turn().filter(|side| {
            !self.is_paused() && strength_of(self.players[side.index()].id).is_none()
        })?;
        Some(self.turn_began() + self.rules.move_limit()?)
    }

    /// When a waiting game is cancelled. A quick match doesn't wait long for a creator who has
    /// gone, or it would pair a stranger with nobody.
    pub fn expires_at(&self, timeouts: &Timeouts) -> Option<DateTime<Utc>> {
        let creator = self.presence[0];
        let abandoned = (self.offer.is_quick_match && !creator.is_online)
            .then(|| creator.since + timeouts.offline);
        let expiry = abandoned.into_iter().chain([self.created_at + timeouts.waiting]).min();
        expiry.filter(|_| self.status() == Status::Waiting)
    }

    fn inactive_at(&self, timeouts: &Timeouts) -> Option<DateTime<Utc>> {
        self.turn()?;
        self.presence
            .iter()
            .all(|player| !player.is_online)
            .then(|| self.quiet_since() + timeouts.inactive)
    }

    fn turn_began(&self) -> DateTime<Utc> {
        let began = self.moves.last().map(|last| last.at).or(self.started_at);
        began.map_or(self.hosted_since, |began| began.max(self.hosted_since))
    }

    /// The last time that a turn began, or either player came or went.
    fn quiet_since(&self) -> DateTime<Utc> {
        self.presence.iter().map(|player| player.since).fold(self.turn_began(), Ord::max)
    }

    /// The next deadline, and what happens at it.
    pub(super) fn deadline(&self, timeouts: &Timeouts) -> Option<(DateTime<Utc>, Lapse)> {
        let deadlines = [
            (self.timeout_at(timeouts), Lapse::Timeout),
            (self.move_deadline_at(), Lapse::Timeout),
            (self.inactive_at(timeouts), Lapse::Inactive),
            (self.expires_at(timeouts), Lapse::Expiry),
        ];
        deadlines.into_iter().filter_map(|(at, lapse)| Some((at?, lapse))).min_by_key(|(at, _)| *at)
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Lapse {
    Timeout,
    Inactive,
    Expiry,
}

impl Draft<'_> {
    /// Carries out a game's deadline if it has passed. A job may come a second or two late, so every
    /// action on a game does this first.
    pub fn enforce_deadline(&mut self, id: GameId) {
        if self.app.games.is_stopping.load(Ordering::Relaxed) {
            return;
        }
        let Some(game) = self.hall.games.get(&id).filter(|game| game.is_own()) else { return };
        let Some((_, lapse)) = game.deadline(&self.app.timeouts).filter(|(at, _)| *at <= self.now)
        else {
            return;
        };
        let mut game = Game::clone(game);
        match lapse {
            Lapse::Expiry => return drop(self.cancel(game)),
            Lapse::Timeout => game.end(EndReason::Timeout, game.turn().map(Side::other), self.now),
            Lapse::Inactive => game.end(EndReason::Inactive, None, self.now),
        }
        self.put(game, Some(Kind::Ended));
    }
}

/// The deadline job that was set for `at`. A game has one such job at a time and not one for each
/// move: if the deadline has moved on since, this sets the next.
#[crate::boxed]
pub async fn check_deadline(app: &App, id: GameId, at: DateTime<Utc>) -> Result<()> {
    // The next start sets every deadline afresh.
    if app.games.is_stopping.load(Ordering::Relaxed) {
        return Ok(());
    }
    host::run(app, move |draft| {
        draft.enforce_deadline(id);
        if let Some(game) =
            draft.hall.games.get(&id).filter(|game| game.is_open() && game.alarm == Some(at))
        {
            draft.put(Game { alarm: None, ..Game::clone(game) }, None);
        }
        Ok(())
    })
    .await
}
