//! Hands committed events to the subscribers in this process.
//!
//! Each subscriber has its own mailbox. With one shared channel, a thousand subscribers that woke
//! together would queue for the channel's lock.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::task::{Poll, Waker};

use parking_lot::Mutex;

use super::{Event, Subject};

/// How far a subscriber may fall behind before it has to read the log.
const BACKLOG: usize = 256;

/// The topics that have at least one listener.
type BySubject<S> = Mutex<HashMap<<S as Subject>::Id, Subscribers<S>>>;

#[derive(Debug)]
struct Subscribers<S: Subject> {
    /// The listeners' mailboxes, keyed by their addresses in memory.
    mailboxes: HashMap<usize, Arc<Mutex<Mailbox<S>>>>,
    /// The highest event number that has been published.
    sequence: i32,
}

#[derive(Debug)]
struct Mailbox<S: Subject> {
    /// `None` stands for events that may have been missed.
    events: VecDeque<Option<Arc<Event<S>>>>,
    waker: Option<Waker>,
}

impl<S: Subject> Mailbox<S> {
    fn deliver(mailbox: &Mutex<Self>, event: Option<Arc<Event<S>>>) {
        let mut mailbox = mailbox.lock();
        if mailbox.events.len() == BACKLOG {
            mailbox.events.pop_front();
            mailbox.events[0] = None;
        }
        mailbox.events.push_back(event);
        let waker = mailbox.waker.take();
        drop(mailbox);
        waker.into_iter().for_each(Waker::wake);
    }
}

#[derive(Debug)]
pub struct Hub<S: Subject>(Arc<BySubject<S>>);

impl<S: Subject> Default for Hub<S> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<S: Subject> Hub<S> {
    pub(crate) fn publish(&self, id: S::Id, event: Event<S>) {
        self.send(id, Some(Arc::new(event)));
    }

    /// Tells a topic's listeners that they may have missed events.
    pub(crate) fn interrupt(&self, id: S::Id) {
        self.send(id, None);
    }

    pub(crate) fn interrupt_all(&self) {
        self.0
            .lock()
            .values()
            .flat_map(|it| it.mailboxes.values())
            .for_each(|it| Mailbox::deliver(it, None));
    }

    fn send(&self, id: S::Id, event: Option<Arc<Event<S>>>) {
        if let Some(topic) = self.0.lock().get_mut(&id) {
            topic.sequence = topic.sequence.max(event.as_ref().map_or(0, |event| event.sequence));
            topic.mailboxes.values().for_each(|mailbox| Mailbox::deliver(mailbox, event.clone()));
        }
    }

    /// The topics that have listeners, each with the highest event number published to it.
    pub(crate) fn topics(&self) -> Vec<(S::Id, i32)> {
        self.0.lock().iter().map(|(&id, topic)| (id, topic.sequence)).collect()
    }

    pub(crate) fn listen(&self, id: S::Id) -> Subscriber<S> {
        let mailbox = Arc::new(Mutex::new(Mailbox { events: VecDeque::new(), waker: None }));
        let mut topics = self.0.lock();
        let topic =
            topics.entry(id).or_insert(Subscribers { mailboxes: HashMap::new(), sequence: 0 });
        topic.mailboxes.insert(Arc::as_ptr(&mailbox).addr(), mailbox.clone());
        Subscriber { id, mailbox, topics: self.0.clone() }
    }

    /// How many subscriptions to a topic are open in this process.
    pub fn listeners(&self, id: S::Id) -> usize {
        self.0.lock().get(&id).map_or(0, |topic| topic.mailboxes.len())
    }
}

pub(crate) struct Subscriber<S: Subject> {
    id: S::Id,
    mailbox: Arc<Mutex<Mailbox<S>>>,
    topics: Arc<BySubject<S>>,
}

impl<S: Subject> Subscriber<S> {
    /// The next event, or `None` if some may have been missed.
    pub async fn next(&mut self) -> Option<Arc<Event<S>>> {
        let take = std::future::poll_fn(|cx| {
            let mut mailbox = self.mailbox.lock();
            let event = mailbox.events.pop_front();
            mailbox.waker = event.is_none().then(|| cx.waker().clone());
            event.map_or(Poll::Pending, Poll::Ready)
        });
        tokio::task::coop::cooperative(take).await
    }
}

impl<S: Subject> Drop for Subscriber<S> {
    fn drop(&mut self) {
        let mut topics = self.topics.lock();
        if let Some(Subscribers { mailboxes, .. }) = topics.get_mut(&self.id) {
            mailboxes.remove(&Arc::as_ptr(&self.mailbox).addr());
            if mailboxes.is_empty() {
                topics.remove(&self.id);
            }
        }
    }
}
