//! The one file that knows apalis's tables. They are private to it, hence its exact version.

use chrono::{DateTime, Utc};
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, Statement, Value};
use ulid::Ulid;

use super::{Job, MAX_ATTEMPTS};
use crate::{App, Result};

/// A job that is waiting to run.
#[derive(Debug, Clone)]
pub struct Waiting {
    pub id: String,
    pub job: Job,
}

pub(crate) async fn insert(
    app: &App,
    txn: &DatabaseTransaction,
    job: &Job,
    run_at: DateTime<Utc>,
) -> Result<()> {
    let now = app.clock.now();
    let id =
        Ulid::from_parts(now.timestamp_millis() as u64, u128::from_le_bytes(app.random.bytes()));
    let sql =
        "INSERT INTO {jobs} (id, job_type, job, max_attempts, run_at, idempotency_key, metadata)
               VALUES ($1, $2, $3, $4, $5, $6, {no_metadata})
               ON CONFLICT (job_type, idempotency_key) DO NOTHING";
    let values = [
        id.to_string().into(),
        job.queue().name().into(),
        serde_json::to_vec(job)?.into(),
        (MAX_ATTEMPTS as i32).into(),
        if run_at > now { deadline(app, run_at) } else { time(app, run_at) },
        job.key().into(),
    ];
    txn.execute_raw(statement(app, sql, values)).await?;
    Ok(())
}

/// Keeps a job that is about to fail from running again before `run_at`.
pub async fn postpone(app: &App, id: &str, run_at: DateTime<Utc>) -> Result<()> {
    execute(app, "UPDATE {jobs} SET run_at = $1 WHERE id = $2", [deadline(app, run_at), id.into()])
        .await
}

/// The jobs that are due by the app's clock, oldest first. With [`mark_done`], this lets a test
/// stand in for the workers, which go by the system's time.
pub async fn due(app: &App) -> Result<Vec<Waiting>> {
    let sql =
        "SELECT id, job FROM {jobs} WHERE status = 'Pending' AND run_at <= $1 ORDER BY run_at, id";
    let rows =
        app.db.reader.query_all_raw(statement(app, sql, [time(app, app.clock.now())])).await?;
    rows.iter()
        .map(|row| {
            let job = serde_json::from_slice(&row.try_get::<Vec<u8>>("", "job")?)?;
            Ok(Waiting { id: row.try_get("", "id")?, job })
        })
        .collect()
}

pub async fn mark_done(app: &App, id: &str) -> Result<()> {
    let values = [time(app, app.clock.now()), id.into()];
    execute(app, "UPDATE {jobs} SET status = 'Done', done_at = $1 WHERE id = $2", values).await
}

/// Deletes the jobs that will never run again, and the workers that are gone, from before `cutoff`.
pub(super) async fn delete_finished(app: &App, cutoff: DateTime<Utc>) -> Result<()> {
    let jobs = "DELETE FROM {jobs} WHERE done_at < $1
                AND (status IN ('Done', 'Killed') OR (status = 'Failed' AND attempts >= max_attempts))";
    let workers = "DELETE FROM {workers} WHERE last_seen < $1
                   AND id NOT IN (SELECT lock_by FROM {jobs} WHERE lock_by IS NOT NULL)";
    execute(app, jobs, [time(app, cutoff)]).await?;
    execute(app, workers, [time(app, cutoff)]).await
}

async fn execute(app: &App, sql: &str, values: impl IntoIterator<Item = Value>) -> Result<()> {
    app.db.writer.execute_raw(statement(app, sql, values)).await?;
    Ok(())
}

fn statement(app: &App, sql: &str, values: impl IntoIterator<Item = Value>) -> Statement {
    let backend = app.db.backend();
    let (jobs, workers, no_metadata) = match backend {
        DbBackend::Postgres => ("apalis.jobs", "apalis.workers", "''::hstore"),
        _ => ("Jobs", "Workers", "'{}'"),
    };
    let sql = sql
        .replace("{jobs}", jobs)
        .replace("{workers}", workers)
        .replace("{no_metadata}", no_metadata);
    Statement::from_sql_and_values(backend, sql, values)
}

fn time(app: &App, time: DateTime<Utc>) -> Value {
    match app.db.backend() {
        DbBackend::Postgres => time.into(),
        _ => time.timestamp().into(),
    }
}

/// SQLite's queue keeps whole seconds, so a deadline is rounded up: a job may be late, never early.
fn deadline(app: &App, at: DateTime<Utc>) -> Value {
    let seconds = at.timestamp() + i64::from(at.timestamp_subsec_nanos() > 0);
    time(app, DateTime::from_timestamp(seconds, 0).unwrap_or(at))
}
