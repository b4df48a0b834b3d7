//! Builds the [`App`] from its configuration. A feature that keeps state in memory is listed here.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use url::Url;

use crate::account::{self, Creators};
use crate::hand::{self, video};
use crate::platform::app::{Platform, TypeMap};
use crate::platform::db::Db;
use crate::platform::turns::Turns;
use crate::platform::{cluster, outbound, rate};
use crate::share::{card, preview};
use crate::{
    App, Clock, Files, Random, desk, game, notification, prediction, reaction, season, tournament,
    wiring,
};

#[derive(Clone)]
pub struct Config {
    /// The secret that tokens are signed with.
    pub secret: String,
    /// The base of absolute URLs.
    pub public_url: Url,
    /// The base of links to the front end's pages, if it differs from `public_url`.
    pub app_url: Option<Url>,
    /// The `mailto:` URL that push services are given, in place of the public URL.
    pub push_contact: Option<String>,
    pub outbound: outbound::Policy,
    /// `None` lifts every rate limit and quota.
    pub rates: Option<rate::Rates>,
    pub creators: Creators,
    pub oidc: Option<account::oidc::Settings>,
    pub timeouts: game::Timeouts,
    /// `None` for a server that is not part of a cluster.
    pub cluster: Option<cluster::Settings>,
    pub event_lifetime: Duration,
    pub files: Files,
    pub videos: video::Settings,
    /// `None` in a process that neither serves requests nor runs jobs.
    pub renderer: Option<Arc<dyn card::Renderer>>,
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config").field("public_url", &self.public_url).finish_non_exhaustive()
    }
}

impl App {
    pub fn new(db: Db, journal: Db, config: Config, clock: Clock, random: Random) -> Self {
        let hooks = wiring::account_hooks();
        let states = TypeMap::default()
            .with(account::State::new(&config.secret, config.oidc, config.creators, hooks))
            .with(game::State::new(config.timeouts, wiring::game_hooks()))
            .with(tournament::State::default())
            .with(desk::State::new(config.event_lifetime))
            .with(prediction::State::default())
            .with(reaction::State::default())
            .with(season::State::default())
            .with(hand::Calculator::default())
            .with(video::State::new(config.videos))
            .with(notification::State::new(config.push_contact))
            .with(card::State::new(config.renderer))
            .with(preview::State::default());
        Self(Arc::new(Platform {
            db,
            journal,
            public_url: config.public_url,
            app_url: config.app_url,
            outbound: config.outbound,
            process: u64::from_le_bytes(random.bytes()),
            commits: Default::default(),
            random,
            unreachable_at: clock.now().into(),
            clock,
            limiter: rate::Limiter::new(config.rates),
            job_notifiers: Default::default(),
            cluster: config.cluster.map(|it| cluster::Cluster::new(it, &config.secret)),
            files: config.files,
            file_turns: Turns::new(1),
            notifier: Default::default(),
            followers: wiring::followers(),
            receivers: wiring::receivers(),
            states,
        }))
    }
}
