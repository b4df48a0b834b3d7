//! Everything that a use case needs, behind one cheap handle.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Timelike, Utc};
use url::Url;
use uuid::Uuid;

use crate::hand::{self, video};
use crate::platform::db::Db;
use crate::platform::{cluster, job, outbound, rate};
use crate::share::{card, preview};
use crate::tournament::{self, lfg};
use crate::{Clock, Files, Random, account, desk, game, notification, prediction, reaction};

#[derive(Clone)]
pub struct Config {
    /// Signs tokens.
    pub secret: String,
    /// The base of absolute URLs.
    pub public_url: Url,
    /// The base of links to a front end's pages, if that is another.
    pub app_url: Option<Url>,
    /// The `mailto:` URL that push services are given, in place of the public URL.
    pub push_contact: Option<String>,
    pub outbound: outbound::Policy,
    /// `None` lifts every rate limit and quota.
    pub rates: Option<rate::Rates>,
    pub creators: Creators,
    pub oidc: Option<account::oidc::Settings>,
    pub timeouts: game::Timeouts,
    /// Missing for a server that is alone.
    pub cluster: Option<cluster::Settings>,
    pub event_lifetime: Duration,
    pub files: Files,
    pub exports: video::Settings,
    /// Missing in a process that neither serves nor works.
    pub studio: Option<Arc<dyn card::Studio>>,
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
    /// Holds games until they are saved: a SQLite file for a lone server, and PostgreSQL in a cluster.
    pub journal: Db,
    /// Tells this process from every other, and from its own earlier runs.
    pub(crate) process: u64,
    pub clock: Clock,
    /// When it started, or last found the database or the journal down: until then nobody could write.
    pub(crate) unreachable_at: parking_lot::Mutex<DateTime<Utc>>,
    pub timeouts: game::Timeouts,
    pub(crate) random: Random,
    pub public_url: Url,
    app_url: Option<Url>,
    pub(crate) push_contact: Option<String>,
    pub outbound: outbound::Policy,
    pub(crate) creators: Creators,
    pub(crate) limiter: rate::Limiter,
    pub(crate) bells: job::Bells,
    pub(crate) accounts: account::State,
    pub(crate) tournaments: tournament::State,
    pub(crate) desks: desk::State,
    pub(crate) games: game::State,
    pub(crate) exports: video::State,
    pub(crate) cluster: Option<cluster::Cluster>,
    pub(crate) event_lifetime: Duration,
    pub(crate) files: Files,
    pub(crate) cards: card::State,
    pub(crate) previews: preview::State,
    pub(crate) predictions: prediction::State,
    pub(crate) reactions: reaction::State,
    pub(crate) lfg: lfg::State,
    pub(crate) notifications: notification::State,
    pub(crate) calculator: hand::Calculator,
    /// Reading a large file takes much memory, so files are imported one at a time.
    pub(crate) importing: Arc<tokio::sync::Mutex<()>>,
}

impl App {
    pub fn new(db: Db, journal: Db, config: Config, clock: Clock, random: Random) -> Self {
        Self(Arc::new(Parts {
            cluster: config.cluster.map(|it| cluster::Cluster::new(it, &config.secret)),
            process: u64::from_le_bytes(random.bytes()),
            event_lifetime: config.event_lifetime,
            db,
            journal,
            importing: Arc::default(),
            random,
            timeouts: config.timeouts,
            games: game::State::default(),
            public_url: config.public_url,
            app_url: config.app_url,
            push_contact: config.push_contact,
            outbound: config.outbound,
            lfg: lfg::State::default(),
            notifications: notification::State::default(),
            creators: config.creators,
            limiter: rate::Limiter::new(config.rates),
            unreachable_at: clock.now().into(),
            clock,
            bells: job::Bells::default(),
            accounts: account::State::new(&config.secret, config.oidc),
            tournaments: tournament::State::default(),
            desks: desk::State::default(),
            exports: video::State::new(config.exports),
            files: config.files,
            cards: card::State::new(config.studio),
            previews: preview::State::default(),
            predictions: prediction::State::default(),
            reactions: reaction::State::default(),
            calculator: hand::Calculator::default(),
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

    /// The same for a page of the front end.
    pub(crate) fn page_url(&self, path: &str) -> String {
        format!(
            "{}{path}",
            self.0.app_url.as_ref().unwrap_or(&self.public_url).as_str().trim_end_matches('/')
        )
    }

    /// Call it each time that the database or the journal is found down.
    pub fn note_outage(&self) {
        *self.unreachable_at.lock() = self.clock.now();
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
