//! Builds the service's `Config` from the command line's settings.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use podium_service::hand::video;
use podium_service::platform::db::{Db, Location};
use podium_service::platform::{cluster, outbound};
use podium_service::{Clock, Config, Files};
use url::Url;

use crate::cli::{Settings, Storage};
use crate::{file_store, lan};

/// The parts of the configuration that come from starting up and not from the settings.
pub struct Resources<'a> {
    pub db: &'a Db,
    pub clock: &'a Clock,
    pub secret: String,
    /// The address that the server is listening on. A worker has none.
    pub address: Option<SocketAddr>,
}

/// Refuses settings that don't go together, and installs the TLS provider. Call this before opening
/// anything.
pub fn check(storage: &Storage, settings: &Settings) -> Result<()> {
    if settings.redis_url.is_some() && !matches!(storage.location(), Location::Postgres(_)) {
        bail!("--redis-url needs PostgreSQL; set --database-url too");
    }
    if settings.journal_url.is_some() && settings.redis_url.is_none() {
        bail!("--journal-url is for a cluster; set --redis-url too");
    }
    #[expect(deprecated, reason = "it is the provider that the server is built with")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    Ok(())
}

pub async fn build(
    storage: &Storage,
    settings: &Settings,
    resources: Resources<'_>,
) -> Result<Config> {
    let Resources { db, clock, secret, address } = resources;
    if secret.len() < 32 {
        tracing::warn!("--secret is short enough to be guessed; use at least 32 random characters");
    }
    let cluster = match (settings.redis_url.clone(), storage.location()) {
        (Some(redis), Location::Postgres(url)) => {
            let database = Url::parse(&url).context("--database-url")?.path().to_owned();
            Some(cluster::Settings { redis, database })
        }
        _ => None,
    };
    let files = match &settings.files_url {
        Some(url) => file_store::open(url).await.context("--files-url")?,
        None if cluster.is_some() => Files::Database(db.clone(), clock.clone()),
        None => file_store::folder(&storage.data_dir).context("--data-dir")?,
    };
    let renderer = podium_worker::Renderer::new(settings.card_templates.as_deref())
        .context("--card-templates")?;
    Ok(Config {
        secret,
        public_url: settings.public_url.clone().map_or_else(
            || default_public_url(address.unwrap_or(settings.listen), settings.lan),
            Ok,
        )?,
        app_url: settings.app_url.clone(),
        push_contact: settings.push_contact.clone(),
        outbound: outbound::Policy { also_allowed: settings.allow_outbound.clone() },
        rates: settings.rates.rates(),
        creators: settings.creators.into(),
        oidc: settings.oidc.settings(),
        timeouts: settings.games.timeouts(),
        cluster,
        event_lifetime: settings.event_lifetime,
        files,
        renderer: Some(Arc::new(renderer)),
        videos: video::Settings {
            lifetime: settings.export_lifetime,
            has_webm: podium_worker::can_make_webm,
        },
    })
}

/// Derives the public URL from the listening address. A browser can't open 0.0.0.0, so that is
/// replaced by the LAN address or the loopback address.
fn default_public_url(mut address: SocketAddr, is_for_lan: bool) -> Result<Url> {
    if address.ip().is_unspecified() && is_for_lan {
        address.set_ip(lan::address().context("--lan")?.into());
    } else if address.ip().is_unspecified() {
        tracing::warn!(
            "links will point at 127.0.0.1; use --lan, or set --public-url to the address that people use"
        );
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}").parse().context("--public-url is needed with this --listen")
}
