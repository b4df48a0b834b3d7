//! Work that happens later. This module enqueues it, and `podium-worker` runs it.
//!
//! A job runs at least once, so each is idempotent: it carries ids and reloads the rest. A stored
//! job must still be understood by later releases, so a variant is never renamed or removed.

pub mod table;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use crate::id::TournamentId;
use crate::write::Write;
use crate::{App, Result};

/// With the worker's growing delays, this many attempts span about a day.
pub const MAX_ATTEMPTS: u32 = 35;
/// How long a finished job stays, and with it the key that stops it from being enqueued again.
const KEEP_FINISHED: TimeDelta = TimeDelta::days(7);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Job {
    PrecomputeRecaps {
        tournament: TournamentId,
        sequence: i32,
    },
    /// Clears away what has expired. `hour` counts from 1970, so each hour has one such job.
    Prune {
        hour: i64,
    },
}

impl Job {
    pub fn queue(&self) -> Queue {
        match self {
            Self::PrecomputeRecaps { .. } => Queue::Slow,
            Self::Prune { .. } => Queue::Quick,
        }
    }

    /// Enqueuing a job whose key is already in its queue does nothing.
    fn key(&self) -> String {
        match self {
            Self::PrecomputeRecaps { tournament, sequence } => {
                format!("recaps:{tournament}:{sequence}")
            }
            Self::Prune { hour } => format!("prune:{hour}"),
        }
    }
}

/// Each queue has workers of its own, so slow work never holds up quick work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Quick,
    Slow,
}

impl Queue {
    pub const ALL: [Self; 2] = [Self::Quick, Self::Slow];

    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Slow => "slow",
        }
    }
}

pub(crate) type Bells = [Notify; Queue::ALL.len()];

/// Rings after a commit in this process has added to the queue.
pub fn bell(app: &App, queue: Queue) -> &Notify {
    &app.bells[queue as usize]
}

/// Enqueues a job that no write causes. It never runs before `run_at`.
pub async fn schedule(app: &App, job: &Job, run_at: DateTime<Utc>) -> Result<()> {
    let mut write = Write::begin(app).await?;
    write.enqueue(job, run_at).await?;
    write.commit().await
}

pub async fn prune(app: &App) -> Result<()> {
    table::delete_finished(app, app.clock.now() - KEEP_FINISHED).await
}
