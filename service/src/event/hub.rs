//! Hands committed events to the subscribers in this process.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::broadcast;

use super::{Event, Subject};

/// How far a subscriber may fall behind before it has to read the log.
const BACKLOG: usize = 256;

type Channels<S> = Mutex<HashMap<<S as Subject>::Id, Channel<S>>>;

#[derive(Debug)]
struct Channel<S: Subject> {
    sender: broadcast::Sender<Option<Arc<Event<S>>>>,
    listeners: usize,
}

/// A topic has a channel only while someone listens to it.
#[derive(Debug)]
pub struct Hub<S: Subject>(Arc<Channels<S>>);

impl<S: Subject> Default for Hub<S> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<S: Subject> Hub<S> {
    pub(crate) fn publish(&self, id: S::Id, event: Event<S>) {
        self.send(id, Some(event));
    }

    /// Tells a topic's listeners that they may have missed events.
    pub(crate) fn interrupt(&self, id: S::Id) {
        self.send(id, None);
    }

    pub(crate) fn interrupt_all(&self) {
        self.0.lock().values().for_each(|channel| _ = channel.sender.send(None));
    }

    fn send(&self, id: S::Id, event: Option<Event<S>>) {
        let sender = self.0.lock().get(&id).map(|channel| channel.sender.clone());
        if let Some(sender) = sender {
            let _ = sender.send(event.map(Arc::new));
        }
    }

    pub(crate) fn listen(&self, id: S::Id) -> Listener<S> {
        let mut channels = self.0.lock();
        let channel = channels
            .entry(id)
            .or_insert_with(|| Channel { sender: broadcast::Sender::new(BACKLOG), listeners: 0 });
        channel.listeners += 1;
        Listener { id, receiver: channel.sender.subscribe(), channels: self.0.clone() }
    }

    /// How many subscriptions to a topic are open in this process.
    pub fn listeners(&self, id: S::Id) -> usize {
        self.0.lock().get(&id).map_or(0, |channel| channel.listeners)
    }
}

pub(crate) struct Listener<S: Subject> {
    id: S::Id,
    receiver: broadcast::Receiver<Option<Arc<Event<S>>>>,
    channels: Arc<Channels<S>>,
}

impl<S: Subject> Listener<S> {
    /// The next event, or `None` if some may have been missed.
    pub async fn next(&mut self) -> Option<Arc<Event<S>>> {
        self.receiver.recv().await.ok().flatten()
    }
}

impl<S: Subject> Drop for Listener<S> {
    fn drop(&mut self) {
        let mut channels = self.channels.lock();
        if let Some(channel) = channels.get_mut(&self.id) {
            channel.listeners -= 1;
            if channel.listeners == 0 {
                channels.remove(&self.id);
            }
        }
    }
}
