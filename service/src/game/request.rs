//! What can be asked of the [`GameWriter`](super::GameWriter), and how.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use super::Game;
use super::batch::Batch;
use super::model::Slot;
use super::presence::SubscriberId;
use crate::id::GameId;
use crate::{App, Error, Result};

/// A request that a remote journal has not answered by then is UNAVAILABLE.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(1800);

pub(super) type Response = Result<Option<Arc<Game>>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Read,
    /// It is tried on the held game first, without a read.
    Move,
    Change,
}

/// What a request needs to have read: a game, and the games that have some slots.
#[derive(Debug, Clone)]
pub(super) struct Scope {
    pub purpose: Purpose,
    pub game: Option<GameId>,
    pub slots: Vec<Slot>,
}

impl Purpose {
    pub fn of(self, game: Option<GameId>, slots: impl IntoIterator<Item = Slot>) -> Scope {
        Scope { purpose: self, game, slots: slots.into_iter().collect() }
    }
}

pub(super) struct Request {
    pub scope: Scope,
    pub decide: Box<dyn Fn(&mut Batch<'_>) -> Response + Send + Sync>,
    pub answer: Option<oneshot::Sender<Response>>,
}

impl Request {
    pub fn answer(self, outcome: Response) {
        self.answer.into_iter().for_each(|answer| _ = answer.send(outcome.clone()));
    }
}

pub(super) enum Message {
    Request(Request),
    /// A subscription has opened.
    Subscribed(Arc<Game>, SubscriberId),
    Unsubscribed(GameId, SubscriberId),
    /// Another node has changed this game or its rematch.
    Changed(GameId),
    /// What became of a game that has left the journal.
    LeftJournal(Arc<Game>),
    /// Every deadline has moved.
    CountdownsChanged,
    Ping(oneshot::Sender<()>),
}

pub(super) struct WriterChannel {
    sender: mpsc::UnboundedSender<Message>,
    pub receiver: Mutex<Option<mpsc::UnboundedReceiver<Message>>>,
    pub cache_size: AtomicUsize,
}

impl Default for WriterChannel {
    fn default() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        Self { sender, receiver: Mutex::new(Some(receiver)), cache_size: AtomicUsize::new(0) }
    }
}

pub(super) fn post(app: &App, message: Message) {
    let _ = app.games().writer_channel.sender.send(message);
}

pub(crate) fn wake(app: &App, id: GameId) {
    post(app, Message::Changed(id));
}

/// Has the writer call `decide`, and answers once the changes are in the journal. It may be called
/// several times, and what it has put in the batch stands even if it then fails.
pub(super) async fn run(
    app: &App,
    scope: Scope,
    decide: impl Fn(&mut Batch<'_>) -> Response + Send + Sync + 'static,
) -> Response {
    let (answer, answered) = oneshot::channel();
    post(app, Message::Request(Request { scope, decide: Box::new(decide), answer: Some(answer) }));
    let answered = async { answered.await.map_err(Error::unavailable)? };
    app.journal.within(ANSWER_TIMEOUT, answered).await
}

/// Whether the writer takes a message within `limit`, which it does even while the journal is down.
#[crate::boxed]
pub async fn is_writer_answering(app: &App, limit: Duration) -> bool {
    let (answer, answered) = oneshot::channel();
    post(app, Message::Ping(answer));
    matches!(tokio::time::timeout(limit, answered).await, Ok(Ok(())))
}

/// How many games this process has in memory.
pub fn count_held(app: &App) -> usize {
    app.games().writer_channel.cache_size.load(Ordering::Relaxed)
}
