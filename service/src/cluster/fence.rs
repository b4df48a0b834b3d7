//! Takes the database's locks away from a node that has fallen silent.
//!
//! PostgreSQL would end each of its transactions in the end, but one after another as each got the
//! lock that it was waiting for.

use std::time::Duration;

use sea_orm::sqlx::{self, PgConnection};

use crate::App;
use crate::id::NodeId;

/// By then it holds nothing more.
const LONG_SILENCE: Duration = Duration::from_secs(30);

/// A node's connections must be made with this URL, which has them go by its name.
pub fn signed_url(postgres_url: &str, node: NodeId) -> String {
    let joint = if postgres_url.contains('?') { '&' } else { '?' };
    format!("{postgres_url}{joint}application_name={node}")
}

/// Rolls back the open transactions of silent nodes, which is safe even if they are alive. Those on
/// newer connections are of its next run. `connection` is not the pool's, which may all be waiting.
#[crate::boxed]
pub async fn fence(app: &App, connection: &mut PgConnection) -> sqlx::Result<()> {
    let Some(cluster) = &app.cluster else { return Ok(()) };
    let silent = cluster.roster.borrow().silent();
    for (node, silence) in silent.into_iter().filter(|(_, silence)| *silence < LONG_SILENCE) {
        let end = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                   WHERE application_name = $1 AND backend_start < now() - make_interval(secs => $2)
                     AND (state = 'idle in transaction' OR wait_event_type = 'Lock')";
        let age = silence.saturating_sub(super::HEARTBEAT).as_secs_f64();
        sqlx::query(end).bind(node.to_string()).bind(age).execute(&mut *connection).await?;
    }
    Ok(())
}
