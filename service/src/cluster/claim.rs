//! Locks that span the nodes, and need neither Redis nor PostgreSQL to hold them.
//!
//! A node marks its keys, and then asks every other whether it has marked any. Of two that do so at
//! once at least one hears of the other, so at most one goes on. A node that hears a no unmarks
//! them, and tries again a moment later. Nothing has to expire, because a mark dies with its node.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

use super::Cluster;
use crate::{App, Error, Result};

#[derive(Default)]
pub(super) struct State {
    /// The keys that a task of this node has its turn with, and whether they are marked.
    taken: Mutex<HashMap<Uuid, bool>>,
    released: Notify,
}

/// This node's turn with some keys, until it is dropped.
pub(crate) struct Claim<'a> {
    cluster: &'a Cluster,
    keys: Vec<Uuid>,
}

impl Cluster {
    /// Waits for this node's other claims on any of `keys` to end.
    pub async fn claim(&self, keys: Vec<Uuid>) -> Claim<'_> {
        loop {
            let released = self.claims.released.notified();
            {
                let mut taken = self.claims.taken.lock();
                if !keys.iter().any(|key| taken.contains_key(key)) {
                    taken.extend(keys.iter().map(|&key| (key, false)));
                    return Claim { cluster: self, keys };
                }
            }
            released.await;
        }
    }

    pub(super) fn are_free(&self, keys: &[Uuid]) -> bool {
        let taken = self.claims.taken.lock();
        keys.iter().all(|key| taken.get(key) != Some(&true))
    }
}

impl Claim<'_> {
    /// Waits until no other node has the keys. This one has then heard of all that they did with them.
    pub async fn win(&self, app: &App) -> Result<()> {
        loop {
            if self.cluster.epoch().is_none() {
                return Err(Error::unavailable("this node is cut off from the others"));
            }
            self.mark(true);
            let hosts = self.cluster.roster.borrow().hosts().collect();
            if self.cluster.are_free_on(hosts, &self.keys).await? {
                return Ok(());
            }
            self.mark(false);
            let [chance] = app.random.bytes();
            tokio::time::sleep(Duration::from_millis(2 + u64::from(chance) / 8)).await;
        }
    }

    fn mark(&self, is_marked: bool) {
        self.cluster.claims.taken.lock().extend(self.keys.iter().map(|&key| (key, is_marked)));
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.cluster.claims.taken.lock().retain(|key, _| !self.keys.contains(key));
        self.cluster.claims.released.notify_waiters();
    }
}
