//! The requests and messages that are sent to the [`GameWriter`](super::GameWriter).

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

/// With a remote journal, a request that has no answer after this long fails with `UNAVAILABLE`.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(1800);

pub(super) type Response = Result<Option<Arc<Game>>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Read,
    /// A move is first tried on the cached game, without reading the journal.
    Move,
    Change,
}

/// What the writer must read before it decides a request: a game by its id, and the games that have
/// certain slots.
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
    /// A subscription has closed.
    Unsubscribed(GameId, SubscriberId),
    /// Another node has changed this game or its rematch.
    Changed(GameId),
    /// The final state of a game that has left the journal, because it was saved or cancelled.
    LeftJournal(Arc<Game>),
    /// Every deadline has moved.
    CountdownsChanged,
    Ping(oneshot::Sender<()>),
}

/// The channel that carries messages to the writer, which takes `receiver` when it is created.
pub(super) struct WriterChannel {
    sender: mpsc::UnboundedSender<Message>,
    pub receiver: Mutex<Option<mpsc::UnboundedReceiver<Message>>>,
    /// How many games were in the writer's cache at its last tick.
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

/// Asks the writer to call `decide`, and returns the result once the changes are in the journal.
/// `decide` may be called several times. Whatever it has put in the batch is committed even if it
/// then returns an error.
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

/// A health check: whether the writer answers a ping within `limit`. The writer answers even while
/// the journal is down.
#[crate::boxed]
pub async fn is_writer_answering(app: &App, limit: Duration) -> bool {
    let (answer, answered) = oneshot::channel();
    post(app, Message::Ping(answer));
    matches!(tokio::time::timeout(limit, answered).await, Ok(Ok(())))
}

/// How many games this process has in memory.
pub fn count_cached(app: &App) -> usize {
    app.games().writer_channel.cache_size.load(Ordering::Relaxed)
}
