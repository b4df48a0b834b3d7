//! Starts and stops a server: the API, the job workers and the other background tasks.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use podium_service::account::{oidc, revocation};
use podium_service::platform::db::{Db, Location};
use podium_service::platform::{cluster, secret};
use podium_service::{App, Clock, Random, game};
use tokio::net::{TcpListener, TcpSocket};

use crate::cli::{Settings, Storage};
use crate::config::{self, Resources};
use crate::data_dir::DataDir;
use crate::database_lock::DatabaseLock;
use crate::tasks::Tasks;
use crate::{db_monitor, journal, process, store};

/// The TCP listen backlog. It is large so that many clients can reconnect at once.
const BACKLOG: u32 = 4096;

/// The name under which a cluster stores the key that signs tokens.
pub(crate) const TOKEN_KEY: &str = "token key";

/// The parts of a server that a test can replace.
#[derive(Debug, Clone)]
pub struct Overrides {
    pub clock: Clock,
    pub random: Random,
    /// Whether to run the job workers and the database monitor. Without them, nothing happens
    /// unless the test makes it happen.
    pub background: bool,
    /// Counts the SQL statements that are run.
    pub statements: Option<Arc<AtomicUsize>>,
}

impl Default for Overrides {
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
    /// The address that the server listens on. A worker doesn't listen, and has the value of
    /// `--listen` here.
    pub address: SocketAddr,
    pub tasks: Tasks,
    _dir: Option<DataDir>,
}

impl Server {
    #[podium_service::boxed(?Send)]
    pub async fn start(
        storage: &Storage,
        settings: &Settings,
        overrides: Overrides,
    ) -> Result<Self> {
        config::check(storage, settings)?;
        process::allow_many_connections();
        let mut dir = DataDir::lock(&storage.data_dir)?;
        dir.check_complete(&storage.location(), settings.secret.is_none()).await?;
        let listener =
            listen(settings.listen).with_context(|| format!("--listen {}", settings.listen))?;
        let address = listener.local_addr()?;
        let metrics_listener =
            settings.metrics_listen.map(listen).transpose().context("--metrics-listen")?;
        if overrides.background {
            store::check_pooler(storage).await?;
        }
        if let Location::Sqlite(path) = storage.location() {
            dir.lock_database(&path).context(storage.setting())?;
        }
        let is_cluster = settings.redis_url.is_some();
        let tolerates_outage = match is_cluster {
            true => journal::separate_url(storage, settings).is_some(),
            false => dir.is_used().await,
        };
        let mut lock = DatabaseLock::on(storage, settings);
        let mut db = store::open(storage, tolerates_outage, lock.as_mut()).await?;
        let journal = journal::open(storage, settings, &db, &overrides.random).await?;
        if let Some(counter) = &overrides.statements {
            for (pool, counter) in
                [(&mut db.reader, counter.clone()), (&mut db.writer, counter.clone())]
            {
                pool.set_metric_callback(move |_| _ = counter.fetch_add(1, Ordering::Relaxed));
            }
        }
        let secret = match &settings.secret {
            Some(secret) => secret.clone(),
            None if is_cluster => {
                let own = dir.stored_secret().unwrap_or_else(|| overrides.random.text::<32>());
                dir.store_secret(cluster_secret(&db, &journal, own).await?)?
            }
            None => dir.secret(&overrides.random)?,
        };
        if !is_cluster {
            dir.mark_used()?;
        }
        let config = config::build(
            storage,
            settings,
            Resources { db: &db, clock: &overrides.clock, secret, address: Some(address) },
        )
        .await?;
        let app = App::new(db, journal, config, overrides.clock, overrides.random);
        revocation::load_from_journal(&app).await.context("can't read the journal")?;

        let mut server = Self::prepare(app.clone(), storage, address, true).await?;
        journal::adopt_games(&app, storage, settings).await?;
        if overrides.background {
            server.work_in_background(storage, lock);
        }
        if let Some(listener) = &metrics_listener {
            tracing::info!(metrics = %listener.local_addr()?, "counting");
        }
        server.tasks.spawn("the HTTP server", |stop| {
            let api = podium_api::Server::new(app.clone(), podium_web::file, settings.api(), stop);
            async move {
                match metrics_listener {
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

    /// Starts a worker, which is a process of a cluster that only runs jobs. It has no data
    /// directory.
    pub async fn work(storage: &Storage, settings: &Settings) -> Result<Self> {
        ensure!(
            settings.redis_url.is_some(),
            "a worker is part of a cluster; set --redis-url and --database-url"
        );
        config::check(storage, settings)?;
        let Overrides { clock, random, .. } = Overrides::default();
        store::check_pooler(storage).await?;
        let mut lock = DatabaseLock::on(storage, settings);
        let db = store::open_database(storage, lock.as_mut()).await?;
        let journal = journal::open(storage, settings, &db, &random).await?;
        let secret = match &settings.secret {
            Some(secret) => secret.clone(),
            None => cluster_secret(&db, &journal, random.text::<32>()).await?,
        };
        let config = config::build(
            storage,
            settings,
            Resources { db: &db, clock: &clock, secret, address: None },
        )
        .await?;
        let app = App::new(db, journal, config, clock, random);
        let mut worker = Self::prepare(app, storage, settings.listen, false).await?;
        worker.work_in_background(storage, lock);
        tracing::info!(version = crate::VERSION, "working");
        Ok(worker)
    }

    /// Starts the tasks that both a server and a worker need first: the link to Redis and the game
    /// writer.
    async fn prepare(
        app: App,
        storage: &Storage,
        address: SocketAddr,
        takes_moves: bool,
    ) -> Result<Self> {
        if app.db.allows_connections() {
            oidc::check_issuer(&app, &app.db.reader).await.context("--oidc-issuer")?;
            db_monitor::refresh(&app).await.context(storage.setting())?;
        }
        let mut tasks = Tasks::default();
        let link = cluster::run(app.clone());
        tasks.spawn("the link to Redis", async |stop| _ = stop.run_until_cancelled(link).await);
        cluster::connected(&app).await;
        let writer =
            game::GameWriter::new(&app, takes_moves).await.context("can't write to the journal")?;
        tasks.spawn("the game writer", |stop| writer.run(stop));
        Ok(Self { app, address, tasks, _dir: None })
    }

    fn work_in_background(&mut self, storage: &Storage, lock: Option<DatabaseLock>) {
        let monitor = db_monitor::run(self.app.clone(), storage.clone(), lock);
        self.tasks.spawn("the database monitor", async |stop| {
            _ = stop.run_until_cancelled(monitor).await
        });
        self.tasks.spawn("the job runner", |stop| podium_worker::run(self.app.clone(), stop));
    }

    /// Runs until `signal` completes, and then stops the server. If one of the server's tasks ends
    /// first, this stops the others and returns an error.
    pub async fn stop_at(mut self, signal: impl Future<Output = ()>) -> Result<()> {
        let outcome = tokio::select! {
            () = signal => Ok(()),
            error = self.tasks.failure() => Err(error),
        };
        self.stop().await;
        outcome
    }

    pub async fn stop(self) {
        const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
        tracing::info!("stopping");
        game::suspend_deadlines(&self.app);
        self.tasks.stop().await;
        for db in [&self.app.journal, &self.app.db] {
            let _ = tokio::time::timeout(CLOSE_TIMEOUT, db.close()).await;
        }
        tracing::info!("stopped");
    }
}

/// Returns the key that a cluster signs tokens with when it has no `--secret`, which is the key of
/// the first node that started. The journal has a copy, for a node that starts while the database
/// is down.
async fn cluster_secret(db: &Db, journal: &Db, own: String) -> Result<String> {
    if !db.allows_connections() {
        return secret::find(journal, TOKEN_KEY)
            .await?
            .context("--secret is needed while the database is down");
    }
    let key = secret::get_or_insert(db, TOKEN_KEY, own).await.context("--database-url")?;
    secret::get_or_insert(journal, TOKEN_KEY, key.clone()).await?;
    Ok(key)
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
