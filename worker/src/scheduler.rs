//! Work that is due at fixed times.
//!
//! Every process keeps the timetable, and each tick enqueues a job keyed by its time, so the work
//! is done once however many there are.

use chrono::TimeDelta;
use podium_service::platform::job::{self, Job};
use podium_service::{App, Result};

/// Clears away what this process and the journal no longer need, and enqueues whatever is due and has not been enqueued yet.
pub async fn tick(app: &App) -> Result<()> {
    job::prune_journal(app).await?;
    podium_service::account::revocation::prune(app).await?;
    let now = app.clock.now();
    job::schedule(app, &Job::Prune { hour: now.timestamp() / 3600 }, now).await
}

pub(crate) async fn keep(app: &App) {
    loop {
        if let Err(error) = tick(app).await {
            tracing::warn!(%error, "could not enqueue the scheduled jobs");
        }
        app.clock.sleep_until(app.clock.now() + TimeDelta::minutes(10)).await;
    }
}
