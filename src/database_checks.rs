//! Checks for mistakes in how PostgreSQL has been set up, so that the error can explain them.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use podium_service::platform::db::postgres::{self, CONNECTIONS};
use sea_orm::sqlx::{self, Connection, Executor, PgConnection, Row};

/// A connection pooler that is full makes a client wait, where PostgreSQL itself would refuse it. A
/// connection that takes longer than this is therefore taken to mean a full pooler.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// Refuses a connection pooler that would break advisory locks and `LISTEN`, or that has too few
/// connections. A pooler doesn't identify itself, so this opens as many connections as a server may
/// need and checks that each has a backend process of its own.
pub async fn require_sessions(url: &str) -> Result<()> {
    let mut open = Vec::new();
    let outcome = open_all(url, &mut open).await;
    for connection in open {
        let _ = connection.close().await;
    }
    outcome
}

async fn open_all(url: &str, open: &mut Vec<PgConnection>) -> Result<()> {
    let mut backends = HashSet::new();
    for count in 0..CONNECTIONS {
        let next = async {
            let mut connection = postgres::connect(url).await?;
            let backend: i32 = connection.fetch_one("SELECT pg_backend_pid()").await?.try_get(0)?;
            Ok::<_, sqlx::Error>((connection, backend))
        };
        let (connection, backend) = match tokio::time::timeout(CONNECT_TIMEOUT, next).await {
            Ok(Ok(opened)) => opened,
            // This is only a warning, because a server that is refused a connection waits for one.
            Ok(Err(error)) => {
                tracing::warn!(%error, "the database gave {count} of the {CONNECTIONS} connections that may be needed");
                break;
            }
            Err(_) => bail!(
                "the connection pooler is too small: it had {count} connections free, and each Podium \
                 process needs {CONNECTIONS}; raise PgBouncer's default_pool_size"
            ),
        };
        open.push(connection);
        ensure!(
            backends.insert(backend),
            "the connection pooler is in transaction or statement mode, which breaks locks and \
             notifications; set PgBouncer's pool_mode = session, or connect to PostgreSQL itself"
        );
    }
    Ok(())
}

/// Returns the `GRANT` statements for the rights that migrations need and the role lacks.
pub async fn missing_grants(url: &str) -> sqlx::Result<Vec<String>> {
    let missing = "
        SELECT format('GRANT CREATE ON DATABASE %I TO %I;', current_database(), current_user)
        WHERE NOT has_database_privilege(current_database(), 'CREATE')
        UNION ALL
        SELECT format('GRANT USAGE, CREATE ON SCHEMA %I TO %I;', name, current_user)
        FROM coalesce(current_schema(), 'public') AS name
        WHERE NOT (has_schema_privilege(name, 'USAGE') AND has_schema_privilege(name, 'CREATE'))";
    sqlx::query_scalar(missing).fetch_all(&mut postgres::connect(url).await?).await
}
