//! The one task in a process that reads and writes open games.

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::batch::{Batch, Games};
use super::cache::{Held, HeldGames};
use super::model::Slot;
use super::presence::{self, Sighting};
use super::request::{Message, Outcome, Purpose, Request, Scope};
use super::{Game, Kind, countdowns, featured, journal, uptime};
use super::{GameChanged, JournalUnreachable};
use crate::id::GameId;
use crate::platform::cluster::Signal;
use crate::{App, Error, Result};

/// The most requests that share a commit.
const BATCH: usize = 256;
/// How often a request is decided again because another node got there first.
const MAX_ATTEMPTS: usize = 32;
/// How often the writer looks for spectator counts that are due.
const TICK: Duration = Duration::from_millis(250);
/// In a cluster it reads each watched game and reports its watchers once in this many ticks, woken or not.
const TICKS_PER_POLL: u128 = 4;

pub struct GameWriter {
    app: App,
    inbox: mpsc::UnboundedReceiver<Message>,
    held: HeldGames,
    ticks: u128,
}

impl std::fmt::Debug for GameWriter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("GameWriter").finish_non_exhaustive()
    }
}

impl GameWriter {
    /// Do this before serving, and then [`run`](Self::run) it. A worker process takes no moves.
    #[crate::boxed]
    pub async fn new(app: &App, takes_moves: bool) -> Result<Self> {
        let inbox = app.games().inbox.receiver.lock().take();
        let inbox = inbox.ok_or_else(|| Error::internal("a process has one game writer"))?;
        uptime::begin(app, takes_moves).await?;
        Ok(Self { app: app.clone(), inbox, held: HeldGames::new(), ticks: 0 })
    }

    #[crate::boxed]
    pub async fn run(mut self, stop: CancellationToken) {
        let app = self.app.clone();
        tokio::select! {
            () = self.serve(stop) => {}
            () = uptime::keep(&app) => {}
            () = featured::keep(&app) => {}
        }
    }

    async fn serve(&mut self, stop: CancellationToken) {
        let mut ticks = tokio::time::interval(TICK);
        loop {
            let (mut messages, mut requests) = (Vec::new(), Vec::new());
            let (is_tick, is_last) = tokio::select! {
                biased;
                _ = ticks.tick() => (true, false),
                _ = self.inbox.recv_many(&mut messages, BATCH) => (false, false),
                () = stop.cancelled() => (true, true),
            };
            requests.extend(messages.into_iter().filter_map(|message| self.receive(message)));
            if is_tick {
                requests.extend(self.tick());
            }
            while !requests.is_empty() {
                let later = requests.split_off(requests.len().min(BATCH));
                self.carry_out(std::mem::replace(&mut requests, later)).await;
            }
            if is_last {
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
            Message::Arrive(game, watcher) => {
                let held = self.held.entry(game.id).or_insert_with(|| Held::new(game));
                return held.count(app, watcher, true);
            }
            Message::Depart(id, who) => return self.held.get_mut(&id)?.count(app, who, false),
            Message::Wake(id) => return Some(self.held.get(&id)?.refresh(Purpose::Read)),
            Message::Found(game) => self.held.get_mut(&game.id)?.update(app, &game),
            Message::CountdownsChanged => {
                let open = self.held.values().filter(|held| held.game.is_open());
                open.for_each(|held| held.announce(app, Kind::Snapshot));
            }
            Message::Ping(answer) => _ = answer.send(()),
        }
        None
    }

    fn tick(&mut self) -> Vec<Request> {
        self.held.retain(|_, held| held.is_worth_keeping());
        self.app.games().inbox.held.store(self.held.len(), Ordering::Relaxed);
        self.ticks += 1;
        let is_due = |held: &&Held| {
            let is_its_turn =
                held.game.id.0.as_u128() % TICKS_PER_POLL == self.ticks % TICKS_PER_POLL;
            is_its_turn && self.app.cluster.is_some() && held.is_watched()
                || held.is_count_due(&self.app)
        };
        self.held.values().filter(is_due).map(|held| held.refresh(Purpose::Change)).collect()
    }

    async fn carry_out(&mut self, requests: Vec<Request>) {
        let (countdowns, now) = (countdowns(&self.app), self.app.clock.now());
        let (mut moves, mut rest, mut known) = (Vec::new(), Vec::new(), Games::new());
        for request in requests {
            let held = request.scope.game.and_then(|id| self.held.get(&id));
            let is_simple = |held: &&Held| {
                !held.watchers.has_changed && !held.game.is_overdue(&countdowns, now)
            };
            match held.filter(|_| request.scope.purpose == Purpose::Move).filter(is_simple) {
                Some(held) => {
                    known.insert(held.game.id, held.game.clone());
                    moves.push(request);
                }
                None => rest.push(request),
            }
        }
        if !moves.is_empty() {
            rest.extend(self.attempt(moves, known, None).await);
        }
        for _ in 0..MAX_ATTEMPTS {
            rest.retain(|request| request.answer.as_ref().is_none_or(|it| !it.is_closed()));
            if rest.is_empty() {
                return;
            }
            match self.app.journal.within(journal::TIMEOUT, self.read(&rest)).await {
                Ok((stored, sightings)) => rest = self.attempt(rest, stored, Some(sightings)).await,
                Err(error) => return self.refuse(rest, error),
            }
        }
        rest.into_iter().for_each(|it| {
            it.answer(Err(Error::unavailable("other nodes kept changing the game")))
        });
    }

    /// For when the journal has failed. The other nodes may still reach it, so if a player is kept waiting
    /// here, they are told not to let anyone lose on time.
    fn refuse(&self, requests: Vec<Request>, error: Error) {
        let error = uptime::note_failure(&self.app, error);
        let keeps_a_player_waiting = |Request { scope, .. }: &Request| {
            let held = scope.game.and_then(|id| self.held.get(&id));
            scope.purpose == Purpose::Move || held.is_some_and(Held::is_watched_by_a_player)
        };
        if requests.iter().any(keeps_a_player_waiting) {
            JournalUnreachable.send(&self.app);
        }
        requests.into_iter().for_each(|request| request.answer(Err(error.clone())));
    }

    /// The games that these requests need, and who is connected to them wherever that may matter.
    async fn read(&self, requests: &[Request]) -> Result<(Games, HashMap<GameId, Sighting>)> {
        let (app, scopes) = (&self.app, || requests.iter().map(|request| &request.scope));
        let slots = scopes().flat_map(|scope| &scope.slots);
        let stored =
            journal::read(app, scopes().filter_map(|it| it.game), slots, &self.held).await?;

        let (countdowns, now) = (countdowns(app), app.clock.now());
        let is_known = |scope: &&Scope| {
            let held = scope.game.and_then(|id| self.held.get(&id));
            match scope.purpose {
                Purpose::Read => held.is_some_and(Held::is_watched),
                Purpose::Move => held.is_none_or(|held| !held.watchers.has_changed),
                Purpose::Change => false,
            }
        };
        let (known, unknown): (Vec<_>, Vec<_>) = scopes().partition(is_known);
        let ids =
            |scopes: Vec<&Scope>| HashSet::<_>::from_iter(scopes.iter().flat_map(|it| it.game));
        let skipped = &ids(known) - &ids(unknown);
        let mut sightings: HashMap<_, _> = stored
            .values()
            .filter(|game| {
                game.is_open() && (!skipped.contains(&game.id) || game.is_overdue(&countdowns, now))
            })
            .map(|game| (game.id, self.held.get(&game.id).map(Held::sighting).unwrap_or_default()))
            .collect();
        journal::drop_known_spectators(app, &mut sightings).await?;
        presence::exchange(app, &mut sightings).await;
        Ok((stored, sightings))
    }

    /// Decides, commits, tells subscribers and answers. It gives back the requests that must be decided
    /// again on a new read. There are `sightings` if the games have just been read.
    async fn attempt(
        &mut self,
        mut requests: Vec<Request>,
        stored: Games,
        sightings: Option<HashMap<GameId, Sighting>>,
    ) -> Vec<Request> {
        let (app, is_fresh) = (self.app.clone(), sightings.is_some());
        let mut batch = Batch::new(&app, stored, sightings.unwrap_or_default());
        batch.observe();
        // A game has one version for the whole batch, so a read must not see it half-way.
        requests.sort_by_key(|request| request.scope.purpose == Purpose::Read);
        let outcomes: Vec<_> = requests.iter().map(|request| decide(request, &mut batch)).collect();
        let missed = match app.journal.within(journal::TIMEOUT, journal::write(&batch)).await {
            Ok(missed) => missed,
            Err(error) => {
                // Reads are still answered, as on a disk that is full.
                let mut unchanged = Batch::new(&app, batch.stored, HashMap::new());
                for read in requests.extract_if(.., |it| it.scope.purpose == Purpose::Read) {
                    let outcome = decide(&read, &mut unchanged);
                    read.answer(outcome);
                }
                self.refuse(requests, error);
                return Vec::new();
            }
        };
        let Some(missed) = missed else { return requests };
        batch.changed.retain(|id, _| !missed.contains(id));
        self.publish(&batch, &requests, &missed);

        let mut again = Vec::new();
        for (request, outcome) in requests.into_iter().zip(outcomes) {
            // A refusal that rests on a held game may be out of date, as no write has checked its version.
            let stands = match request.scope.game {
                Some(id) if !is_fresh => batch.changed.contains_key(&id),
                Some(id) if missed.contains(&id) => false,
                _ => missed.is_empty() || request.scope.slots.is_empty(),
            };
            if stands { request.answer(outcome) } else { again.push(request) }
        }
        again
    }

    /// Brings the held games up to date with a committed batch, and wakes the other nodes.
    fn publish(&mut self, batch: &Batch<'_>, requests: &[Request], missed: &HashSet<GameId>) {
        let app = &self.app;
        for game in batch.stored.values().chain(batch.changed.values()) {
            self.held.get_mut(&game.id).into_iter().for_each(|held| held.update(app, game));
        }
        for (id, _) in
            batch.sightings.iter().filter(|(id, it)| !it.is_deferred && !missed.contains(id))
        {
            self.held.get_mut(id).into_iter().for_each(Held::mark_counted);
        }
        for Scope { purpose, game, .. } in requests.iter().map(|request| &request.scope) {
            let Some(id) = *game else { continue };
            match (batch.changed.get(&id), self.held.get_mut(&id)) {
                (Some(game), _) if *purpose == Purpose::Move => {
                    self.held.entry(id).or_insert_with(|| Held::new(game.clone())).used_at =
                        Instant::now();
                }
                (None, Some(held)) if held.game.is_open() && !batch.stored.contains_key(&id) => {
                    match held.is_watched() {
                        true => held.look_in_database(app),
                        false => drop(self.held.remove(&id)),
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
                && let Some(held) = self.held.get_mut(&id)
            {
                held.update_rematch(app, batch.holder(slot));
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

/// A fault in one request must not end every game.
fn decide(request: &Request, batch: &mut Batch<'_>) -> Outcome {
    catch_unwind(AssertUnwindSafe(|| (request.decide)(batch)))
        .unwrap_or_else(|_| Err(Error::internal("a request for a game panicked")))
}
