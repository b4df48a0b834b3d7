//! A running server: the API, the workers and what keeps them fresh.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use podium_service::account::{oidc, revocation};
use podium_service::db::Db;
use podium_service::id::NodeId;
use podium_service::{App, Clock, Random, cluster, game};
use tokio::net::{TcpListener, TcpSocket};
use uuid::Uuid;

use crate::cli::{Settings, Storage};
use crate::config::{self, Found};
use crate::data_dir::DataDir;
use crate::database_lock::DatabaseLock;
use crate::tasks::Tasks;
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
    /// The one that a worker would have served on.
    pub address: SocketAddr,
    pub tasks: Tasks,
    _dir: Option<DataDir>,
}

impl Server {
    #[podium_service::boxed(?Send)]
    pub async fn start(storage: &Storage, settings: &Settings, wiring: Wiring) -> Result<Self> {
        config::check(storage, settings)?;
        process::allow_many_connections();
        let mut dir = DataDir::lock(&storage.data_dir)?;
        dir.check_complete(&storage.location(), settings.secret.is_none()).await?;
        let listener =
            listen(settings.listen).with_context(|| format!("--listen {}", settings.listen))?;
        let address = listener.local_addr()?;
        let for_metrics =
            settings.metrics_listen.map(listen).transpose().context("--metrics-listen")?;
        let (clock, node) = (&wiring.clock, dir.node(&wiring.random)?);
        if wiring.background {
            store::check_pooler(storage).await?;
        }
        let mut lock = DatabaseLock::on(storage.location(), settings.redis_url.is_some());
        let (mut db, journal) = store::open(&storage.of(node), &mut dir, lock.as_mut()).await?;
        if let Some(counter) = &wiring.statements {
            for (pool, counter) in
                [(&mut db.reader, counter.clone()), (&mut db.writer, counter.clone())]
            {
                pool.set_metric_callback(move |_| _ = counter.fetch_add(1, Ordering::Relaxed));
            }
        }
        let secret = match &settings.secret {
            Some(secret) => secret.clone(),
            None if settings.redis_url.is_some() && db.is_admitted() => {
                let own = dir.kept_secret().unwrap_or_else(|| wiring.random.text::<32>());
                dir.keep_secret(shared_secret(&db, own).await?)?
            }
            None => dir.secret(&wiring.random)?,
        };
        dir.mark_used(node)?;
        let config = config::of(
            storage,
            settings,
            Found { db: &db, clock, secret, node, address: Some(address) },
        )
        .await?;
        let app = App::new(db, Some(journal), config, wiring.clock, wiring.random);
        revocation::recall(&app).await.context("--data-dir: can't read the journal")?;

        let mut server = Self::run(app.clone(), storage, lock, wiring.background, address).await?;
        if let Some(listener) = &for_metrics {
            tracing::info!(metrics = %listener.local_addr()?, "counting");
        }
        server.tasks.spawn("the HTTP server", |stop| {
            let api = podium_api::Server::new(app.clone(), podium_web::file, settings.api(), stop);
            async move {
                match for_metrics {
                    Some(own) => {
                        _ = tokio::join!(api.clone().serve_metrics(own), api.serve(listener))
                    }
                    None => api.serve(listener).await,
                }
            }
        });
        tracing::info!(%address, url = app.url("/graphql"), version = crate::VERSION, "serving");
        Ok(Self { _dir: Some(dir), ..server })
    }

    /// A process of a cluster that only runs jobs. It has no data directory.
    pub async fn work(storage: &Storage, settings: &Settings) -> Result<Self> {
        ensure!(
            settings.redis_url.is_some(),
            "a worker is part of a cluster; set --redis-url and --database-url"
        );
        config::check(storage, settings)?;
        let Wiring { clock, random, .. } = Wiring::default();
        let node = NodeId(Uuid::from_bytes(random.bytes()));
        store::check_pooler(storage).await?;
        let mut lock = DatabaseLock::on(storage.location(), true);
        let db = store::open_database(&storage.of(node), lock.as_mut()).await?;
        let secret = match &settings.secret {
            Some(secret) => secret.clone(),
            None => shared_secret(&db, random.text::<32>()).await?,
        };
        let config = config::of(
            storage,
            settings,
            Found { db: &db, clock: &clock, secret, node, address: None },
        )
        .await?;
        let app = App::new(db, None, config, clock, random);
        let worker = Self::run(app, storage, lock, true, settings.listen).await?;
        tracing::info!(version = crate::VERSION, "working");
        Ok(worker)
    }

    /// Starts all that a server and a worker share.
    async fn run(
        app: App,
        storage: &Storage,
        lock: Option<DatabaseLock>,
        background: bool,
        address: SocketAddr,
    ) -> Result<Self> {
        if app.db.is_admitted() {
            cluster::orders::enlist(&app).await.context("--secret")?;
            oidc::check_issuer(&app, &app.db.reader).await.context("--oidc-issuer")?;
        }
        let host = game::Host::restore(&app).await.context("--data-dir: can't read the journal")?;
        let mut tasks = Tasks::default();
        if cluster::health(&app).is_some() {
            tasks.spawn("the link to the other nodes", |stop| cluster::run(app.clone(), stop));
        }
        tasks.spawn("the game host", |stop| host.run(stop));
        cluster::join(&app).await;
        if app.db.is_admitted() {
            lookout::look(&app).await.context(storage.setting())?;
        }
        if background {
            let watch = lookout::keep(app.clone(), storage.clone(), lock);
            tasks.spawn("the database monitor", async |stop| {
                stop.run_until_cancelled(watch).await;
            });
            tasks.spawn("the job runner", |stop| podium_worker::run(app.clone(), stop));
        }
        Ok(Self { app, address, tasks, _dir: None })
    }

    /// Runs until `signal`, or until it has been drained. If one of its tasks ends first, it stops
    /// the others and fails.
    pub async fn stop_at(mut self, signal: impl Future<Output = ()>) -> Result<()> {
        let drained = async {
            while !cluster::orders::is_drained(&self.app) {
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
        };
        let outcome = tokio::select! {
            () = signal => Ok(()),
            () = drained => Ok(()),
            error = self.tasks.failure() => Err(error),
        };
        self.stop().await;
        outcome
    }

    pub async fn stop(self) {
        const LAST_WORDS: Duration = Duration::from_secs(2);
        tracing::info!("stopping");
        game::suspend_deadlines(&self.app);
        self.tasks.stop().await;
        let _ = tokio::time::timeout(LAST_WORDS, cluster::orders::retire(&self.app)).await;
        for db in self.app.journal().into_iter().chain([&self.app.db]) {
            let _ = tokio::time::timeout(LAST_WORDS, db.close()).await;
        }
        tracing::info!("stopped");
    }
}

/// Without `--secret`, a cluster signs tokens with the key of the first node that started.
pub(crate) async fn shared_secret(db: &Db, own: String) -> Result<String> {
    podium_service::secret::agreed(db, "token key", own).await.context("--database-url")
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
