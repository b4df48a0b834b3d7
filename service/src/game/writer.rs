//! The game writer, which is the one task in a process that reads and writes open games. A game is
//! open while it is waiting or live.

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::batch::{Batch, Games};
use super::cache::{CachedGame, GameCache};
use super::model::Slot;
use super::presence::{self, Connections};
use super::request::{Message, Purpose, Request, Response, Scope};
use super::{Game, Kind, countdowns, featured, journal, uptime};
use super::{GameChanged, JournalUnreachable};
use crate::id::GameId;
use crate::platform::cluster::Signal;
use crate::{App, Error, Result};

/// The most requests that share a commit.
const MAX_BATCH_SIZE: usize = 256;
/// The most times that a request is decided on a fresh read when other nodes keep changing its
/// game.
const MAX_ATTEMPTS: usize = 32;
/// How often the writer looks for spectator counts that are due.
const TICK: Duration = Duration::from_millis(250);
/// In a cluster, the writer polls each game that has subscribers once in this many ticks, even if
/// no signal has come. A poll reads the game and reports this node's subscribers to Redis.
const TICKS_PER_POLL: u128 = 4;

pub struct GameWriter {
    app: App,
    receiver: mpsc::UnboundedReceiver<Message>,
    cache: GameCache,
    ticks: u128,
}

impl std::fmt::Debug for GameWriter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("GameWriter").finish_non_exhaustive()
    }
}

impl GameWriter {
    /// Creates the writer. Call this before serving requests, and then [`run`](Self::run) the
    /// writer. `takes_moves` is false in a worker process, which players don't connect to.
    #[crate::boxed]
    pub async fn new(app: &App, takes_moves: bool) -> Result<Self> {
        let receiver = app.games().writer_channel.receiver.lock().take();
        let receiver = receiver.ok_or_else(|| Error::internal("a process has one game writer"))?;
        uptime::begin(app, takes_moves).await?;
        Ok(Self { app: app.clone(), receiver, cache: GameCache::new(), ticks: 0 })
    }

    #[crate::boxed]
    pub async fn run(mut self, stop: CancellationToken) {
        let app = self.app.clone();
        tokio::select! {
            () = self.serve(stop) => {}
            () = uptime::run_heartbeat(&app) => {}
            () = featured::publish_changes(&app) => {}
        }
    }

    async fn serve(&mut self, stop: CancellationToken) {
        let mut ticks = tokio::time::interval(TICK);
        loop {
            let mut messages = Vec::new();
            let mut requests = Vec::new();
            let (is_tick, is_stopping) = tokio::select! {
                biased;
                _ = ticks.tick() => (true, false),
                _ = self.receiver.recv_many(&mut messages, MAX_BATCH_SIZE) => (false, false),
                () = stop.cancelled() => (true, true),
            };
            requests.extend(messages.into_iter().filter_map(|message| self.receive(message)));
            if is_tick {
                requests.extend(self.tick());
            }
            while !requests.is_empty() {
                let later = requests.split_off(requests.len().min(MAX_BATCH_SIZE));
                self.process(std::mem::replace(&mut requests, later)).await;
            }
            if is_stopping {
                return;
            } else if is_tick {
                ticks.reset();
            }
        }
    }

    fn receive(&mut self, message: Message) -> Option<Request> {
        let app = &self.app;
        match message {
            Message::Request(request) => return Some(request),
            Message::Subscribed(game, subscriber) => {
                let cached = self.cache.entry(game.id).or_insert_with(|| CachedGame::new(game));
                return cached.count_subscription(app, subscriber, true);
            }
            Message::Unsubscribed(id, subscriber) => {
                return self.cache.get_mut(&id)?.count_subscription(app, subscriber, false);
            }
            Message::Changed(id) => return Some(self.cache.get(&id)?.refresh(Purpose::Read)),
            Message::LeftJournal(game) => self.cache.get_mut(&game.id)?.update(app, &game),
            Message::CountdownsChanged => {
                let open = self.cache.values().filter(|cached| cached.game.is_open());
                open.for_each(|cached| cached.announce(app, Kind::Snapshot));
            }
            Message::Ping(answer) => _ = answer.send(()),
        }
        None
    }

    /// Evicts idle games from the cache, and returns a refresh request for each game that is due to
    /// be polled or to have its spectator counts written.
    fn tick(&mut self) -> Vec<Request> {
        self.cache.retain(|_, cached| cached.is_worth_keeping());
        self.app.games().writer_channel.cache_size.store(self.cache.len(), Ordering::Relaxed);
        self.ticks += 1;
        let is_due = |cached: &&CachedGame| {
            let is_its_turn =
                cached.game.id.0.as_u128() % TICKS_PER_POLL == self.ticks % TICKS_PER_POLL;
            is_its_turn && self.app.cluster.is_some() && cached.has_subscribers()
                || cached.is_count_due(&self.app)
        };
        self.cache.values().filter(is_due).map(|cached| cached.refresh(Purpose::Change)).collect()
    }

    /// Decides and answers some requests. Moves are first tried on the cached games, which saves a
    /// read. All other requests, and the moves that this doesn't settle, are decided on a fresh
    /// read of the journal.
    async fn process(&mut self, requests: Vec<Request>) {
        let countdowns = countdowns(&self.app);
        let now = self.app.clock.now();
        let mut moves = Vec::new();
        let mut rest = Vec::new();
        let mut cached_games = Games::new();
        for request in requests {
            let cached = request.scope.game.and_then(|id| self.cache.get(&id));
            let can_skip_read = |cached: &&CachedGame| {
                !cached.subscribers.has_changed && !cached.game.is_overdue(&countdowns, now)
            };
            match cached.filter(|_| request.scope.purpose == Purpose::Move).filter(can_skip_read) {
                Some(cached) => {
                    cached_games.insert(cached.game.id, cached.game.clone());
                    moves.push(request);
                }
                None => rest.push(request),
            }
        }
        if !moves.is_empty() {
            rest.extend(self.attempt(moves, cached_games, None).await);
        }
        for _ in 0..MAX_ATTEMPTS {
            rest.retain(|request| request.answer.as_ref().is_none_or(|it| !it.is_closed()));
            if rest.is_empty() {
                return;
            }
            match self.app.journal.within(journal::TIMEOUT, self.read(&rest)).await {
                Ok((stored, connections_by_game)) => {
                    rest = self.attempt(rest, stored, Some(connections_by_game)).await
                }
                Err(error) => return self.refuse(rest, error),
            }
        }
        rest.into_iter().for_each(|it| {
            it.answer(Err(Error::unavailable("other nodes kept changing the game")))
        });
    }

    /// Refuses requests because the journal has failed. Other nodes may still reach the journal, so
    /// if a player is kept waiting on this node, this signals them not to let anyone lose on time.
    fn refuse(&self, requests: Vec<Request>, error: Error) {
        let error = uptime::note_failure(&self.app, error);
        let keeps_a_player_waiting = |Request { scope, .. }: &Request| {
            let cached = scope.game.and_then(|id| self.cache.get(&id));
            scope.purpose == Purpose::Move || cached.is_some_and(CachedGame::has_subscribed_player)
        };
        if requests.iter().any(keeps_a_player_waiting) {
            JournalUnreachable.send(&self.app);
        }
        requests.into_iter().for_each(|request| request.answer(Err(error.clone())));
    }

    /// Reads the games that the requests need. It also looks up who is connected to each open game,
    /// unless no request or deadline depends on that.
    async fn read(&self, requests: &[Request]) -> Result<(Games, HashMap<GameId, Connections>)> {
        let app = &self.app;
        let scopes = || requests.iter().map(|request| &request.scope);
        let slots = scopes().flat_map(|scope| &scope.slots);
        let stored =
            journal::read(app, scopes().filter_map(|it| it.game), slots, &self.cache).await?;

        let countdowns = countdowns(app);
        let now = app.clock.now();
        let can_skip_presence = |scope: &&Scope| {
            let cached = scope.game.and_then(|id| self.cache.get(&id));
            match scope.purpose {
                Purpose::Read => cached.is_some_and(CachedGame::has_subscribers),
                Purpose::Move => cached.is_none_or(|cached| !cached.subscribers.has_changed),
                Purpose::Change => false,
            }
        };
        let (skippable, needed): (Vec<_>, Vec<_>) = scopes().partition(can_skip_presence);
        let ids =
            |scopes: Vec<&Scope>| HashSet::<_>::from_iter(scopes.iter().flat_map(|it| it.game));
        let skipped = &ids(skippable) - &ids(needed);
        let mut connections_by_game: HashMap<_, _> = stored
            .values()
            .filter(|game| {
                game.is_open() && (!skipped.contains(&game.id) || game.is_overdue(&countdowns, now))
            })
            .map(|game| {
                (game.id, self.cache.get(&game.id).map(CachedGame::connections).unwrap_or_default())
            })
            .collect();
        journal::drop_known_spectators(app, &mut connections_by_game).await?;
        presence::sync_with_cluster(app, &mut connections_by_game).await;
        Ok((stored, connections_by_game))
    }

    /// Decides the requests, commits the batch, tells subscribers and answers the callers. Returns
    /// the requests that must be decided again after a fresh read.
    ///
    /// `connections_by_game` is `Some` if `stored` has just been read from the journal, and `None`
    /// if it comes from the cache.
    async fn attempt(
        &mut self,
        mut requests: Vec<Request>,
        stored: Games,
        connections_by_game: Option<HashMap<GameId, Connections>>,
    ) -> Vec<Request> {
        let app = self.app.clone();
        let is_fresh = connections_by_game.is_some();
        let mut batch = Batch::new(&app, stored, connections_by_game.unwrap_or_default());
        batch.update_presence();
        // A game's version rises only once in a batch. Reads therefore go last, so that none sees a
        // half-changed game under its new version number.
        requests.sort_by_key(|request| request.scope.purpose == Purpose::Read);
        let outcomes: Vec<_> = requests.iter().map(|request| decide(request, &mut batch)).collect();
        let conflicts = match app.journal.within(journal::TIMEOUT, journal::write(&batch)).await {
            Ok(conflicts) => conflicts,
            Err(error) => {
                // Reads can still be answered when only writing fails, for example on a full disk.
                let mut unchanged = Batch::new(&app, batch.stored, HashMap::new());
                for read in requests.extract_if(.., |it| it.scope.purpose == Purpose::Read) {
                    let outcome = decide(&read, &mut unchanged);
                    read.answer(outcome);
                }
                self.refuse(requests, error);
                return Vec::new();
            }
        };
        let Some(conflicts) = conflicts else { return requests };
        batch.changed.retain(|id, _| !conflicts.contains(id));
        self.publish(&batch, &requests, &conflicts);

        let mut retries = Vec::new();
        for (request, outcome) in requests.into_iter().zip(outcomes) {
            // A refusal that was based on a cached game may be out of date, because no write has
            // checked the game's version. Such a request is decided again.
            let is_final = match request.scope.game {
                Some(id) if !is_fresh => batch.changed.contains_key(&id),
                Some(id) if conflicts.contains(&id) => false,
                _ => conflicts.is_empty() || request.scope.slots.is_empty(),
            };
            if is_final { request.answer(outcome) } else { retries.push(request) }
        }
        retries
    }

    /// Updates the cache from a committed batch, which tells this node's subscribers, and signals
    /// the changes to the other nodes.
    fn publish(&mut self, batch: &Batch<'_>, requests: &[Request], conflicts: &HashSet<GameId>) {
        let app = &self.app;
        for game in batch.stored.values().chain(batch.changed.values()) {
            self.cache.get_mut(&game.id).into_iter().for_each(|cached| cached.update(app, game));
        }
        for (id, _) in batch
            .connections_by_game
            .iter()
            .filter(|(id, it)| !it.is_deferred && !conflicts.contains(id))
        {
            self.cache.get_mut(id).into_iter().for_each(CachedGame::mark_counted);
        }
        for Scope { purpose, game, .. } in requests.iter().map(|request| &request.scope) {
            let Some(id) = *game else { continue };
            match (batch.changed.get(&id), self.cache.get_mut(&id)) {
                (Some(game), _) if *purpose == Purpose::Move => {
                    self.cache.entry(id).or_insert_with(|| CachedGame::new(game.clone())).used_at =
                        Instant::now();
                }
                (None, Some(cached))
                    if cached.game.is_open() && !batch.stored.contains_key(&id) =>
                {
                    match cached.has_subscribers() {
                        true => cached.look_in_database(app),
                        false => drop(self.cache.remove(&id)),
                    }
                }
                _ => {}
            }
        }

        let is_new_status = |game: &&Arc<Game>| {
            batch.stored.get(&game.id).is_none_or(|old| old.status() != game.status())
        };
        let rematched = || {
            batch.changed.values().filter(is_new_status).filter_map(|game| game.offer.rematch_of)
        };
        let asked = requests.iter().flat_map(|request| request.scope.slots.iter().copied());
        for slot in rematched().map(Slot::Rematch).chain(asked) {
            if let Slot::Rematch(id) = slot
                && let Some(cached) = self.cache.get_mut(&id)
            {
                cached.update_rematch(app, batch.holder(slot));
            }
        }
        if !batch.changed.is_empty() {
            featured::note_change(app);
            if let Some(cluster) = &app.cluster {
                let changed = batch.changed.keys().copied().chain(rematched());
                cluster.send(app, &Vec::from_iter(changed.map(GameChanged)));
            }
        }
    }
}

/// Runs one request's decision. A panic is caught, so that a bug in one request doesn't stop the
/// writer and every game with it.
fn decide(request: &Request, batch: &mut Batch<'_>) -> Response {
    catch_unwind(AssertUnwindSafe(|| (request.decide)(batch)))
        .unwrap_or_else(|_| Err(Error::internal("a request for a game panicked")))
}
