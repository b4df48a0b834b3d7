//! How every connection to PostgreSQL is made.

use std::io::ErrorKind;
use std::path::PathBuf;

use sea_orm::sqlx::postgres::{PgConnectOptions, PgPoolOptions, PgSslMode};
use sea_orm::sqlx::{self, ConnectOptions, Connection, Executor, PgConnection, PgPool, Row};
use url::Url;

use super::{ACQUIRE_TIMEOUT, HEALTH_CHECK_TIMEOUT};

/// A pool's size, and the settings of its sessions.
#[derive(Debug, Clone, Copy)]
pub(super) struct PoolConfig(u32, &'static str);

/// The main database's pool. PostgreSQL ends a transaction that is idle for 5 s, so that a frozen
/// process can't keep its locks.
pub(super) const DATABASE: PoolConfig =
    PoolConfig(12, "SET idle_in_transaction_session_timeout = '5s'");
/// The journal's pool. Its timeout is shorter, because when a node freezes its games must be able
/// to continue on another node within 2 s.
pub(super) const JOURNAL: PoolConfig = PoolConfig(
    6,
    "SET idle_in_transaction_session_timeout = '1s';
     SELECT set_config('search_path', 'podium_journal, ' || current_setting('search_path'), false)",
);
/// The most connections that one process opens: the two pools, the server's lock and the
/// migrations' lock. The total equals PgBouncer's default pool size.
pub const CONNECTIONS: u32 = DATABASE.0 + JOURNAL.0 + 2;
pub const READ_ONLY: &str = "it is read-only";

/// Reads a URL as libpq would. PgBouncer refuses most startup parameters, so none is added.
pub fn options(url: &str) -> sqlx::Result<PgConnectOptions> {
    let mut url = Url::parse(url).map_err(sqlx::Error::config)?;
    let (roots, others): (Vec<_>, Vec<_>) = url
        .query_pairs()
        .into_owned()
        .partition(|(name, _)| matches!(&**name, "sslrootcert" | "ssl-root-cert" | "ssl-ca"));
    url.query_pairs_mut().clear().extend_pairs(others);
    let options =
        PgConnectOptions::from_url(&url)?.extra_float_digits(None).disable_statement_logging();

    let usual =
        || Some(std::env::home_dir()?.join(".postgresql/root.crt")).filter(|it| it.exists());
    let root = roots.last().map(|(_, path)| PathBuf::from(path));
    let root = root.or(std::env::var_os("PGSSLROOTCERT").map(PathBuf::from)).or_else(usual);
    let (root, mode) = match (root, options.get_ssl_mode()) {
        (Some(root), _) if root.as_os_str() == "system" => {
            return Ok(options.ssl_mode(PgSslMode::VerifyFull));
        }
        (Some(root), PgSslMode::Require | PgSslMode::VerifyCa) => (root, PgSslMode::VerifyCa),
        (Some(root), PgSslMode::VerifyFull) => (root, PgSslMode::VerifyFull),
        _ => return Ok(options),
    };
    let unreadable = |error| {
        sqlx::Error::Configuration(format!("sslrootcert {}: {error}", root.display()).into())
    };
    Ok(options.ssl_mode(mode).ssl_root_cert_from_pem(std::fs::read(&root).map_err(unreadable)?))
}

/// Opens a connection outside the pool.
#[crate::boxed]
pub async fn connect(url: &str) -> sqlx::Result<PgConnection> {
    options(url)?.connect().await
}

/// Whether the connection can write. After a failover, a connection may be to a read-only standby.
#[crate::boxed]
pub async fn is_writable(connection: &mut PgConnection) -> sqlx::Result<bool> {
    Ok(connection.fetch_one("SHOW transaction_read_only").await?.try_get::<&str, _>(0)? == "off")
}

/// Makes a pool that connects when it is first used, and only while `is_open` returns true. The
/// pool drops connections that can't write, so after a failover it finds the new primary as soon as
/// the host name resolves to it.
pub(super) fn pool(
    url: &str,
    PoolConfig(size, settings): PoolConfig,
    is_open: impl Fn() -> bool + Send + Sync + 'static,
) -> sqlx::Result<PgPool> {
    let pool = PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        // The `is_writable` check replaces sqlx's own ping.
        .test_before_acquire(false)
        .before_acquire(|connection, _| Box::pin(is_writable(connection)))
        .after_connect(move |connection, _| {
            let is_open = is_open();
            Box::pin(async move {
                is_open.then_some(()).ok_or(sqlx::Error::PoolTimedOut)?;
                connection.execute(settings).await.map(drop)
            })
        });
    Ok(pool.connect_lazy_with(options(url)?))
}

/// Returns the reason why the database is temporarily unusable, or `None` if it works. A problem
/// that waiting won't fix, such as a wrong password or certificate, is returned as an error.
#[crate::boxed]
pub async fn outage(url: &str) -> sqlx::Result<Option<String>> {
    let check = async {
        let mut connection = connect(url).await?;
        let is_writable = is_writable(&mut connection).await?;
        connection.close().await.map(|()| is_writable)
    };
    Ok(Some(match tokio::time::timeout(HEALTH_CHECK_TIMEOUT, check).await {
        Ok(Ok(true)) => return Ok(None),
        Ok(Ok(false)) => READ_ONLY.to_owned(),
        // Codes of class 57 mean that PostgreSQL is starting or stopping.
        Ok(Err(sqlx::Error::Database(refusal)))
            if refusal.code().is_some_and(|it| it.starts_with("57")) =>
        {
            format!("it does not answer: {}", refusal.message())
        }
        // rustls reports a certificate that it refuses as invalid data.
        Ok(Err(sqlx::Error::Io(error))) if error.kind() != ErrorKind::InvalidData => {
            format!("it does not answer: {error}")
        }
        Ok(Err(refusal)) => return Err(refusal),
        Err(_) => "it does not answer".to_owned(),
    }))
}
