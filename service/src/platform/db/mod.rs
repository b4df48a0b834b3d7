//! Connections to SQLite or PostgreSQL.

mod pool;
pub mod postgres;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sea_orm::sqlx::postgres::PgConnectOptions;
use sea_orm::sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sea_orm::{
    AccessMode, ConnectOptions, Database, DatabaseConnection, DbBackend, DbErr, IsolationLevel,
    RuntimeErr, TransactionTrait,
};
use tokio::sync::watch;

pub use self::pool::{Pool, Txn};

/// How long a request waits for a connection, or for another process's lock, before it fails.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);
/// The timeout of a health check. A database that takes longer to answer is treated as down.
pub const HEALTH_CHECK_TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_millis(250);
const SQLITE_READERS: u32 = 4;

/// The most rows in one statement, which keeps its parameters under the limits of both databases.
pub(crate) const ROWS_PER_STATEMENT: usize = 500;
/// The most ids in one list. A statement with two such lists is still under both databases' limits
/// on parameters.
pub(crate) const IDS_PER_STATEMENT: usize = 16_000;

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for Location {
    type Err = String;

    /// The error never repeats the URL, which may hold a password.
    fn from_str(url: &str) -> Result<Self, String> {
        match url.split_once(':').map(|(scheme, _)| scheme) {
            Some("sqlite") if url.contains(":memory:") || url.contains("mode=memory") => {
                Err("an in-memory database would lose everything; name a file".into())
            }
            Some("sqlite") => match SqliteConnectOptions::from_str(url) {
                Ok(options) if options.get_filename().file_name().is_some() => {
                    Ok(Self::Sqlite(options.get_filename().into()))
                }
                _ => Err("expected sqlite://PATH".into()),
            },
            Some("postgres" | "postgresql") => match PgConnectOptions::from_str(url) {
                Ok(_) => Ok(Self::Postgres(url.into())),
                Err(_) => Err("expected postgres://USER:PASSWORD@HOST:PORT/DATABASE".into()),
            },
            _ => Err("expected a URL that starts with sqlite: or postgres:".into()),
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "SQLite at {}", path.display()),
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

/// A database's connection pools. SQLite allows one writer, so it gets a single writing connection,
/// and writes queue for it in order instead of polling a lock. On PostgreSQL, `reader` and `writer`
/// are the same pool.
#[derive(Debug, Clone)]
pub struct Db {
    pub reader: Pool,
    pub writer: Pool,
    is_up: watch::Sender<bool>,
    allows_connections: Arc<AtomicBool>,
}

impl Db {
    #[crate::boxed]
    pub async fn connect(location: &Location) -> Result<Self, DbErr> {
        match location {
            Location::Sqlite(path) => {
                let writer = sqlite(path.clone(), 1).await?;
                Ok(Self::open(sqlite(path.clone(), SQLITE_READERS).await?, writer))
            }
            Location::Postgres(url) => Self::on_postgres(url, postgres::DATABASE, true),
        }
    }

    fn open(reader: DatabaseConnection, writer: DatabaseConnection) -> Self {
        let is_up = watch::Sender::new(true);
        let reader = Pool::new(reader, &is_up);
        let writer = Pool::new(writer, &is_up);
        Self { reader, writer, is_up, allows_connections: Arc::new(true.into()) }
    }

    /// Makes a handle for a PostgreSQL database that is down at present. Even when the database is
    /// back, the pool makes no connection until [`Self::allow_connections`] is called, because the
    /// schema may need migrating or may be too new.
    pub fn postgres_unavailable(url: &str) -> Result<Self, DbErr> {
        Self::on_postgres(url, postgres::DATABASE, false).inspect(|db| _ = db.record_health(false))
    }

    /// Makes a handle for a cluster's journal. The journal has its own schema and connections, even
    /// when it is in the main database.
    pub fn journal(url: &str) -> Result<Self, DbErr> {
        Self::on_postgres(url, postgres::JOURNAL, true)
    }

    fn on_postgres(
        url: &str,
        config: postgres::PoolConfig,
        allows_connections: bool,
    ) -> Result<Self, DbErr> {
        let allows_connections = Arc::new(AtomicBool::new(allows_connections));
        let gate = allows_connections.clone();
        let pool = postgres::pool(url, config, move || gate.load(Ordering::Acquire));
        let pool = pool.map_err(|error| DbErr::Conn(RuntimeErr::SqlxError(error.into())))?;
        let pool = DatabaseConnection::from(pool);
        Ok(Self { allows_connections, ..Self::open(pool.clone(), pool) })
    }

    /// Lets the pool connect, now that the database has been checked and migrated.
    pub fn allow_connections(&self) {
        self.allows_connections.store(true, Ordering::Release);
    }

    pub fn allows_connections(&self) -> bool {
        self.allows_connections.load(Ordering::Acquire)
    }

    /// Records the result of the latest health check, and returns whether the state has changed.
    /// Code that must keep working in an outage reads this state, and so never waits for a
    /// connection that won't come.
    pub fn record_health(&self, is_up: bool) -> bool {
        self.is_up.send_if_modified(|known| std::mem::replace(known, is_up) != is_up)
    }

    /// Gives up on `read` as soon as the database is known to be down.
    pub(crate) async fn while_up<T, E: Into<crate::Error>>(
        &self,
        read: impl Future<Output = Result<T, E>>,
    ) -> crate::Result<T> {
        tokio::select! {
            biased;
            () = self.until_down() => Err(crate::Error::unavailable("the database is down")),
            outcome = read => outcome.map_err(Into::into),
        }
    }

    /// Runs `step` with a timeout of `limit` on PostgreSQL. SQLite gets no timeout, because it may
    /// be slow but can't become unreachable.
    pub(crate) async fn within<T, E: Into<crate::Error>>(
        &self,
        limit: Duration,
        step: impl Future<Output = Result<T, E>>,
    ) -> crate::Result<T> {
        let outcome = match self.backend() {
            DbBackend::Postgres => tokio::time::timeout(limit, step).await,
            _ => Ok(step.await),
        };
        outcome.map_err(|_| crate::Error::unavailable("it does not answer"))?.map_err(Into::into)
    }

    /// Retries `read` for as long as it fails because of an outage. This is how subscriptions
    /// survive an outage.
    pub(crate) async fn retry_until_up<T, F: Future<Output = crate::Result<T>>>(
        &self,
        read: impl Fn() -> F,
    ) -> crate::Result<T> {
        loop {
            // The future is boxed, so that an idle subscriber doesn't hold the memory of a query.
            match Box::pin(read()).await {
                Err(crate::Error::Unavailable(_)) => tokio::time::sleep(RETRY_AFTER).await,
                outcome => return outcome,
            }
            self.until_up().await;
        }
    }

    #[crate::boxed]
    pub async fn until_down(&self) {
        let _ = self.is_up.subscribe().wait_for(|is_up| !is_up).await;
    }

    #[crate::boxed]
    pub async fn until_up(&self) {
        let _ = self.is_up.subscribe().wait_for(|is_up| *is_up).await;
    }

    pub fn backend(&self) -> DbBackend {
        self.writer.get_database_backend()
    }

    /// Whether the database answers.
    #[crate::boxed]
    pub async fn is_ready(&self) -> bool {
        *self.is_up.borrow()
            && matches!(
                tokio::time::timeout(HEALTH_CHECK_TIMEOUT, self.reader.ping()).await,
                Ok(Ok(()))
            )
    }

    #[crate::boxed]
    pub async fn close(&self) {
        // The writer is closed last, so that it checkpoints SQLite's log into the database file.
        for pool in [&self.reader, &self.writer] {
            let _ = pool.close_by_ref().await;
        }
    }

    /// Begins a transaction in which every read sees the database as it was at one moment.
    pub(crate) async fn snapshot(&self) -> crate::Result<Txn> {
        let (isolation, access) = match self.backend() {
            DbBackend::Postgres => {
                (Some(IsolationLevel::RepeatableRead), Some(AccessMode::ReadOnly))
            }
            _ => (None, None),
        };
        let pool = self.reader.clone();
        let begin = uninterrupted(async move { pool.begin_with_config(isolation, access).await });
        Ok(self.reader.wrap_transaction(self.reader.unless_down(begin).await?))
    }
}

/// Runs `step` to its end even if the request is dropped. A `BEGIN` or `COMMIT` that is abandoned
/// halfway would leave its connection in a state that the pool doesn't know.
pub(crate) async fn uninterrupted<T: Send + 'static>(
    step: impl Future<Output = Result<T, DbErr>> + Send + 'static,
) -> crate::Result<T> {
    Ok(tokio::spawn(step).await.map_err(crate::Error::internal)??)
}

async fn sqlite(path: PathBuf, connections: u32) -> Result<DatabaseConnection, DbErr> {
    // The path is set separately, because a `?` or `%` would have a special meaning in the URL.
    let mut options = ConnectOptions::new("sqlite://");
    options.max_connections(connections).acquire_timeout(ACQUIRE_TIMEOUT);
    options.sqlx_logging(false).record_stmt_in_spans(false);
    options.test_before_acquire(false).map_sqlx_sqlite_opts(move |sqlite| {
        sqlite
            .filename(&path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .busy_timeout(ACQUIRE_TIMEOUT)
    });
    Database::connect(options).await
}
