//! The one task that changes games.

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::{DateTime, TimeDelta, Utc};
use parking_lot::{Mutex, RwLock};
use tokio::sync::{OnceCell, mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::archive::Recent;
use super::attendance::{Attendance, Watcher};
use super::computer::Computer;
use super::draft::Draft;
use super::hall::Hall;
use super::{Featured, Game, Kind, featured, journal};
use crate::event::Hub;
use crate::id::GameId;
use crate::{App, Error, Result};

/// The most commands that share a commit.
const BATCH: usize = 256;
/// Spectator counts go out at most this often.
const CROWD_INTERVAL: TimeDelta = TimeDelta::seconds(1);

/// Answers a command's caller, once it is known how the commit went.
type Answer = Box<dyn FnOnce(Result<()>) + Send>;

enum Message {
    Command(Box<dyn FnOnce(&mut Draft<'_>) -> Answer + Send>),
    Arrive(GameId, Watcher, oneshot::Sender<()>),
    Depart(GameId, Watcher),
}

/// What this feature keeps in memory.
pub(crate) struct State {
    hall: RwLock<Arc<Hall>>,
    outbox: mpsc::UnboundedSender<Message>,
    inbox: Mutex<Option<mpsc::UnboundedReceiver<Message>>>,
    pub(super) hub: Hub<Game>,
    pub(super) featured_hub: Hub<Featured>,
    pub(super) recent: Recent,
    pub(super) popular_loaded: OnceCell<()>,
    /// While either is set nobody can move, so nobody may run out of time.
    pub(super) is_stopping: AtomicBool,
    is_journal_failing: AtomicBool,
}

impl Default for State {
    fn default() -> Self {
        let (outbox, inbox) = mpsc::unbounded_channel();
        Self {
            hall: RwLock::default(),
            outbox,
            inbox: Mutex::new(Some(inbox)),
            hub: Hub::default(),
            featured_hub: Hub::default(),
            recent: Recent::default(),
            popular_loaded: OnceCell::new(),
            is_stopping: false.into(),
            is_journal_failing: false.into(),
        }
    }
}

/// The games as the journal has them now.
pub(super) fn hall(app: &App) -> Arc<Hall> {
    app.games.hall.read().clone()
}

/// Stops every countdown, because the server is about to stop taking moves.
pub fn suspend_deadlines(app: &App) {
    app.games.is_stopping.store(true, Ordering::Relaxed);
}

/// False from a write that the journal refused until one that it takes.
pub fn is_journal_working(app: &App) -> bool {
    !app.games.is_journal_failing.load(Ordering::Relaxed)
}

/// Has the host run `command`, and answers once its changes are in the journal. What it has put in
/// the draft stands even if it then fails.
pub(super) async fn run<T: Send + 'static>(
    app: &App,
    command: impl FnOnce(&mut Draft<'_>) -> Result<T> + Send + 'static,
) -> Result<T> {
    let (answer, answered) = oneshot::channel();
    let _ = app.games.outbox.send(Message::Command(Box::new(|draft| {
        let outcome = command(draft);
        Box::new(|committed: Result<()>| drop(answer.send(committed.and(outcome))))
    })));
    answered.await.unwrap_or_else(|_| Err(Error::unavailable("the games' host gave no answer")))
}

/// An open subscription, which counts until this is dropped.
pub(super) struct Attending {
    app: App,
    game: GameId,
    watcher: Watcher,
}

pub(super) async fn attend(app: &App, game: GameId, watcher: Watcher) -> Attending {
    let (counted, seen) = oneshot::channel();
    let _ = app.games.outbox.send(Message::Arrive(game, watcher, counted));
    let attending = Attending { app: app.clone(), game, watcher };
    let _ = seen.await;
    attending
}

impl Drop for Attending {
    fn drop(&mut self) {
        let _ = self.app.games.outbox.send(Message::Depart(self.game, self.watcher));
    }
}

pub struct Host {
    app: App,
    inbox: mpsc::UnboundedReceiver<Message>,
    attendance: HashMap<GameId, Attendance>,
    /// The games whose watchers have changed since the last tick, and whether their counts have.
    /// Their presence is taken in again at the next, in case a commit has failed.
    stirred: HashMap<GameId, bool>,
    next_tick: DateTime<Utc>,
    computer: Computer,
}

impl std::fmt::Debug for Host {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Host").finish_non_exhaustive()
    }
}

impl Host {
    /// Takes up the games in the journal. Do this before serving, and then [`run`](Self::run) it.
    pub async fn restore(app: &App) -> Result<Self> {
        let inbox =
            app.games.inbox.lock().take().ok_or_else(|| Error::internal("games have one host"))?;
        let (computer, next_tick) = (Computer::default(), app.clock.now());
        let mut host = Self {
            app: app.clone(),
            inbox,
            attendance: HashMap::new(),
            stirred: HashMap::new(),
            next_tick,
            computer,
        };
        let mut hall = Hall::default();
        for (mut game, mut attendance) in journal::read(app).await? {
            attendance.observe(&mut game, next_tick);
            let game = Arc::new(game);
            if game.is_open() {
                host.attendance.insert(game.id, attendance);
                // The first tick sets its deadline.
                host.stirred.insert(game.id, false);
                host.computer.consider(app, &game);
            }
            hall.put(game);
        }
        hall.featured = Arc::new(hall.choose_featured());
        *app.games.hall.write() = Arc::new(hall);
        host.turn(Vec::new(), true).await;
        Ok(host)
    }

    pub async fn run(mut self, stop: CancellationToken) {
        loop {
            let mut messages = Vec::new();
            tokio::select! {
                _ = self.inbox.recv_many(&mut messages, BATCH) => {}
                () = self.app.clock.sleep_until(self.next_tick), if !self.stirred.is_empty() => {}
                () = stop.cancelled() => return self.turn(messages, true).await,
            }
            let is_tick = self.app.clock.now() >= self.next_tick;
            self.turn(messages, is_tick).await;
        }
    }

    /// Decides, commits, shows, and answers.
    async fn turn(&mut self, messages: Vec<Message>, is_tick: bool) {
        let app = &self.app;
        let (now, before) = (app.clock.now(), hall(app));
        let attendance = &mut self.attendance;
        let mut draft = Draft {
            app,
            now,
            hall: Hall::clone(&before),
            attendance,
            entry: Default::default(),
            events: Vec::new(),
        };
        if !is_journal_working(app) {
            draft.restart_countdowns();
        }
        let (mut answers, mut is_sound) = (Vec::new(), true);
        for message in messages {
            // A fault in one command must not end every game.
            let taken =
                catch_unwind(AssertUnwindSafe(|| take(&mut draft, &mut self.stirred, message)));
            is_sound &= taken.is_ok();
            answers.extend(taken.ok().flatten());
        }
        let ticked = if is_tick { std::mem::take(&mut self.stirred) } else { HashMap::new() };
        for (&id, &has_changed) in &ticked {
            if draft.observe(id) || has_changed {
                draft.publish_crowd(id);
                self.next_tick = now + CROWD_INTERVAL;
            }
        }

        let Draft { mut hall, entry, events, .. } = draft;
        let touched: HashSet<GameId> = entry.games.clone();
        let outcome = match is_sound {
            true if entry.is_empty() => Ok(()),
            true => {
                let outcome = journal::write(app, &hall, entry).await;
                app.games.is_journal_failing.store(outcome.is_err(), Ordering::Relaxed);
                outcome
            }
            false => Err(Error::internal("a command on a game panicked")),
        };
        if outcome.is_ok() {
            let featured = featured::refresh(&mut hall, &before, &events, now);
            *app.games.hall.write() = Arc::new(hall);
            for event in events {
                if matches!(event.facts, Kind::Started | Kind::Moved) {
                    self.computer.consider(app, &event.subject);
                }
                app.games.hub.publish(event.subject.id, event);
            }
            featured.into_iter().for_each(|event| app.games.featured_hub.publish((), event));
        } else {
            self.stirred.extend(ticked);
            self.next_tick = now + CROWD_INTERVAL;
        }
        let hall = self::hall(app);
        for id in
            touched.into_iter().filter(|id| !hall.games.get(id).is_some_and(|game| game.is_open()))
        {
            self.attendance.remove(&id);
        }
        answers.into_iter().for_each(|answer| answer(outcome.clone()));
    }
}

fn take(
    draft: &mut Draft<'_>,
    stirred: &mut HashMap<GameId, bool>,
    message: Message,
) -> Option<Answer> {
    let (id, watcher, counted) = match message {
        Message::Command(command) => return Some(command(draft)),
        Message::Arrive(id, watcher, counted) => (id, watcher, Some(counted)),
        Message::Depart(id, watcher) => (id, watcher, None),
    };
    // A game that has just ended in this draft is still attended, in case the commit fails.
    if let Some(attendance) = draft.attendance.get_mut(&id) {
        if counted.is_some() {
            attendance.arrive(watcher)
        } else {
            attendance.depart(watcher)
        }
        *stirred.entry(id).or_default() |= draft.observe(id);
    }
    counted.map(|counted| Box::new(|_| _ = counted.send(())) as Answer)
}
