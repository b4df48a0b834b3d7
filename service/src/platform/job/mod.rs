//! Work that happens later. This module enqueues it, and `podium-worker` runs it.
//!
//! A job runs at least once, so each is idempotent: it carries ids and reloads the rest. A stored
//! job must still be understood by later releases, so a variant is never renamed or removed.

pub mod table;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use super::db::Db;
use super::write::Write;
use crate::id::{DeskId, ExportId, GameId, NotificationId, PushId, TournamentId, WebhookId};
use crate::notification::Cause;
use crate::share::card::Picture;
use crate::{App, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Job {
    PrecomputeRecaps {
        tournament: TournamentId,
        sequence: i32,
    },
    SaveGame {
        game: GameId,
    },
    /// `at` is the deadline as it stood when the job was enqueued.
    GameDeadline {
        game: GameId,
        at: DateTime<Utc>,
    },
    /// `number` is that of the move to make.
    ComputerTurn {
        game: GameId,
        number: i32,
    },
    /// `at` is when the tournament's level was to end, or a deadline of its to pass.
    PokerClock {
        tournament: DeskId,
        at: DateTime<Utc>,
    },
    /// At the deadline of some of its matches that are played here.
    NoShows {
        tournament: TournamentId,
    },
    RenderExport {
        export: ExportId,
    },
    /// `minute` counts from 1970, so all who ask for a picture within one share its job.
    DrawCard {
        card: String,
        picture: Picture,
        minute: i64,
    },
    /// The exports are gone already.
    DeleteFiles {
        exports: Vec<ExportId>,
    },
    /// `at` is when the cause happened, or is to.
    Notify {
        cause: Cause,
        at: DateTime<Utc>,
    },
    Push {
        browser: PushId,
        notification: NotificationId,
        failures: i32,
    },
    /// `at` is the time that it is set for, unless that is at once.
    SendWebhook {
        webhook: WebhookId,
        at: Option<DateTime<Utc>>,
    },
    /// Clears away what has expired. `hour` counts from 1970, so each hour has one such job.
    Prune {
        hour: i64,
    },
}

impl Job {
    pub fn queue(&self) -> Queue {
        match self {
            Self::PrecomputeRecaps { .. } | Self::DrawCard { .. } => Queue::Slow,
            Self::PokerClock { .. }
            | Self::NoShows { .. }
            | Self::DeleteFiles { .. }
            | Self::Prune { .. } => Queue::Quick,
            Self::Notify { .. } => Queue::Notices,
            Self::RenderExport { .. } => Queue::Render,
            Self::Push { .. } => Queue::Push,
            Self::SendWebhook { .. } => Queue::Webhooks,
            Self::SaveGame { .. } => Queue::Saves,
            Self::GameDeadline { .. } => Queue::Deadlines,
            Self::ComputerTurn { .. } => Queue::Computer,
        }
    }

    /// Enqueuing a job whose key is already in its queue does nothing.
    fn key(&self) -> Option<String> {
        match self {
            Self::PrecomputeRecaps { tournament, sequence } => {
                Some(format!("recaps:{tournament}:{sequence}"))
            }
            Self::DrawCard { card, picture, minute } => {
                Some(format!("card:{card}:{}:{minute}", picture.name()))
            }
            Self::Prune { hour } => Some(format!("prune:{hour}")),
            Self::SendWebhook { webhook, at } => {
                at.map(|at| format!("{webhook}:{}", at.timestamp_micros()))
            }
            _ => None,
        }
    }
}

/// Each queue has workers of its own, so slow work never holds up quick work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Quick,
    Slow,
    Render,
    Notices,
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
        Self::Notices,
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
            Self::Notices => "notices",
            Self::Push => "push",
            Self::Webhooks => "webhooks",
            Self::Saves => "saves",
            Self::Deadlines => "deadlines",
            Self::Computer => "computer",
        }
    }

    /// The jobs of games are in the journal, where they can go on while the database is down.
    pub fn is_in_journal(self) -> bool {
        matches!(self, Self::Saves | Self::Deadlines | Self::Computer)
    }

    pub fn db(self, app: &App) -> &Db {
        if self.is_in_journal() { &app.journal } else { &app.db }
    }

    /// A game's job is tried for as long as it takes, and any other for about a day.
    pub fn max_attempts(self) -> u32 {
        if self.is_in_journal() { i32::MAX as u32 } else { 35 }
    }
}

pub(crate) type Bells = [Notify; Queue::ALL.len()];

/// Rings after a commit in this process has added to the queue.
pub fn bell(app: &App, queue: Queue) -> &Notify {
    &app.bells[queue as usize]
}

/// Enqueues a job that no write causes. It never runs before `run_at`.
#[crate::boxed]
pub async fn schedule(app: &App, job: &Job, run_at: DateTime<Utc>) -> Result<()> {
    let mut write = Write::begin_on(app, job.queue().db(app)).await?;
    write.enqueue(job, run_at).await?;
    write.commit().await
}

/// Deletes the database's finished jobs. They stay a week, and with them the keys that keep them from
/// being enqueued again.
#[crate::boxed]
pub async fn prune(app: &App) -> Result<()> {
    table::delete_finished(&app.db, false, app.clock.now() - TimeDelta::days(7)).await
}

/// The same for the journal, where they stay an hour.
#[crate::boxed]
pub async fn prune_journal(app: &App) -> Result<()> {
    table::delete_finished(&app.journal, true, app.clock.now() - TimeDelta::hours(1)).await
}
