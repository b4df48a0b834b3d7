//! The changes that go into one commit to the journal.
//!
//! A request makes its checks first and then calls [`Batch::put`], which also schedules the jobs
//! that the change needs. Nobody sees any of the changes unless the commit succeeds.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_entity::journal::{receipt, spectator};

use super::model::Slot;
use super::presence::Connections;
use super::{Countdowns, Game, Status, computer, countdowns};
use super::{GameDeadline, SaveGame};
use crate::App;
use crate::id::GameId;
use crate::platform::job::{Job, Scheduled};

pub(super) type Games = HashMap<GameId, Arc<Game>>;

pub(super) struct Batch<'a> {
    pub app: &'a App,
    pub now: DateTime<Utc>,
    pub countdowns: Countdowns,
    /// The games that the requests need, as the journal is believed to have them.
    pub stored: Games,
    /// The games that this batch has changed. They are ordered by id, so that all nodes lock rows
    /// in the same order.
    pub changed: BTreeMap<GameId, Arc<Game>>,
    /// Who is connected to each game. A game is missing if that was not looked up for this batch.
    pub connections_by_game: HashMap<GameId, Connections>,
    pub jobs: Vec<Scheduled>,
    pub spectators: Vec<spectator::Model>,
    pub receipts: Vec<receipt::Model>,
}

impl<'a> Batch<'a> {
    pub fn new(
        app: &'a App,
        stored: Games,
        connections_by_game: HashMap<GameId, Connections>,
    ) -> Self {
        Self {
            app,
            now: app.clock.now(),
            countdowns: countdowns(app),
            stored,
            changed: BTreeMap::new(),
            connections_by_game,
            jobs: Vec::new(),
            spectators: Vec::new(),
            receipts: Vec::new(),
        }
    }

    /// Returns a game with this batch's changes so far, or `None` if it was not read or is
    /// cancelled.
    pub fn get(&self, id: GameId) -> Option<Arc<Game>> {
        self.changed.get(&id).or(self.stored.get(&id)).filter(|game| !game.is_cancelled).cloned()
    }

    /// Returns the game that has a slot. The slot must be in the request's scope, or else its game
    /// may not have been read.
    pub fn holder(&self, slot: Slot) -> Option<Arc<Game>> {
        let unchanged = self.stored.values().filter(|game| !self.changed.contains_key(&game.id));
        self.changed.values().chain(unchanged).find(|it| it.slots().any(|own| own == slot)).cloned()
    }

    /// Records the new state of a game, and schedules any job that it now needs: its save, the
    /// computer's turn, or a check of its deadline.
    pub fn put(&mut self, mut game: Game) -> Arc<Game> {
        let id = game.id;
        let old = self.get(game.id);
        self.apply_connections(&mut game);
        if !self.changed.contains_key(&id) {
            game.version += 1;
        }
        let is_new_status = old.as_ref().is_none_or(|old| old.status() != game.status());
        let shares_a_save = |other: &Arc<Game>| other.save_time() == game.save_time();
        if is_new_status
            && game.status() == Status::Finished
            && (game.save_time().is_none() || !self.changed.values().any(shares_a_save))
        {
            self.jobs.push(SaveGame { game: id }.at(self.now));
        }
        if is_new_status || old.is_some_and(|old| old.sequence() != game.sequence()) {
            self.jobs.extend(computer::job_for(self.app, &game));
        }
        if let Some(at) = self.new_deadline_job_time(&game) {
            game.deadline_job_at = Some(at);
            self.jobs.push(GameDeadline { game: id, at }.at(at));
        }
        let game = Arc::new(game);
        self.changed.insert(id, game.clone());
        game
    }

    /// Cancels a game that never began. No record of the game is kept.
    pub fn cancel(&mut self, game: &Game) -> Arc<Game> {
        self.put(Game { is_cancelled: true, ..game.clone() })
    }
}
