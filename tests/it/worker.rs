//! Tests of the wrapper around apalis, with real workers. apalis uses the system's time, so these
//! tests do too.

use std::time::Duration;

use chrono::TimeDelta;
use podium_service::id::TournamentId;
use podium_service::platform::job::{self, Job, Payload, Queue};
use podium_service::{Clock, Error};
use podium_worker::{Timing, consume};
use sea_orm::DbBackend;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::harness::*;

const HOUR: Duration = Duration::from_secs(3600);
const FAST_TIMING: Timing = Timing {
    heartbeat: Duration::from_secs(1),
    poll: Duration::from_millis(20),
    first_retry: HOUR,
    drain: Duration::from_millis(20),
    restart: Duration::from_millis(20),
};

/// A job that a worker has started. The test decides how the job ends by sending an `outcome`.
/// Dropping this value makes the job panic.
struct StartedJob {
    job: Payload,
    outcome: oneshot::Sender<Result<(), Error>>,
}

/// A server with real workers, which hand each job to the test instead of running it.
struct WorkerFixture {
    app: TestApp,
    begun: (mpsc::UnboundedSender<StartedJob>, mpsc::UnboundedReceiver<StartedJob>),
    stop: CancellationToken,
    workers: Vec<JoinHandle<()>>,
}

impl WorkerFixture {
    async fn new() -> Self {
        let app = TestApp::on(Clock::system(), &[]).await;
        Self {
            app,
            begun: mpsc::unbounded_channel(),
            stop: CancellationToken::new(),
            workers: Vec::new(),
        }
    }

    fn work(&mut self, queue: Queue, timing: Timing) {
        let begun = self.begun.0.clone();
        let handler = move |_, job| {
            let (outcome, decided) = oneshot::channel();
            let _ = begun.send(StartedJob { job, outcome });
            async { decided.await.expect("the test wants this job to panic") }
        };
        let app = self.app.service().clone();
        self.workers.push(tokio::spawn(consume(app, queue, timing, handler, self.stop.clone())));
    }

    async fn enqueue(&self, job: &impl Job) {
        job::schedule(self.app.service(), job.at(self.app.service().clock.now())).await.unwrap();
    }

    async fn next(&mut self) -> StartedJob {
        tokio::time::timeout(TEST_TIMEOUT, self.begun.1.recv()).await.unwrap().unwrap()
    }

    async fn finish(&mut self, job: &impl Job) {
        let begun = self.next().await;
        assert_eq!(begun.job, job.payload());
        begun.outcome.send(Ok(())).unwrap();
    }

    async fn number(&self, query: &str) -> i64 {
        number(&self.app.service().db, query).await
    }

    async fn until(&self, query: &str, wanted: i64) {
        eventually(&format!("{query} is {wanted}"), async || self.number(query).await == wanted)
            .await;
    }

    async fn until_jobs(&self, condition: &str, wanted: i64) {
        self.until(&format!("SELECT COUNT(*) FROM {{jobs}} WHERE {condition}"), wanted).await;
    }

    async fn sql(&self, text: &str) {
        sql(&self.app.service().db, text).await;
    }

    /// Stops the workers, and checks that they began nothing that the test didn't see.
    async fn stop(&mut self) {
        std::mem::take(&mut self.stop).cancel();
        for worker in self.workers.drain(..) {
            worker.await.unwrap();
        }
        assert_eq!(self.begun.1.try_recv().ok().map(|begun| begun.job), None);
    }
}

fn quick(hour: i64) -> impl Job {
    podium_worker::Prune { hour }
}

fn slow(sequence: i32) -> impl Job {
    podium_service::recap::PrecomputeRecaps {
        tournament: TournamentId(Default::default()),
        sequence,
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_idle_worker_wakes_for_each_job_without_waiting_for_a_heartbeat() {
    let mut bench = WorkerFixture::new().await;
    bench.work(Queue::Quick, Timing { heartbeat: HOUR, poll: HOUR, ..FAST_TIMING });
    for hour in 1..=5 {
        bench.enqueue(&quick(hour)).await;
        bench.finish(&quick(hour)).await;
        bench.until_jobs("status = 'Done'", hour).await;
    }
    bench.stop().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn commits_still_wait_for_the_disk() {
    let bench = WorkerFixture::new().await;
    let query = match bench.app.service().db.backend() {
        DbBackend::Postgres => {
            "SELECT COUNT(*) FROM pg_settings WHERE name = 'synchronous_commit' AND setting = 'on'"
        }
        _ => "SELECT COUNT(*) FROM pragma_synchronous WHERE synchronous = 2",
    };
    assert_eq!(bench.number(query).await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_failure_or_a_panic_is_retried_after_a_delay_that_grows() {
    let mut bench = WorkerFixture::new().await;
    bench.work(Queue::Quick, Timing { first_retry: Duration::from_secs(600), ..FAST_TIMING });
    bench.enqueue(&quick(1)).await;
    for (attempt, delay) in [(1, 600), (2, 1200)] {
        let begun = bench.next().await;
        let failed_at = bench.app.service().clock.now().timestamp();
        if attempt == 1 {
            begun.outcome.send(Err(Error::internal("on purpose"))).unwrap();
        } else {
            drop(begun);
        }
        bench.until_jobs(&format!("status = 'Failed' AND attempts = {attempt}"), 1).await;
        let wait = bench.number("SELECT {seconds run_at} FROM {jobs}").await - failed_at;
        assert!((delay..delay + 100).contains(&wait), "{wait}");
        bench.sql("UPDATE {jobs} SET run_at = lock_at").await;
    }
    bench.finish(&quick(1)).await;
    bench.until_jobs("status = 'Done'", 1).await;
    bench.stop().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn slow_work_holds_up_neither_quick_work_nor_the_heartbeat() {
    let mut bench = WorkerFixture::new().await;
    bench.enqueue(&slow(1)).await;
    bench.work(Queue::Slow, FAST_TIMING);
    let held = bench.next().await;
    bench.enqueue(&slow(2)).await;

    bench.work(Queue::Quick, FAST_TIMING);
    bench.enqueue(&quick(1)).await;
    bench.finish(&quick(1)).await;

    // The job that is waiting for a slot was not fetched, so another worker can take it.
    bench.work(Queue::Slow, FAST_TIMING);
    bench.finish(&slow(2)).await;
    // Wait long enough for the second worker to take the held job too, which it would do if the
    // first worker's heartbeats had stopped.
    tokio::time::sleep(5 * FAST_TIMING.heartbeat).await;
    held.outcome.send(Ok(())).unwrap();
    bench.until_jobs("status = 'Done' AND attempts = 1", 3).await;
    bench.stop().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stopping_worker_hands_back_a_job_that_does_not_end() {
    let mut bench = WorkerFixture::new().await;
    bench.work(Queue::Slow, FAST_TIMING);
    bench.enqueue(&slow(1)).await;
    let mut held = bench.next().await;
    bench.stop().await;
    held.outcome.closed().await;
    bench.until_jobs("status = 'Failed' AND attempts < max_attempts", 1).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stopping_worker_lets_a_running_job_write_and_end_and_begins_no_other() {
    let mut bench = WorkerFixture::new().await;
    bench.work(Queue::Quick, Timing { drain: HOUR, ..FAST_TIMING });
    bench.enqueue(&quick(1)).await;
    let held = bench.next().await;
    bench.stop.cancel();
    bench.enqueue(&quick(2)).await;
    held.outcome.send(Ok(())).unwrap();
    bench.stop().await;
    bench.until_jobs("status = 'Done'", 1).await;

    bench.work(Queue::Quick, FAST_TIMING);
    bench.finish(&quick(2)).await;
    bench.stop().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_worker_is_replaced_under_a_fresh_name_after_a_database_error() {
    let mut bench = WorkerFixture::new().await;
    bench.sql("ALTER TABLE {jobs} RENAME COLUMN priority TO broken").await;
    bench.work(Queue::Quick, FAST_TIMING);
    eventually("it has failed twice", async || {
        bench.number("SELECT COUNT(*) FROM {workers}").await > 2
    })
    .await;
    bench.sql("ALTER TABLE {jobs} RENAME COLUMN broken TO priority").await;
    bench.enqueue(&quick(1)).await;
    bench.finish(&quick(1)).await;
    bench.stop().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dead_workers_jobs_run_again_unless_they_have_used_their_attempts() {
    let mut bench = WorkerFixture::new().await;
    bench.work(Queue::Quick, FAST_TIMING);
    bench.until("SELECT COUNT(*) FROM {workers}", 1).await;
    bench.stop().await;
    bench.enqueue(&quick(1)).await;
    bench.enqueue(&quick(2)).await;
    bench.sql("UPDATE {jobs} SET status = 'Running', lock_by = (SELECT id FROM {workers})").await;
    bench
        .sql(&format!(
            "UPDATE {{jobs}} SET attempts = {} WHERE idempotency_key = 'prune:1'",
            Queue::Quick.max_attempts() - 1
        ))
        .await;

    bench.work(Queue::Quick, FAST_TIMING);
    bench.finish(&quick(2)).await;
    bench.until_jobs("status = 'Killed' AND idempotency_key = 'prune:1'", 1).await;
    bench.stop().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_from_a_newer_release_fails_alone() {
    let mut bench = WorkerFixture::new().await;
    bench.enqueue(&quick(1)).await;
    let bytes =
        if bench.app.service().db.backend() == DbBackend::Postgres { "BYTEA" } else { "BLOB" };
    bench
        .sql(&format!(r#"UPDATE {{jobs}} SET job = CAST('{{"kind": "teleport"}}' AS {bytes})"#))
        .await;
    bench.enqueue(&quick(2)).await;
    let (app, stop) = (bench.app.service().clone(), bench.stop.clone());
    bench.workers.push(tokio::spawn(consume(
        app,
        Queue::Quick,
        FAST_TIMING,
        podium_worker::perform,
        stop,
    )));
    bench.until_jobs("status = 'Done'", 1).await;
    bench.until_jobs("status = 'Failed' AND attempts = 1", 1).await;
    bench.stop().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deadline_is_rounded_up() {
    let app = TestApp::start().await;
    let due = app.service().clock.now() + TimeDelta::milliseconds(1200);
    job::schedule(app.service(), quick(1).at(due)).await.unwrap();
    app.advance(TimeDelta::milliseconds(1100));
    assert_eq!(app.run_jobs().await, []);
    app.advance(TimeDelta::milliseconds(900));
    assert_eq!(app.run_jobs().await, [quick(1).payload()]);
}

#[tokio::test(flavor = "multi_thread")]
async fn ticks_in_one_hour_make_one_job_and_it_prunes_finished_ones() {
    let app = TestApp::start().await;
    let tick = async || {
        podium_worker::tick(app.service()).await.unwrap();
        app.run_jobs().await.len()
    };
    assert_eq!([tick().await, tick().await], [1, 0]);
    app.advance(TimeDelta::hours(1));
    assert_eq!(tick().await, 1);
    app.advance(TimeDelta::days(7));
    assert_eq!(tick().await, 1);
    assert_eq!(number(&app.service().db, "SELECT COUNT(*) FROM {jobs}").await, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn sqlite_finds_a_job_by_its_id_and_not_among_all_of_its_worker_or_status() {
    use sea_orm::{ConnectionTrait, Statement};
    let app = TestApp::on_sqlite(&[]).await;
    let journal = &app.service().journal.writer;
    // These clauses join as apalis's own statements do when a job ends and when it starts.
    for update in [
        "FROM json_each('[]') j WHERE Jobs.id = j.value AND lock_by = 'worker'",
        "WHERE id IN (SELECT value FROM json_each('[]')) AND (status = 'Queued' OR status = 'Pending')",
    ] {
        let sql = format!("EXPLAIN QUERY PLAN UPDATE Jobs SET attempts = 1 {update}");
        let plan = journal.query_all_raw(Statement::from_string(DbBackend::Sqlite, sql)).await;
        let steps: Vec<String> =
            plan.unwrap().iter().map(|step| step.try_get("", "detail").unwrap()).collect();
        assert!(steps.iter().any(|step| step.ends_with("(id=?)")), "{steps:?}");
    }
}
