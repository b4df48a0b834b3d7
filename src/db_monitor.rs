//! Runs the database's health check, and refreshes the list of revoked tokens from the database.

use std::time::Duration;

use anyhow::{Context, Result};
use podium_service::App;
use podium_service::account::revocation;
use podium_service::platform::cluster;
use podium_service::platform::db::HEALTH_CHECK_TIMEOUT;
use tokio::time::{sleep, timeout};

use crate::cli::Storage;
use crate::database_lock::DatabaseLock;
use crate::store;

const REFRESH_INTERVAL: Duration = Duration::from_secs(1);
/// `PING_INTERVAL` and `PING_TIMEOUT` must add up to less than 2 s, which is the time within which
/// requests fail in an outage.
const PING_INTERVAL: Duration = Duration::from_millis(300);
const PING_TIMEOUT: Duration = Duration::from_millis(1500);

/// Monitors the database, and returns only if another server has taken its lock. `lock` is `None`
/// on SQLite.
pub async fn run(app: App, storage: Storage, lock: Option<DatabaseLock>) {
    let mut health = Health { app: &app, last_problem: None };
    let Some(mut lock) = lock else {
        loop {
            sleep(REFRESH_INTERVAL).await;
            health.record(refresh(&app).await);
        }
    };
    // The pings use the lock's connection, so a pool that is busy isn't taken for an outage.
    let pinging = async {
        while !lock.is_lost() {
            sleep(PING_INTERVAL).await;
            health.record(ping(&app, &storage, &mut lock).await);
        }
        tracing::error!("another Podium server has taken this database, so this one must stop");
    };
    let refreshing = async {
        for second in 0.. {
            sleep(REFRESH_INTERVAL).await;
            app.db.until_up().await;
            podium_service::wiring::poll(&app, second);
            if let Err(error) = refresh(&app).await {
                tracing::debug!(error = format!("{error:#}"), "could not look at the database");
            }
        }
    };
    tokio::select! {
        () = pinging => {}
        () = refreshing => {}
    }
}

/// Renews the lock, or admits a database that was down at the start. The database counts as down
/// for as long as this server doesn't hold the lock.
async fn ping(app: &App, storage: &Storage, lock: &mut DatabaseLock) -> Result<()> {
    if !app.db.allows_connections() {
        return store::connect_late(storage, app, lock).await;
    }
    lock.renew(PING_TIMEOUT).await
}

pub async fn refresh(app: &App) -> Result<()> {
    Ok(timeout(HEALTH_CHECK_TIMEOUT, revocation::refresh(app))
        .await
        .context("it does not answer")??)
}

struct Health<'a> {
    app: &'a App,
    last_problem: Option<String>,
}

impl Health<'_> {
    fn record(&mut self, outcome: Result<()>) {
        let problem = outcome.err().map(|error| format!("{error:#}"));
        if problem.is_some() {
            self.app.note_outage();
        }
        if self.app.db.record_health(problem.is_none()) && problem.is_none() {
            tracing::info!("the database is back");
            // A commit may have succeeded without its answer arriving, and so notified no
            // subscriber.
            cluster::wake_subscribers(self.app);
        }
        if let Some(error) = problem.as_ref().filter(|_| problem != self.last_problem) {
            tracing::warn!(error, "the database is unavailable");
        }
        self.last_problem = problem;
    }
}
