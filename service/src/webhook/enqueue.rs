//! Turns the events of a commit into deliveries, in that commit.

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::webhook::{Column, Entity, Model};
use podium_entity::webhook_delivery as delivery;
use sea_orm::sea_query::{Expr, LockType};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

use super::message::Message;
use super::{EventType, SendWebhook, Status};
use crate::Result;
use crate::id::{DeliveryId, PlayerId, WebhookId};
use crate::platform::caller::Target;
use crate::platform::write::Write;

/// How long a delivery is tried for.
pub(super) const RETRY_PERIOD: TimeDelta = TimeDelta::days(1);

/// Stores deliveries for the enabled webhooks of these scopes. `messages` is called only if there
/// is such a webhook. A webhook whose owner no longer runs the tournament is disabled instead.
pub(super) async fn enqueue_deliveries(
    write: &Write<'_>,
    scopes: impl IntoIterator<Item = Target>,
    runs_it: impl Fn(PlayerId) -> bool,
    messages: impl FnOnce() -> Vec<Message>,
) -> Result<()> {
    let scopes: Vec<String> = scopes.into_iter().map(|scope| scope.to_string()).collect();
    let enabled =
        Entity::find().filter(Column::Scope.is_in(scopes)).filter(Column::DisabledReason.is_null());
    // The lock keeps a webhook from being deleted before its deliveries are stored.
    let found = enabled.lock(LockType::KeyShare).order_by_asc(Column::Id).all(&write.txn).await?;
    let (webhooks, orphans): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|it| runs_it(it.owner_id));
    for orphan in orphans {
        let reason = "Whoever made or last changed it no longer runs what it follows.";
        let disable = Entity::update_many().col_expr(Column::DisabledReason, Expr::value(reason));
        disable.filter(Column::Id.eq(orphan.id)).exec(&write.txn).await?;
    }
    if webhooks.is_empty() {
        return Ok(());
    }
    let messages = messages();
    for webhook in webhooks {
        let chosen: Vec<EventType> = serde_json::from_value(webhook.events.clone())?;
        let wanted: Vec<&Message> =
            messages.iter().filter(|message| chosen.contains(&message.event)).collect();
        store(write, &webhook, &wanted).await?;
    }
    Ok(())
}

pub(super) async fn store(
    write: &Write<'_>,
    webhook: &Model,
    messages: &[&Message],
) -> Result<Vec<delivery::Model>> {
    let now = write.app.clock.now();
    let mut ids: Vec<DeliveryId> = messages.iter().map(|_| write.app.new_id()).collect();
    ids.sort();
    let mut rows = Vec::new();
    for (id, message) in ids.into_iter().zip(messages) {
        rows.push(delivery::Model {
            id,
            webhook_id: webhook.id,
            event: serde_json::from_value(serde_json::to_value(message.event)?)?,
            sequence: message.sequence,
            body: message.body(webhook.format),
            status: Status::Pending,
            attempts: serde_json::json!([]),
            failures: 0,
            due_at: now,
            give_up_at: now + RETRY_PERIOD,
            created_at: now,
        });
    }
    if !rows.is_empty() {
        write.insert(delivery::Entity, rows.clone()).await?;
        schedule_send(write, webhook.id, None).await?;
    }
    Ok(rows)
}

/// Enqueues a job that sends a webhook's due deliveries at `at`, or now if that is `None`.
pub(super) async fn schedule_send(
    write: &Write<'_>,
    webhook: WebhookId,
    at: Option<DateTime<Utc>>,
) -> Result<()> {
    write.enqueue(&SendWebhook { webhook, at }, at.unwrap_or(write.app.clock.now())).await
}
