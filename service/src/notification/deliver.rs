//! Puts notifications in inboxes. Delivering the same cause a second time adds nothing.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::notification::{Column, Entity, Model};
use podium_entity::{claim, notification_mute, player};
use sea_orm::sea_query::{ExprTrait, LockType};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};
use serde::{Deserialize, Serialize};

use super::cause::NewNotification;
use super::inbox_topic;
use super::{Cause, Kind, push};
use crate::id::PlayerId;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::job::{Job, Queue};
use crate::platform::write::Write;
use crate::{App, Result};

/// A player does not get two notifications with the same `dedup_key` within this time.
const DEDUPLICATION_WINDOW: TimeDelta = TimeDelta::hours(1);
const RETENTION: TimeDelta = TimeDelta::days(90);

/// Enqueues a job that delivers the notifications of a cause once `write` is committed.
pub(crate) async fn notify(write: &Write<'_>, cause: Cause) -> Result<()> {
    let at = write.app.clock.now();
    write.enqueue(&Notify { cause, at }, at).await
}

/// The job that runs [`deliver`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Notify {
    pub cause: Cause,
    /// When the cause happened, or is to happen.
    pub at: DateTime<Utc>,
}

impl Job for Notify {
    const KIND: &'static str = "notify";
    const QUEUE: Queue = Queue::Notifications;
}

/// Delivers the notifications of a cause that happened at `at`.
#[crate::boxed]
pub async fn deliver(app: &App, cause: &Cause, at: DateTime<Utc>) -> Result<()> {
    let notifications = cause.notifications(app).await?;
    let each: Vec<(PlayerId, &NewNotification)> = notifications
        .iter()
        .flat_map(|notification| {
            notification.players.iter().map(move |&player| (player, notification))
        })
        .collect();
    // Short transactions, so that other writes get their turn in a large event.
    for batch in each.chunks(ROWS_PER_STATEMENT / 2) {
        deliver_batch(app, batch, at).await?;
    }
    Ok(())
}

async fn deliver_batch(
    app: &App,
    batch: &[(PlayerId, &NewNotification)],
    at: DateTime<Utc>,
) -> Result<()> {
    let write = Write::begin(app).await?;
    let players = lock_recipients(&write, batch.iter().map(|it| it.0).collect()).await?;
    let theirs = || Entity::find().filter(Column::PlayerId.is_in(players.iter().copied()));
    let mutes = notification_mute::Entity::find()
        .filter(notification_mute::Column::PlayerId.is_in(players.iter().copied()));
    let mutes = mutes.all(&write.txn).await?;
    let recent = Column::CreatedAt.gt(at - DEDUPLICATION_WINDOW).or(Column::ReadAt.is_null());
    let earlier = theirs()
        .filter(Column::DedupKey.is_in(batch.iter().map(|it| &it.1.dedup_key)))
        .filter(recent);
    let earlier = earlier.all(&write.txn).await?;
    let latest = theirs()
        .select_only()
        .column(Column::PlayerId)
        .expr(Column::Sequence.max())
        .group_by(Column::PlayerId);
    let mut latest: HashMap<PlayerId, i32> =
        latest.into_tuple().all(&write.txn).await?.into_iter().collect();

    let mut rows = Vec::new();
    for &(player_id, notification) in batch.iter().filter(|it| players.contains(&it.0)) {
        let is_muted =
            mutes.iter().any(|mute| mute.player_id == player_id && mute.kind == notification.kind);
        let mut same = earlier
            .iter()
            .filter(|it| it.player_id == player_id && it.dedup_key == notification.dedup_key);
        if is_muted || same.any(|earlier| makes_redundant(earlier, at)) {
            continue;
        }
        let sequence = *latest.entry(player_id).and_modify(|it| *it += 1).or_insert(1);
        let kind = notification.kind;
        let dedup_key = notification.dedup_key.clone();
        let facts = serde_json::to_value(&notification.facts)?;
        rows.push(Model {
            id: app.new_id(),
            player_id,
            sequence,
            kind,
            dedup_key,
            facts,
            created_at: at,
            read_at: None,
        });
    }
    push::enqueue(&write, &rows).await?;
    rows.iter().for_each(|row| write.signal(inbox_topic(row.player_id)));
    write.insert(Entity, rows).await?;
    write.commit().await
}

/// Whether an earlier notification makes a new one with the same `dedup_key` unnecessary.
fn makes_redundant(earlier: &Model, at: DateTime<Utc>) -> bool {
    match earlier.kind {
        // A player is notified of chat messages again once they have read the last notification.
        Kind::LfgChatMessage => earlier.read_at.is_none() || earlier.created_at >= at,
        _ => earlier.created_at > at - DEDUPLICATION_WINDOW,
    }
}

/// Locks and returns the players among `ids` who exist and are not just typed-in names.
async fn lock_recipients(write: &Write<'_>, ids: Vec<PlayerId>) -> Result<HashSet<PlayerId>> {
    let typed_in = claim::Entity::find().select_only().column(claim::Column::PlayerId);
    let typed_in = typed_in.filter(claim::Column::PlayerId.is_in(ids.clone())).into_query();
    let query = player::Entity::find()
        .select_only()
        .column(player::Column::Id)
        .filter(player::Column::Id.is_in(ids));
    let query =
        query.filter(player::Column::Id.not_in_subquery(typed_in)).order_by_asc(player::Column::Id);
    Ok(query.lock(LockType::NoKeyUpdate).into_tuple().all(&write.txn).await?.into_iter().collect())
}

#[crate::boxed]
pub async fn prune(app: &App) -> Result<()> {
    let write = Write::begin(app).await?;
    Entity::delete_many()
        .filter(Column::CreatedAt.lt(app.clock.now() - RETENTION))
        .exec(&write.txn)
        .await?;
    write.commit().await
}
