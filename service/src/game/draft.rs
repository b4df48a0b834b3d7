//! The changes of one commit to the journal.
//!
//! A command decides first and then calls [`Draft::put`], which works out all that follows: rows,
//! jobs, events and the computer's turn. None of it is seen unless the commit succeeds.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::attendance::Attendance;
use super::hall::Hall;
use super::journal::Entry;
use super::{Game, Kind, News, Status};
use crate::App;
use crate::event::{Event, Shared};
use crate::id::GameId;
use crate::job::Job;

pub(super) struct Draft<'a> {
    pub app: &'a App,
    pub now: DateTime<Utc>,
    pub hall: Hall,
    /// Subscriptions open and close whatever becomes of the commit, so this is no copy.
    pub attendance: &'a mut HashMap<GameId, Attendance>,
    pub entry: Entry,
    pub events: Vec<Event<Game>>,
    /// The games whose subscribers have missed events, and are to catch up.
    pub interrupted: Vec<GameId>,
    /// For the other nodes.
    pub news: Vec<News>,
}

impl Draft<'_> {
    /// Records the new state of a game, and tells its subscribers `news` if there is any.
    pub fn put(&mut self, mut game: Game, news: Option<Kind>) -> Arc<Game> {
        let old = self.hall.games.get(&game.id);
        self.attendance.entry(game.id).or_default().observe(&mut game, self.now);
        game.revision += 1;

        let is_new_status = old.is_none_or(|old| old.status() != game.status());
        if is_new_status {
            self.entry.games.insert(game.id);
            if game.status() == Status::Finished {
                self.entry.jobs.push((Job::SaveGame { game: game.id }, self.now));
            }
        }
        self.entry.add_moves(&game, old.map_or(0, |old| old.moves.len()));
        if let Some((at, _)) = game.deadline(&self.app.timeouts)
            && game.alarm.is_none_or(|alarm| at < alarm)
        {
            game.alarm = Some(at);
            self.entry.jobs.push((Job::GameDeadline { game: game.id, at }, at));
        }

        let game = Arc::new(game);
        if is_new_status && news.is_none() {
            self.share(&game, None);
        }
        self.show(game, news)
    }

    /// The part of that which a copy of another node's game needs too.
    pub fn show(&mut self, game: Arc<Game>, news: Option<Kind>) -> Arc<Game> {
        let is_new_status =
            self.hall.games.get(&game.id).is_none_or(|old| old.status() != game.status());
        self.hall.put(game.clone());
        if let Some(kind) = news {
            self.announce(&game, kind);
        }
        // Those who are still on the last game hear what becomes of its rematch.
        let last = game.offer.rematch_of.filter(|_| is_new_status);
        if let Some(last) = last.and_then(|id| {
            self.hall.games.get(&id).cloned().or_else(|| self.app.games.recent.get(id))
        }) {
            self.announce(&last, Kind::Rematch);
        }
        game
    }

    pub fn announce(&mut self, game: &Arc<Game>, kind: Kind) {
        if kind != Kind::Rematch {
            self.share(game, Some(kind));
        }
        let (sequence, shared) = (game.sequence(), Some(Shared::default()));
        self.events.push(Event {
            sequence,
            at: self.now,
            facts: kind,
            subject: game.clone(),
            shared,
        });
    }

    fn share(&mut self, game: &Game, kind: Option<Kind>) {
        if self.app.cluster.is_some() && game.is_own() {
            self.news.push(News::Changed(Box::new(game.into()), kind));
        }
    }

    /// A game that never began leaves no record.
    pub fn cancel(&mut self, game: Game) -> Arc<Game> {
        self.put(Game { is_cancelled: true, ..game }, Some(Kind::Cancelled))
    }

    /// Takes in a change to who is watching, and says whether the counts have changed. A player's
    /// coming or going is news at once.
    pub fn observe(&mut self, id: GameId) -> bool {
        let Some(old) =
            self.hall.games.get(&id).filter(|game| game.is_open() && game.is_own()).cloned()
        else {
            return false;
        };
        let new = self.put(Game::clone(&old), None);
        if !old.online().eq(new.online()) {
            self.announce(&new, Kind::PresenceChanged);
        }
        old.crowd != new.crowd
    }

    /// After moves have been refused through no fault of the players, time runs from now.
    pub fn restart_countdowns(&mut self) {
        for game in self.hall.clone().own().filter(|game| game.status() == Status::Live) {
            self.hall.put(Arc::new(Game { hosted_since: self.now, ..Game::clone(game) }));
        }
    }

    /// Records and announces a game's crowd.
    pub fn publish_crowd(&mut self, id: GameId) {
        let Some(game) =
            self.hall.games.get(&id).filter(|game| game.is_open() && game.is_own()).cloned()
        else {
            return;
        };
        if let Some(attendance) = self.attendance.get_mut(&id) {
            self.entry
                .spectators
                .extend(attendance.unrecorded.drain(..).map(|player| (id, player)));
        }
        self.entry.games.insert(id);
        self.put(Game::clone(&game), Some(Kind::SpectatorsChanged));
    }
}
