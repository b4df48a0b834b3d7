//! All the SQL that touches apalis's tables. The tables are not part of apalis's public API, which
//! is why its version is pinned exactly.

use chrono::{DateTime, TimeDelta, Utc};
use sea_orm::{ConnectionTrait, DbBackend, DbErr, QueryResult, Statement, Value};
use ulid::Ulid;

use super::{Payload, Queue, Scheduled};
use crate::platform::db::{Db, Txn};
use crate::{App, Error, Result};

/// A job that is waiting to run.
#[derive(Debug, Clone)]
pub struct Waiting {
    pub id: String,
    pub job: Payload,
    queue: Queue,
}

/// A job whose last attempt failed.
#[derive(Debug, Clone)]
pub struct Failed {
    pub id: String,
    pub queue: String,
    /// The job as JSON, which holds ids and no secrets.
    pub payload: String,
    pub error: Option<String>,
    pub attempts: i32,
    pub failed_at: Option<DateTime<Utc>>,
    /// `None` if the job will not be tried again.
    pub next_attempt_at: Option<DateTime<Utc>>,
}

impl Failed {
    /// The job's kind. It is read from the raw JSON, so that this works even for a job that this
    /// release doesn't know.
    pub fn kind(&self) -> String {
        let payload: serde_json::Value = serde_json::from_str(&self.payload).unwrap_or_default();
        payload["kind"].as_str().unwrap_or("unknown").to_owned()
    }
}

/// Inserts jobs. Their queues must all be in the database that `txn` belongs to.
pub(crate) async fn insert(app: &App, txn: &Txn, jobs: &[Scheduled]) -> Result<()> {
    let Some(first) = jobs.first() else { return Ok(()) };
    let db = first.queue.db(app);
    let now = app.clock.now();
    let mut rows = Vec::new();
    let mut values = Vec::<Value>::new();
    for Scheduled { queue, key, payload, run_at } in jobs {
        let random = u128::from_le_bytes(app.random.bytes());
        let parameters: String = (1..=6).map(|n| format!("${}, ", values.len() + n)).collect();
        rows.push(format!("({parameters}{{no_metadata}})"));
        values.extend([
            Ulid::from_parts(now.timestamp_millis() as u64, random).to_string().into(),
            queue.name().into(),
            serde_json::to_vec(payload)?.into(),
            (queue.max_attempts() as i32).into(),
            if *run_at > now { deadline(db, *run_at) } else { time(db, *run_at) },
            key.clone().into(),
        ]);
    }
    let sql =
        "INSERT INTO {jobs} (id, job_type, job, max_attempts, run_at, idempotency_key, metadata)
               VALUES {rows} ON CONFLICT (job_type, idempotency_key) DO NOTHING";
    txn.execute_raw(statement(db, &sql.replace("{rows}", &rows.join(", ")), values)).await?;
    Ok(())
}

/// Tells SQLite's query planner that many jobs share each status and each worker. Without these
/// statistics, SQLite finds a job that has ended by scanning every job that its worker has run, and
/// finds a job to start by scanning every waiting job.
#[crate::boxed]
pub async fn guide_planner(db: &Db) -> Result<(), DbErr> {
    if db.backend() != DbBackend::Sqlite {
        return Ok(());
    }
    let sql = "ANALYZE sqlite_schema;
               DELETE FROM sqlite_stat1 WHERE tbl = 'Jobs';
               INSERT INTO sqlite_stat1 VALUES
                   ('Jobs', 'LIdx', '100000 50000'),
                   ('Jobs', 'idx_jobs_status_run_at', '100000 2000 2'),
                   ('Jobs', 'idx_jobs_claimable', '2000 1000 1000');
               ANALYZE sqlite_schema;";
    db.writer.execute_unprepared(sql).await.map(drop)
}

/// Keeps a job that is about to fail from running again before `run_at`.
#[crate::boxed]
pub async fn postpone(db: &Db, id: &str, run_at: DateTime<Utc>) -> Result<()> {
    execute(db, "UPDATE {jobs} SET run_at = $1 WHERE id = $2", [deadline(db, run_at), id.into()])
        .await
}

/// Returns up to `limit` jobs whose last attempt failed and whose ids are below `before`, in
/// descending order of id.
pub(crate) async fn failed(db: &Db, before: Ulid, limit: usize) -> Result<Vec<Failed>> {
    let sql = "SELECT id, job_type, job, attempts, run_at, done_at,
                      CAST(last_result AS TEXT) AS outcome,
                      status = 'Failed' AND attempts < max_attempts AS goes_on
               FROM {jobs} WHERE status IN ('Failed', 'Killed') AND NOT {is_of_a_game} AND id < $1
               ORDER BY id DESC LIMIT $2";
    let values = [before.to_string().into(), (limit as i64).into()];
    let read = |row: &QueryResult| {
        let time = |column| time_in(db, row, column);
        let error = row.try_get::<Option<String>>("", "outcome")?.map(|text| {
            let outcome: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
            outcome["Err"].as_str().map_or(text, str::to_owned)
        });
        Ok(Failed {
            id: row.try_get("", "id")?,
            queue: row.try_get("", "job_type")?,
            payload: String::from_utf8_lossy(&row.try_get::<Vec<u8>>("", "job")?).into_owned(),
            error,
            attempts: row.try_get("", "attempts")?,
            failed_at: time("done_at")?,
            next_attempt_at: if row.try_get("", "goes_on")? { time("run_at")? } else { None },
        })
    };
    let query = statement(db, &sql.replace("{is_of_a_game}", &is_of_a_game()), values);
    db.reader.query_all_raw(query).await?.iter().map(read).collect()
}

/// Makes a failed job due now, with no attempts counted. Returns false if there is no such job.
pub(crate) async fn retry(db: &Db, id: Ulid, now: DateTime<Utc>) -> Result<bool> {
    let sql = "UPDATE {jobs} SET status = 'Pending', attempts = 0, run_at = $1,
                                 lock_by = NULL, lock_at = NULL, done_at = NULL
               WHERE id = $2 AND status IN ('Failed', 'Killed')";
    let update = statement(db, sql, [time(db, now), id.to_string().into()]);
    Ok(db.writer.execute_raw(update).await?.rows_affected() > 0)
}

/// The jobs of a queue that are due and have not started.
#[derive(Debug, Clone, Copy)]
pub struct Backlog {
    pub depth: i64,
    /// How long the oldest of these jobs has been due.
    pub age: TimeDelta,
}

#[crate::boxed]
pub async fn backlog(app: &App, queue: Queue) -> Result<Backlog> {
    let db = queue.db(app);
    let now = app.clock.now();
    let sql = "SELECT COUNT(*) AS depth, MIN(run_at) AS oldest FROM {jobs}
               WHERE status IN ('Pending', 'Queued', 'Failed') AND attempts < max_attempts
                 AND run_at <= $1 AND job_type = $2";
    let query = statement(db, sql, [time(db, now), queue.name().into()]);
    let row = db.reader.query_one_raw(query).await?.ok_or(Error::NotFound("count"))?;
    Ok(Backlog {
        depth: row.try_get("", "depth")?,
        age: now - time_in(db, &row, "oldest")?.unwrap_or(now),
    })
}

/// Copies the jobs that have not succeeded into a transaction on another database. A job that was
/// running is copied as pending, so it starts again.
pub async fn copy_unfinished(from: &Db, to: &Db, txn: &impl ConnectionTrait) -> Result<()> {
    let select = "SELECT id, job_type, job, attempts, max_attempts, idempotency_key, run_at, done_at,
                         CASE WHEN status IN ('Failed', 'Killed') THEN status ELSE 'Pending' END AS status
                  FROM {jobs} WHERE status <> 'Done'";
    let insert = "INSERT INTO {jobs} (id, job_type, job, attempts, max_attempts, idempotency_key, run_at, done_at, status, metadata)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, {no_metadata})";
    for row in from.reader.query_all_raw(statement(from, select, [])).await? {
        let text = |column| row.try_get::<Option<String>>("", column).map(Value::from);
        let number = |column| row.try_get::<i32>("", column).map(Value::from);
        let moment = |column| time_in(from, &row, column).map(Value::from);
        let values = [
            text("id")?,
            text("job_type")?,
            row.try_get::<Vec<u8>>("", "job")?.into(),
            number("attempts")?,
            number("max_attempts")?,
            text("idempotency_key")?,
            moment("run_at")?,
            moment("done_at")?,
            text("status")?,
        ];
        txn.execute_raw(statement(to, insert, values)).await?;
    }
    Ok(())
}

/// The jobs that are due by the app's clock, oldest first. With [`mark_done`], this lets a test
/// stand in for the workers, which go by the system's time.
#[crate::boxed]
pub async fn due(app: &App, queue: Queue) -> Result<Vec<Waiting>> {
    let db = queue.db(app);
    let sql = "SELECT id, job FROM {jobs} WHERE status = 'Pending' AND run_at <= $1 AND job_type = $2 ORDER BY run_at, id";
    let rows = db
        .reader
        .query_all_raw(statement(db, sql, [time(db, app.clock.now()), queue.name().into()]))
        .await?;
    rows.iter()
        .map(|row| {
            let job = serde_json::from_slice(&row.try_get::<Vec<u8>>("", "job")?)?;
            Ok(Waiting { id: row.try_get("", "id")?, job, queue })
        })
        .collect()
}

#[crate::boxed]
pub async fn mark_done(app: &App, done: &Waiting) -> Result<()> {
    let db = done.queue.db(app);
    let id = done.id.as_str();
    let values = [time(db, app.clock.now()), id.into()];
    execute(db, "UPDATE {jobs} SET status = 'Done', done_at = $1 WHERE id = $2", values).await
}

/// Deletes the jobs that ended for good before `cutoff`, and the workers that were last seen before
/// it. `of_games` chooses between the jobs of games and all other jobs.
pub(super) async fn delete_finished(db: &Db, of_games: bool, cutoff: DateTime<Utc>) -> Result<()> {
    let jobs = "DELETE FROM {jobs} WHERE done_at < $1 AND ({is_of_a_game}) = $2
                AND (status IN ('Done', 'Killed') OR (status = 'Failed' AND attempts >= max_attempts))";
    let workers = "DELETE FROM {workers} WHERE last_seen < $1
                   AND id NOT IN (SELECT lock_by FROM {jobs} WHERE lock_by IS NOT NULL)";
    let jobs = jobs.replace("{is_of_a_game}", &is_of_a_game());
    execute(db, &jobs, [time(db, cutoff), of_games.into()]).await?;
    execute(db, workers, [time(db, cutoff)]).await
}

/// An SQL condition that selects the jobs of games. It is needed because a cluster's journal may be
/// in the main database, and then all jobs share one table.
fn is_of_a_game() -> String {
    let queues = Queue::ALL.into_iter().filter(|queue| queue.is_in_journal());
    format!("job_type IN ('{}')", queues.map(Queue::name).collect::<Vec<_>>().join("', '"))
}

async fn execute(db: &Db, sql: &str, values: impl IntoIterator<Item = Value>) -> Result<()> {
    db.writer.execute_raw(statement(db, sql, values)).await?;
    Ok(())
}

fn statement(db: &Db, sql: &str, values: impl IntoIterator<Item = Value>) -> Statement {
    let backend = db.backend();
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

fn time(db: &Db, time: DateTime<Utc>) -> Value {
    match db.backend() {
        DbBackend::Postgres => time.into(),
        _ => time.timestamp().into(),
    }
}

fn time_in(db: &Db, row: &QueryResult, column: &str) -> Result<Option<DateTime<Utc>>, DbErr> {
    match db.backend() {
        DbBackend::Postgres => row.try_get("", column),
        _ => row.try_get::<Option<i64>>("", column).map(|it| DateTime::from_timestamp(it?, 0)),
    }
}

/// SQLite's queue keeps whole seconds, so a deadline is rounded up: a job may be late, never early.
fn deadline(db: &Db, at: DateTime<Utc>) -> Value {
    let seconds = at.timestamp() + i64::from(at.timestamp_subsec_nanos() > 0);
    time(db, DateTime::from_timestamp(seconds, 0).unwrap_or(at))
}
