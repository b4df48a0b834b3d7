//! The one task that changes games, and this node's copies of others'.

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use parking_lot::{Mutex, RwLock};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::archive::Recent;
use super::attendance::{Attendance, Watcher};
use super::computer::Computer;
use super::draft::Draft;
use super::hall::Hall;
use super::listing::Review;
use super::visitors::Visitors;
use super::{Featured, Game, Kind, featured, journal};
use crate::cluster;
use crate::event::Hub;
use crate::id::{GameId, NodeId};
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
    pub(super) visitors: Visitors,
    pub(super) review: Review,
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
            visitors: Visitors::default(),
            review: Review::default(),
            is_stopping: false.into(),
            is_journal_failing: false.into(),
        }
    }
}

/// The games as the journal has them now.
pub(super) fn hall(app: &App) -> Arc<Hall> {
    app.games.hall.read().clone()
}

/// The same, once it has what one other node or all of them had done by now, if they say so soon.
pub(super) async fn caught_up(app: &App, with: Option<NodeId>) -> Arc<Hall> {
    if let Some(cluster) = &app.cluster {
        cluster.catch_up(with).await;
        let _ = run(app, |_| Ok(())).await;
    }
    hall(app)
}

/// Stops every countdown, because the server is about to stop taking moves.
pub fn suspend_deadlines(app: &App) {
    app.games.is_stopping.store(true, Ordering::Relaxed);
}

/// False from a write that the journal refused until one that it takes.
pub fn is_journal_working(app: &App) -> bool {
    !app.games.is_journal_failing.load(Ordering::Relaxed)
}

/// Whether the host takes a command within `limit`, which it does even while the journal refuses writes.
#[crate::boxed]
pub async fn is_host_answering(app: &App, limit: Duration) -> bool {
    let (answer, answered) = oneshot::channel();
    post(app, |_| _ = answer.send(()));
    matches!(tokio::time::timeout(limit, answered).await, Ok(Ok(())))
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

/// The same, without waiting. It runs before any command that is sent after it.
pub(super) fn post(app: &App, command: impl FnOnce(&mut Draft<'_>) + Send + 'static) {
    let _ = app.games.outbox.send(Message::Command(Box::new(|draft| {
        command(draft);
        Box::new(drop)
    })));
}

/// Counts a watcher of one of this node's own games in or out. The receiver hears when that is done.
pub(super) fn count(
    app: &App,
    game: GameId,
    watcher: Watcher,
    is_present: bool,
) -> oneshot::Receiver<()> {
    let (counted, seen) = oneshot::channel();
    let message = if is_present {
        Message::Arrive(game, watcher, counted)
    } else {
        Message::Depart(game, watcher)
    };
    let _ = app.games.outbox.send(message);
    seen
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
    /// The cluster's, at the last turn.
    epoch: Option<u64>,
}

impl std::fmt::Debug for Host {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Host").finish_non_exhaustive()
    }
}

impl Host {
    /// Takes up the games in the journal. Do this before serving, and then [`run`](Self::run) it.
    #[crate::boxed]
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
            epoch: None,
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

    #[crate::boxed]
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
            interrupted: Vec::new(),
            news: Vec::new(),
        };
        // Players on other nodes can't move while this one is cut off or frozen.
        let epoch = app.cluster.as_ref().map_or(Some(0), |cluster| cluster.epoch());
        let was_cut_off =
            std::mem::replace(&mut self.epoch, epoch).is_none_or(|last| Some(last) != epoch);
        if was_cut_off || !is_journal_working(app) {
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

        let Draft { mut hall, entry, events, interrupted, news, .. } = draft;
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
            let featured =
                featured::refresh(&mut hall, &before, &events, !interrupted.is_empty(), now);
            *app.games.hall.write() = Arc::new(hall);
            for event in events {
                if matches!(event.facts, Kind::Started | Kind::Moved) && event.subject.is_own() {
                    self.computer.consider(app, &event.subject);
                }
                app.games.hub.publish(event.subject.id, event);
            }
            interrupted.into_iter().for_each(|id| app.games.hub.interrupt(id));
            if let Some(cluster) = &app.cluster {
                news.into_iter().for_each(|news| cluster.send(cluster::Message::Games(news)));
            }
            featured.into_iter().for_each(|event| app.games.featured_hub.publish((), event));
        } else {
            // Whatever the draft had taken in from other nodes went with it.
            app.cluster.iter().for_each(|cluster| cluster.start_afresh(app));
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
