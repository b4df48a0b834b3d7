//! Everything that a use case needs, behind one cheap handle.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use chrono::Timelike;
use url::Url;
use uuid::Uuid;

use crate::db::Db;
use crate::{Clock, Random, account, job, rate, tournament};

#[derive(Clone)]
pub struct Config {
    /// Signs tokens.
    pub secret: String,
    /// The base of absolute URLs.
    pub public_url: Url,
    /// `None` lifts every rate limit and quota.
    pub rates: Option<rate::Rates>,
    pub creators: Creators,
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config").field("public_url", &self.public_url).finish_non_exhaustive()
    }
}

/// Who may create tournaments.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Creators {
    Anyone,
    Accounts,
    Approved,
}

#[derive(Debug, Clone)]
pub struct App(Arc<Parts>);

pub struct Parts {
    pub db: Db,
    pub clock: Clock,
    pub(crate) random: Random,
    pub public_url: Url,
    pub(crate) creators: Creators,
    pub(crate) limiter: rate::Limiter,
    pub(crate) bells: job::Bells,
    pub(crate) accounts: account::State,
    pub(crate) tournaments: tournament::State,
}

impl App {
    /// `db` must have been migrated.
    pub fn new(db: Db, config: Config, clock: Clock, random: Random) -> Self {
        Self(Arc::new(Parts {
            db,
            random,
            public_url: config.public_url,
            creators: config.creators,
            limiter: rate::Limiter::new(config.rates, clock.clone()),
            clock,
            bells: job::Bells::default(),
            accounts: account::State::new(&config.secret),
            tournaments: tournament::State::default(),
        }))
    }

    /// A UUID of version 7: later ids sort later, and 62 random bits keep each from being guessed.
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
}

impl Deref for App {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl fmt::Debug for Parts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parts").finish_non_exhaustive()
    }
}
