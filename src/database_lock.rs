//! Keeps a lone server from sharing its PostgreSQL database with any other server.
//!
//! A lone server holds an advisory lock in exclusive mode, and each process of a cluster holds that
//! lock in shared mode. A cluster's processes also check that they agree on their settings. A lock
//! belongs to a connection, so PostgreSQL releases it when its holder is killed.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use podium_service::platform::db::{Location, postgres};
use sea_orm::sqlx::{self, PgConnection};
use sha2::{Digest, Sha256};
use tokio::time::{Instant, sleep, timeout};

use crate::cli::{Settings, Storage};
use crate::journal;

/// PostgreSQL is told to close the lock's connection once it has been idle for this long, because a
/// holder whose machine or network has failed doesn't close it.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);
/// How long to keep trying for the lock. This is longer than `IDLE_TIMEOUT`, so a lock that is
/// still taken afterwards has a holder that is alive.
const ACQUIRE_TIMEOUT: Duration = IDLE_TIMEOUT.saturating_add(Duration::from_secs(1));
const RETRY_INTERVAL: Duration = Duration::from_millis(250);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

const LOCK: &str = "SELECT pg_try_advisory_lock(hashtext('podium servers'))";
/// Takes the lock for a process of a cluster. The second lock in the statement excludes nobody: it
/// shows the hash of this process's settings to the other processes, through `pg_locks`.
const LOCK_SHARED: &str = "SELECT pg_try_advisory_lock_shared(hashtext('podium servers'))
                              AND pg_try_advisory_lock_shared(hashtext('podium settings'), $1)";
const ALL_AGREE: &str = "
    SELECT coalesce(bool_and(objid = $1::oid), true) FROM pg_locks JOIN pg_database ON oid = database
    WHERE datname = current_database() AND locktype = 'advisory' AND classid = hashtext('podium settings')::oid";

pub struct DatabaseLock {
    url: String,
    /// In a cluster, a hash of the settings that all its processes must share.
    cluster: Option<i32>,
    connection: Option<PgConnection>,
    refused_since: Option<Instant>,
}

impl DatabaseLock {
    /// Returns a lock that is not held yet, or `None` if the database is SQLite.
    pub fn on(storage: &Storage, settings: &Settings) -> Option<Self> {
        let Location::Postgres(url) = storage.location() else { return None };
        let shared =
            format!("{:?} {}", settings.secret, journal::separate_url(storage, settings).is_some());
        let [a, b, c, ..]: [u8; 32] = Sha256::digest(shared).into();
        let cluster = settings.redis_url.as_ref().map(|_| i32::from_be_bytes([0, a, b, c]));
        Some(Self { url, cluster, connection: None, refused_since: None })
    }

    /// Takes the lock, and keeps it while `work` runs. Afterwards the caller must keep calling
    /// [`Self::renew`].
    pub async fn hold_during<T>(&mut self, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.acquire().await?;
        let keep = async {
            loop {
                sleep(RETRY_INTERVAL).await;
                if let Err(error) = self.acquire().await {
                    return error;
                }
            }
        };
        tokio::select! {
            outcome = work => outcome,
            error = keep => Err(error),
        }
    }

    async fn acquire(&mut self) -> Result<()> {
        loop {
            let outcome = self.renew(CONNECT_TIMEOUT).await;
            if self.refused_since.is_none() || self.is_lost() {
                return outcome.context("--database-url");
            }
            sleep(RETRY_INTERVAL).await;
        }
    }

    /// Pings the connection that holds the lock, or else tries once to take the lock on a new one.
    pub async fn renew(&mut self, limit: Duration) -> Result<()> {
        let refused_since = self.refused_since.take();
        let outcome = timeout(limit, self.ping_or_lock()).await;
        outcome.inspect_err(|_| self.connection = None).context("it does not answer")??;
        if self.connection.is_none() {
            self.refused_since = refused_since.or(Some(Instant::now()));
        }
        self.connection.as_ref().map(drop).context(
            "another Podium server is using this database; stop that server, \
             or make a cluster by giving both the same --redis-url, --secret and --journal-url",
        )
    }

    /// Whether another server has held the lock for longer than `ACQUIRE_TIMEOUT`.
    pub fn is_lost(&self) -> bool {
        self.refused_since.is_some_and(|since| since.elapsed() > ACQUIRE_TIMEOUT)
    }

    /// Checks the lock's connection, or opens a new one and tries to take the lock.
    /// `self.connection` is `None` afterwards if the lock was refused or PostgreSQL is read-only.
    async fn ping_or_lock(&mut self) -> Result<()> {
        if let Some(connection) = &mut self.connection
            && postgres::is_writable(connection).await.is_ok_and(|is| is)
        {
            return Ok(());
        }
        self.connection = None;
        let mut connection = postgres::connect(&self.url).await?;
        ensure!(postgres::is_writable(&mut connection).await?, postgres::READ_ONLY);
        // The setting doesn't exist before PostgreSQL 14. There `SET` would fail, while this query
        // does nothing.
        let expire = "SELECT set_config(name, $1, false) FROM pg_settings WHERE name = 'idle_session_timeout'";
        sqlx::query(expire)
            .bind(IDLE_TIMEOUT.as_millis().to_string())
            .execute(&mut connection)
            .await?;
        let is_locked = match self.cluster {
            None => sqlx::query_scalar(LOCK).fetch_one(&mut connection).await?,
            Some(settings) => {
                sqlx::query_scalar(LOCK_SHARED).bind(settings).fetch_one(&mut connection).await?
                    && sqlx::query_scalar(ALL_AGREE)
                        .bind(settings)
                        .fetch_one(&mut connection)
                        .await?
            }
        };
        self.connection = is_locked.then_some(connection);
        Ok(())
    }
}
