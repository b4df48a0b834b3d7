//! A supervised apalis worker for one queue.

use std::time::Duration;

use apalis::prelude::*;
use apalis_postgres::PostgresStorage;
use apalis_sqlite::SqliteStorage;
use podium_service::App;
use podium_service::platform::job::{Payload, Queue};
use sea_orm::DbBackend;
use serde_json::Value;
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use uuid::Uuid;

use crate::attempt::{Handler, Runner};
use crate::wake::wake_ups;

/// After a worker has missed this many heartbeats, its jobs are given to another worker.
const MISSED_HEARTBEATS: usize = 3;
/// How long a stopping worker's last statement may take.
const LAST_WRITE_TIMEOUT: Duration = Duration::from_secs(4);

#[derive(Debug, Clone, Copy)]
pub struct Timing {
    pub heartbeat: Duration,
    /// How often an idle worker looks for jobs that have come due.
    pub poll: Duration,
    /// The delay after a job's first failure.
    pub first_retry: Duration,
    /// How long a running job may go on after the worker is told to stop.
    pub drain: Duration,
    /// The delay before a failed worker is replaced.
    pub restart: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        let seconds = Duration::from_secs;
        Self {
            heartbeat: seconds(5),
            poll: seconds(1),
            first_retry: seconds(2),
            drain: seconds(3),
            restart: seconds(2),
        }
    }
}

impl Timing {
    /// Returns the timing for a queue. In a cluster the computer's queue has a faster heartbeat,
    /// because another node must make the computer's move within 2 s when a node is lost.
    pub(crate) fn of(app: &App, queue: Queue) -> Self {
        match (queue, app.journal.backend()) {
            (Queue::Computer, DbBackend::Postgres) => {
                Self { heartbeat: Duration::from_millis(400), ..Self::default() }
            }
            _ => Self::default(),
        }
    }
}

fn concurrency(queue: Queue) -> usize {
    match queue {
        Queue::Quick | Queue::Saves => 8,
        Queue::Notifications => 2,
        Queue::Deadlines => 64,
        // A computer's turn spends most of its time waiting for `--computer-delay` to pass.
        Queue::Computer => 1024,
        // Pushes and webhooks spend most of their time waiting for other servers.
        Queue::Push | Queue::Webhooks => 256,
        Queue::Slow | Queue::Render => 1,
    }
}

/// Gives the jobs of `queue` to `handler` until `stop` is cancelled. A handler that computes for
/// long must do so in `spawn_blocking`, or it delays the worker's heartbeats.
pub async fn consume<F, Work>(
    app: App,
    queue: Queue,
    timing: Timing,
    handler: F,
    stop: CancellationToken,
) where
    F: Fn(App, Payload) -> Work + Clone + Send + Sync + 'static,
    Work: Future<Output = podium_service::Result<()>> + Send + 'static,
{
    // Any database error ends an apalis worker, so this loop starts a new one.
    while !stop.is_cancelled() {
        let runner = Runner {
            app: app.clone(),
            queue,
            handler: handler.clone(),
            timing,
            stop: stop.clone(),
            running: TaskTracker::new(),
        };
        // A worker that is waiting for a database that has gone must not hold up the stop.
        let overdue = async {
            stop.cancelled().await;
            tokio::time::sleep(timing.drain).await;
            let _ = tokio::time::timeout(LAST_WRITE_TIMEOUT, queue.db(&app).until_down()).await;
        };
        let ended = tokio::select! {
            ended = AbortOnDropHandle::new(tokio::spawn(work(runner))) => ended,
            () = overdue => return,
        };
        if let Err(error) = ended.map_err(BoxDynError::from).flatten() {
            tracing::warn!(queue = queue.name(), %error, "a worker failed and will be replaced");
        }
        stop.run_until_cancelled(tokio::time::sleep(timing.restart)).await;
    }
}

async fn work<H: Handler>(runner: Runner<H>) -> Result<(), BoxDynError> {
    let Runner { app, queue, timing, stop, running, .. } = runner.clone();
    let db = queue.db(&app);
    if stop.run_until_cancelled(db.until_up()).await.is_none() {
        return Ok(());
    }
    // Each worker has a new name. Reusing a name would block this start on SQLite, and on
    // PostgreSQL would keep the earlier worker's jobs from being recovered.
    let name = format!("{}-{}", queue.name(), app.new_id::<Uuid>().simple());
    let attempt = move |payload: Value, id: TaskId, attempt: Attempt| {
        runner.clone().attempt(id.to_string(), attempt.current() as u32, payload)
    };
    // apalis is told to stop only after the running jobs have ended. If it did the waiting, it
    // would leave a statement of its own half run, which on SQLite holds the one connection that
    // the jobs need.
    let stopped = async move {
        stop.cancelled().await;
        running.close();
        running.wait().await;
        Ok::<_, WorkerError>(())
    };

    // This is a macro because apalis's two storage types have the same methods but no common trait.
    macro_rules! run {
        ($config:ty, $storage:expr) => {{
            let config = <$config>::default()
                .queue(queue.name())
                // Fetch one job at a time, because a fetched job that is waiting for a slot stops
                // the heartbeats.
                .batch_size(1)
                .heartbeat_interval(timing.heartbeat)
                .missed_heartbeats(MISSED_HEARTBEATS);
            let storage = $storage.with_config(config);
            let backend = storage.poll_with_stream(wake_ups(app.clone(), queue, timing.poll));
            let worker = WorkerBuilder::new(name).backend(backend).concurrency(concurrency(queue));
            Ok(worker.build(attempt).run_until(stopped).await?)
        }};
    }
    match db.backend() {
        DbBackend::Postgres => {
            run!(
                apalis_postgres::Config,
                PostgresStorage::<Value>::new(db.writer.get_postgres_connection_pool())
            )
        }
        _ => run!(
            apalis_sqlite::Config,
            SqliteStorage::<Value>::new(db.writer.get_sqlite_connection_pool())
        ),
    }
}
