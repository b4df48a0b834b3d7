//! A running server: the API, the workers and what keeps them fresh.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use podium_service::account::revocation;
use podium_service::{App, Clock, Config, Random, export, game, outbound};
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::cli::{Settings, Storage};
use crate::data_dir::DataDir;
use crate::{lookout, process, store};

/// Room for a crowd that reconnects all at once.
const BACKLOG: u32 = 4096;

/// What a test replaces.
#[derive(Debug, Clone)]
pub struct Wiring {
    pub clock: Clock,
    pub random: Random,
    /// Without workers and polling, nothing happens unless the test makes it.
    pub background: bool,
    /// Counts the SQL statements that are run.
    pub statements: Option<Arc<AtomicUsize>>,
}

impl Default for Wiring {
    fn default() -> Self {
        Self {
            clock: Clock::system(),
            random: Random::system(),
            background: true,
            statements: None,
        }
    }
}

#[derive(Debug)]
pub struct Server {
    pub app: App,
    pub address: SocketAddr,
    /// Each needs those before it, so they are stopped last to first.
    parts: Vec<(CancellationToken, JoinHandle<()>)>,
    _dir: DataDir,
}

impl Server {
    pub async fn start(storage: &Storage, settings: &Settings, wiring: Wiring) -> Result<Self> {
        process::allow_many_connections();
        let studio = podium_worker::Studio::new(settings.card_templates.as_deref())
            .context("--card-templates")?;
        let dir = DataDir::lock(&storage.data_dir)?;
        let listener =
            listen(settings.listen).with_context(|| format!("--listen {}", settings.listen))?;
        let address = listener.local_addr()?;
        let (mut db, journal) = store::open(storage, &dir).await?;
        if let Some(counter) = &wiring.statements {
            for (pool, counter) in
                [(&mut db.reader, counter.clone()), (&mut db.writer, counter.clone())]
            {
                pool.set_metric_callback(move |_| _ = counter.fetch_add(1, Ordering::Relaxed));
            }
        }
        let config = Config {
            secret: settings.secret.clone().map_or_else(|| dir.secret(&wiring.random), Ok)?,
            public_url: settings.public_url.clone().map_or_else(|| url_of(address), Ok)?,
            app_url: settings.app_url.clone(),
            outbound: outbound::Policy { also_allowed: settings.allow_outbound.clone() },
            rates: settings.rates.rates(),
            creators: settings.creators.into(),
            timeouts: settings.games.timeouts(),
            files: podium_service::Files::in_folder(&storage.data_dir).context("--data-dir")?,
            studio: Some(Arc::new(studio)),
            exports: export::Settings {
                lifetime: settings.export_lifetime,
                has_webm: podium_worker::can_make_webm,
            },
        };
        if config.secret.len() < 32 {
            tracing::warn!(
                "--secret is short enough to be guessed; use at least 32 random characters"
            );
        }
        let app = App::new(db, Some(journal), config, wiring.clock, wiring.random);
        revocation::recall(&app).await.context("--data-dir: can't read the journal")?;
        let host = game::Host::restore(&app).await.context("--data-dir: can't read the journal")?;
        let mut parts = vec![spawn(|stop| host.run(stop))];
        if app.db.is_admitted() {
            lookout::look(&app).await.context(storage.setting())?;
        }
        if wiring.background {
            let watch = lookout::keep(app.clone(), storage.clone());
            parts.push(spawn(async |stop| _ = stop.run_until_cancelled(watch).await));
            parts.push(spawn(|stop| podium_worker::run(app.clone(), stop)));
        }
        parts.push(spawn(|stop| {
            podium_api::Server::new(app.clone(), settings.api(), stop).serve(listener)
        }));
        tracing::info!(%address, url = app.url("/graphql"), version = env!("CARGO_PKG_VERSION"), "serving");
        Ok(Self { app, address, parts, _dir: dir })
    }

    pub async fn stop(self) {
        tracing::info!("stopping");
        game::suspend_deadlines(&self.app);
        for (stop, task) in self.parts.into_iter().rev() {
            stop.cancel();
            let _ = task.await;
        }
        for db in self.app.journal().into_iter().chain([&self.app.db]) {
            let _ = tokio::time::timeout(Duration::from_secs(2), db.close()).await;
        }
        tracing::info!("stopped");
    }
}

fn spawn<F>(part: impl FnOnce(CancellationToken) -> F) -> (CancellationToken, JoinHandle<()>)
where
    F: Future<Output = ()> + Send + 'static,
{
    let stop = CancellationToken::new();
    (stop.clone(), tokio::spawn(part(stop)))
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// 0.0.0.0 is nowhere to send a browser.
fn url_of(mut address: SocketAddr) -> Result<Url> {
    if address.ip().is_unspecified() {
        tracing::warn!(
            "links will point at 127.0.0.1; set --public-url to the address that people use"
        );
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}").parse().context("--public-url is needed with this --listen")
}
