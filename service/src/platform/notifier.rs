//! Wakes those who follow something that they then read again for themselves.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

type Ropes<Key> = Arc<Mutex<HashMap<Key, watch::Sender<()>>>>;

/// A key takes room only while someone listens for it.
pub(crate) struct Bell<Key>(Ropes<Key>);

impl<Key> Default for Bell<Key> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<Key: Copy + Eq + Hash> Bell<Key> {
    pub fn ring(&self, key: Key) {
        self.0.lock().get(&key).inspect(|rope| rope.send_replace(()));
    }

    pub fn ring_all(&self) {
        self.0.lock().values().for_each(|rope| rope.send_replace(()));
    }

    /// Listen first and read after, and no change falls between the two.
    pub fn listen(&self, key: Key) -> Ear<Key> {
        let rings = self.0.lock().entry(key).or_default().subscribe();
        Ear { key, rings: Some(rings), ropes: self.0.clone() }
    }
}

pub(crate) struct Ear<Key: Eq + Hash> {
    key: Key,
    /// Missing only while it is dropped.
    rings: Option<watch::Receiver<()>>,
    ropes: Ropes<Key>,
}

impl<Key: Eq + Hash> Ear<Key> {
    /// Returns at once if it has rung since the last call. Several rings count as one.
    pub async fn rung(&mut self) {
        if let Some(rings) = &mut self.rings {
            let _ = rings.changed().await;
        }
    }
}

impl<Key: Eq + Hash> Drop for Ear<Key> {
    fn drop(&mut self) {
        let mut ropes = self.ropes.lock();
        self.rings = None;
        if ropes.get(&self.key).is_some_and(watch::Sender::is_closed) {
            ropes.remove(&self.key);
        }
    }
}
