//! Wakes subscribers without sending them any data. This is for subscriptions that show each viewer
//! something different: the subscriber is only told that its topic has changed, and runs its query
//! again.

use std::collections::HashMap;
use std::fmt::Display;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use super::cluster::Signal;
use crate::App;

/// Something that can be listened to. Sending it as a [`Signal`] notifies its listeners.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Topic(String);

/// Holds a channel for each topic, for as long as the topic has a listener.
#[derive(Default)]
pub(crate) struct Notifier(Mutex<HashMap<Topic, watch::Sender<()>>>);

impl Topic {
    pub fn new(kind: &str, id: impl Display) -> Self {
        Self(format!("{kind}:{id}"))
    }

    /// Starts listening. Call this before the first read, so that no change can be missed in
    /// between.
    pub fn listen(self, app: &App) -> Listener {
        let changes = app.notifier.0.lock().entry(self.clone()).or_default().subscribe();
        Listener { app: app.clone(), topic: self, changes }
    }
}

impl Signal for Topic {
    const NAME: &'static str = "topic";

    fn receive(self, app: &App) {
        app.notifier.0.lock().get(&self).inspect(|channel| channel.send_replace(()));
    }

    fn recover(app: &App) {
        app.notifier.0.lock().values().for_each(|channel| channel.send_replace(()));
    }
}

pub(crate) struct Listener {
    app: App,
    topic: Topic,
    changes: watch::Receiver<()>,
}

impl Listener {
    /// Waits until the topic changes, or returns at once if it has changed since the last call.
    /// Several changes count as one.
    pub async fn notified(&mut self) {
        let _ = self.changes.changed().await;
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut channels = self.app.notifier.0.lock();
        // The receiver is dropped under the lock, so that the last listener always sees that it is
        // the last.
        self.changes = watch::channel(()).1;
        if channels.get(&self.topic).is_some_and(watch::Sender::is_closed) {
            channels.remove(&self.topic);
        }
    }
}
