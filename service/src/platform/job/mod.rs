//! Work that happens later. This module enqueues it, and `podium-worker` runs it.
//!
//! A job runs at least once, so each is idempotent: it carries ids and reloads the rest. A stored
//! job must still be understood by later releases, so its kind and fields are never renamed.

pub mod table;

use chrono::{DateTime, TimeDelta, Utc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::Notify;

use super::db::Db;
use super::write::Write;
use crate::{App, Result};

/// A kind of job. A feature defines it as a struct, beside the function that does the work, and
/// `podium_worker::perform` connects the two.
pub trait Job: Serialize + DeserializeOwned {
    /// The name that this kind of job is stored under.
    const KIND: &'static str;
    const QUEUE: Queue;

    /// Enqueuing a job whose key is already in its queue does nothing.
    fn key(&self) -> Option<String> {
        None
    }

    fn payload(&self) -> Payload {
        Payload { kind: Self::KIND.into(), fields: serde_json::json!(self) }
    }

    /// This job, ready to be enqueued for `run_at` together with jobs of other kinds.
    fn at(&self, run_at: DateTime<Utc>) -> Scheduled {
        Scheduled { queue: Self::QUEUE, key: self.key(), payload: self.payload(), run_at }
    }
}

/// A job of any kind as it is stored, which is one JSON object with `kind` and the job's fields.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payload {
    pub kind: String,
    #[serde(flatten)]
    fields: Value,
}

impl Payload {
    pub fn parse<J: Job>(&self) -> Result<J> {
        Ok(J::deserialize(&self.fields)?)
    }
}

#[derive(Debug)]
pub struct Scheduled {
    pub(super) queue: Queue,
    key: Option<String>,
    payload: Payload,
    run_at: DateTime<Utc>,
}

/// Each queue has workers of its own, so slow work never holds up quick work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Quick,
    Slow,
    Render,
    Notifications,
    Push,
    Webhooks,
    Saves,
    Deadlines,
    Computer,
}

impl Queue {
    pub const ALL: [Self; 9] = [
        Self::Quick,
        Self::Slow,
        Self::Render,
        Self::Notifications,
        Self::Push,
        Self::Webhooks,
        Self::Saves,
        Self::Deadlines,
        Self::Computer,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Slow => "slow",
            Self::Render => "render",
            Self::Notifications => "notices",
            Self::Push => "push",
            Self::Webhooks => "webhooks",
            Self::Saves => "saves",
            Self::Deadlines => "deadlines",
            Self::Computer => "computer",
        }
    }

    /// Whether the queue is in the journal. The jobs of games are kept there, so that they can run
    /// while the database is down.
    pub fn is_in_journal(self) -> bool {
        matches!(self, Self::Saves | Self::Deadlines | Self::Computer)
    }

    pub fn db(self, app: &App) -> &Db {
        if self.is_in_journal() { &app.journal } else { &app.db }
    }

    /// A game's job is retried until it succeeds. Any other job is retried for about a day.
    pub fn max_attempts(self) -> u32 {
        if self.is_in_journal() { i32::MAX as u32 } else { 35 }
    }
}

pub(crate) type Notifiers = [Notify; Queue::ALL.len()];

/// Returns the `Notify` that fires whenever a commit in this process adds a job to the queue.
pub fn notifier(app: &App, queue: Queue) -> &Notify {
    &app.job_notifiers[queue as usize]
}

/// Enqueues a job in a transaction of its own.
#[crate::boxed]
pub async fn schedule(app: &App, job: Scheduled) -> Result<()> {
    let write = Write::begin_on(app, job.queue.db(app)).await?;
    write.enqueue_all(&[job]).await?;
    write.commit().await
}

/// Deletes the database's jobs that finished more than a week ago. Until then, a finished job's key
/// keeps the same job from being enqueued again.
#[crate::boxed]
pub async fn prune(app: &App) -> Result<()> {
    table::delete_finished(&app.db, false, app.clock.now() - TimeDelta::days(7)).await
}

/// Deletes the journal's jobs that finished more than an hour ago.
#[crate::boxed]
pub async fn prune_journal(app: &App) -> Result<()> {
    table::delete_finished(&app.journal, true, app.clock.now() - TimeDelta::hours(1)).await
}
