//! Enqueues the jobs that are due at fixed times.
//!
//! Every process runs the scheduler. A scheduled job has its time as its unique key, so it is
//! enqueued once however many processes there are.

use chrono::TimeDelta;
use podium_service::platform::job::{self, Job, Queue};
use podium_service::{App, Result};
use serde::{Deserialize, Serialize};

/// The job that clears away what has expired.
#[derive(Debug, Serialize, Deserialize)]
pub struct Prune {
    /// Hours since 1970, so that each hour has one such job.
    pub hour: i64,
}

impl Job for Prune {
    const KIND: &'static str = "prune";
    const QUEUE: Queue = Queue::Quick;

    fn key(&self) -> Option<String> {
        Some(format!("prune:{}", self.hour))
    }
}

/// Clears away what this process and the journal no longer need, and enqueues whatever is due and
/// has not been enqueued yet.
pub async fn tick(app: &App) -> Result<()> {
    job::prune_journal(app).await?;
    podium_service::account::revocation::prune(app).await?;
    let now = app.clock.now();
    job::schedule(app, Prune { hour: now.timestamp() / 3600 }.at(now)).await
}

pub(crate) async fn run(app: &App) {
    loop {
        if let Err(error) = tick(app).await {
            tracing::warn!(%error, "could not enqueue the scheduled jobs");
        }
        app.clock.sleep_until(app.clock.now() + TimeDelta::minutes(10)).await;
    }
}
