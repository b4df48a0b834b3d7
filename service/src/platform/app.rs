//! The handle that every use case takes. It holds the connections and each feature's state.

use std::any::{Any, TypeId, type_name};
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use chrono::{DateTime, Timelike, Utc};
use url::Url;
use uuid::Uuid;

use super::cluster::{Cluster, Receivers};
use super::db::Db;
use super::news::Followers;
use super::notifier::Notifier;
use super::turns::Turns;
use super::{job, outbound, rate};
use crate::{Clock, Files, Random};

/// The running application. Cloning it is cheap.
#[derive(Debug, Clone)]
pub struct App(pub(crate) Arc<Platform>);

pub struct Platform {
    pub db: Db,
    /// The database that holds live games: a SQLite file for a lone server, and PostgreSQL in a
    /// cluster.
    pub journal: Db,
    pub clock: Clock,
    pub public_url: Url,
    pub outbound: outbound::Policy,
    /// A random number that distinguishes this process from all others, including its earlier runs.
    pub(crate) process: u64,
    /// When this process started, or last found the database or the journal down. Until that time
    /// nobody could write.
    pub(crate) unreachable_at: parking_lot::Mutex<DateTime<Utc>>,
    /// How many writes this process has committed, or has tried to.
    pub(crate) commits: AtomicU64,
    pub(crate) random: Random,
    pub(crate) app_url: Option<Url>,
    pub(crate) limiter: rate::Limiter,
    pub(crate) job_notifiers: job::Notifiers,
    pub(crate) cluster: Option<Cluster>,
    pub(crate) files: Files,
    /// A large file takes much memory or time, so one is imported or exported at a time.
    pub(crate) file_turns: Turns,
    pub(crate) notifier: Notifier,
    pub(crate) followers: Followers,
    pub(crate) receivers: Receivers,
    pub(crate) states: TypeMap,
}

/// Holds one value of each type. It lets the platform keep values whose types it doesn't know.
#[derive(Default)]
pub(crate) struct TypeMap(BTreeMap<TypeId, Box<dyn Any + Send + Sync>>);

impl TypeMap {
    pub fn with<T: Any + Send + Sync>(mut self, value: T) -> Self {
        self.0.insert(TypeId::of::<T>(), Box::new(value));
        self
    }

    pub fn find<T: Any>(&self) -> Option<&T> {
        self.0.get(&TypeId::of::<T>())?.downcast_ref()
    }

    /// Panics if the type is missing. The map is filled once, at start-up, so that would be a bug.
    pub fn get<T: Any>(&self) -> &T {
        self.find().unwrap_or_else(|| panic!("`App::new` must list {}", type_name::<T>()))
    }
}

impl App {
    /// Makes a version 7 UUID. Later ids sort later, and 62 random bits make each one unguessable.
    pub fn new_id<Id: From<Uuid>>(&self) -> Id {
        let now = self.clock.now();
        let mut tail: [u8; 10] = self.random.bytes();
        let micros = (now.nanosecond() / 1000 % 1000) as u16;
        tail[..2].copy_from_slice(&micros.to_be_bytes());
        uuid::Builder::from_unix_timestamp_millis(now.timestamp_millis() as u64, &tail)
            .into_uuid()
            .into()
    }

    /// The absolute URL of `path`, which starts with a slash.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.public_url.as_str().trim_end_matches('/'))
    }

    /// The absolute URL of a page of the front end, which may be hosted elsewhere.
    pub(crate) fn page_url(&self, path: &str) -> String {
        format!(
            "{}{path}",
            self.0.app_url.as_ref().unwrap_or(&self.public_url).as_str().trim_end_matches('/')
        )
    }

    /// Records that the database or the journal has just been found down.
    pub fn note_outage(&self) {
        *self.unreachable_at.lock() = self.clock.now();
    }
}

impl Deref for App {
    type Target = Platform;

    fn deref(&self) -> &Platform {
        &self.0
    }
}

impl fmt::Debug for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Platform").finish_non_exhaustive()
    }
}
