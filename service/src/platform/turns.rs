//! Shares slow work fairly between callers.
//!
//! Only a few pieces of one kind of work run at a time, in the order in which they arrive. A caller
//! may have only one piece running or in that line, and their others wait outside it. So one caller's
//! backlog delays another caller by one turn at most. Work that is still waiting is dropped with its
//! request.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use super::rate::Key;
use crate::{Caller, Error, Result};

/// Whose turn a piece of work takes: a player's, or that of a visitor's address.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Taker {
    key: Key,
    /// All the visitors at a venue have one address, so its connections take turns too.
    connection: Option<u64>,
}

impl From<&Caller> for Taker {
    fn from(caller: &Caller) -> Self {
        Self { key: caller.into(), connection: Some(caller.connection) }
    }
}

impl From<Key> for Taker {
    fn from(key: Key) -> Self {
        Self { key, connection: None }
    }
}

impl From<IpAddr> for Taker {
    fn from(address: IpAddr) -> Self {
        Key::from(address).into()
    }
}

/// The waiting lines for one kind of work.
#[derive(Debug)]
pub struct Turns {
    running: Arc<Semaphore>,
    /// A lock for each taker, which is held for as long as their work is in line or running.
    lanes: Mutex<HashMap<Taker, Weak<tokio::sync::Mutex<()>>>>,
}

/// The right to work, which lasts until it is dropped.
#[derive(Debug)]
pub struct Turn {
    _permit: OwnedSemaphorePermit,
    _lanes: Vec<OwnedMutexGuard<()>>,
}

impl Turns {
    pub fn new(at_once: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(at_once)), lanes: Mutex::default() }
    }

    /// Lets the work have half of the cores, and leaves the others for serving requests.
    pub fn on_half_the_cores() -> Self {
        Self::new(std::thread::available_parallelism().map_or(1, usize::from).div_ceil(2))
    }

    pub async fn wait(&self, taker: Taker) -> Result<Turn> {
        let mut lanes = Vec::new();
        if taker.connection.is_some() {
            lanes.push(self.lane(taker.clone()).lock_owned().await);
        }
        lanes.push(self.lane(taker.key.into()).lock_owned().await);
        let permit = self.running.clone().acquire_owned().await.map_err(Error::internal)?;
        Ok(Turn { _permit: permit, _lanes: lanes })
    }

    fn lane(&self, taker: Taker) -> Arc<tokio::sync::Mutex<()>> {
        let mut lanes = self.lanes.lock();
        // Lanes that are no longer in use are removed only when the map would have to grow.
        if lanes.len() == lanes.capacity() {
            lanes.retain(|_, lane| lane.strong_count() > 0);
        }
        let slot = lanes.entry(taker).or_default();
        let lane = slot.upgrade().unwrap_or_default();
        *slot = Arc::downgrade(&lane);
        lane
    }
}

impl Turn {
    /// Runs `work` on a blocking thread. The turn lasts until the work ends, even if its caller has
    /// gone by then.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        tokio::task::spawn_blocking(move || (work(), self).0).await.map_err(Error::internal)
    }
}
