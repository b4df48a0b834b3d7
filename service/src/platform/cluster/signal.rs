//! Signals: short messages that tell every node that something has been committed.
//!
//! A signal names what has changed, and a node with subscribers to that thing reads it from the
//! database. A signal may be lost, so each kind also says how to catch up without it.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use uuid::Uuid;

use crate::App;

/// A kind of signal. `wiring` must list it, or other nodes ignore it.
pub(crate) trait Signal: Serialize + DeserializeOwned + Send + 'static {
    /// The name that identifies this kind of signal in Redis messages.
    const NAME: &'static str;

    /// Acts on the signal in this process.
    fn receive(self, app: &App);

    /// Catches up after signals of this kind may have been lost.
    fn recover(_: &App) {}

    /// The signal's own channel, if only nodes that subscribe to that channel should get the
    /// signal.
    fn channel(&self) -> Option<Uuid> {
        None
    }

    /// Sends the signal to the other nodes, and acts on it in this process too.
    fn broadcast(self, app: &App) {
        self.send(app);
        self.receive(app);
    }

    /// Sends the signal to the other nodes only.
    fn send(&self, app: &App) {
        if let Some(cluster) = &app.cluster {
            cluster.send(app, std::slice::from_ref(self));
        }
    }
}

/// The kinds of signal that this process understands, by name.
#[derive(Default)]
pub(crate) struct Receivers(HashMap<&'static str, Receiver>);

struct Receiver {
    receive: fn(&App, Value),
    recover: fn(&App),
}

impl Receivers {
    pub fn with<S: Signal>(mut self) -> Self {
        let receive = |app: &App, body: Value| _ = S::deserialize(body).map(|it| it.receive(app));
        self.0.insert(S::NAME, Receiver { receive, recover: S::recover });
        self
    }
}

/// The message in Redis is a JSON array of the sending process, the signal's name and its body.
pub(super) fn encode<S: Signal>(sender: Option<u64>, signal: &S) -> Vec<u8> {
    serde_json::to_vec(&(sender, S::NAME, signal)).unwrap_or_default()
}

/// Acts on an encoded signal, unless this process sent it and so has acted on it already.
pub(super) fn receive(app: &App, message: &[u8]) {
    if let Ok((sender, name, body)) = serde_json::from_slice::<(Option<u64>, &str, Value)>(message)
        && sender != Some(app.process)
        && let Some(receiver) = app.receivers.0.get(name)
    {
        (receiver.receive)(app, body);
    }
}

/// Makes the subscribers in this process read again, because they may have missed signals.
pub fn wake_subscribers(app: &App) {
    app.receivers.0.values().for_each(|receiver| (receiver.recover)(app));
}
