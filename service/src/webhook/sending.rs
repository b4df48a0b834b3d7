//! Sends a webhook's deliveries, signed as Standard Webhooks says, one at a time.
//!
//! Whoever sends holds a lease, `busy_until`. A job that finds it taken comes back when it ends, which
//! is also how a delivery outlives a worker that dies with it.

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::{DateTime, TimeDelta, Utc};
use hmac::{Hmac, KeyInit, Mac};
use podium_entity::webhook;
use podium_entity::webhook_delivery::{Column, Entity, Model};
use sea_orm::sea_query::{Expr, LockType};
use sea_orm::{
    ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder,
    QuerySelect, Select,
};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::post::wake;
use super::{EventType, Status};
use crate::id::{DeliveryId, WebhookId};
use crate::outbound::{Answer, Courier, Parcel};
use crate::write::Write;
use crate::{App, Error, Result};

pub const MAX_ATTEMPTS_SHOWN: usize = 50;
/// A little longer than a request can take.
const LEASE: TimeDelta = TimeDelta::seconds(20);
/// The longest that one `Retry-After` holds back a webhook's other deliveries.
const LONGEST_PAUSE: TimeDelta = TimeDelta::hours(1);
/// How long a delivery is kept after its day of attempts.
const KEPT: TimeDelta = TimeDelta::days(30);

#[derive(Debug, Clone)]
pub struct Delivery {
    pub id: DeliveryId,
    pub event: EventType,
    pub body: String,
    pub status: Status,
    /// The latest, oldest first.
    pub attempts: Vec<Attempt>,
    pub next_attempt_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Attempt {
    pub at: DateTime<Utc>,
    pub duration_ms: i64,
    pub status: Option<u16>,
    pub problem: Option<String>,
}

impl Delivery {
    pub(super) fn of(row: Model) -> Result<Self> {
        Ok(Self {
            id: row.id,
            event: serde_json::from_value(row.event.into())?,
            body: row.body,
            status: row.status,
            attempts: serde_json::from_value(row.attempts)?,
            next_attempt_at: (row.status == Status::Pending).then_some(row.due_at),
            created_at: row.created_at,
        })
    }
}

/// Sends what is due, until nothing is or one fails. `woken_for` is the time that the job was set for.
pub async fn send(
    app: &App,
    courier: &impl Courier,
    id: WebhookId,
    woken_for: Option<DateTime<Utc>>,
) -> Result<()> {
    if woken_for.is_some_and(|at| app.clock.now() < at) {
        return Err(Error::unavailable("the job ran early; the database's clock is ahead of ours"));
    }
    while let Some((delivery, parcel)) = take_next(app, id).await? {
        let at = app.clock.now();
        let answer = courier.post(parcel).await;
        record(app, &delivery, at, &answer).await?;
        if !answer.is_success() {
            break;
        }
    }
    Ok(())
}

fn pending(webhook: WebhookId) -> Select<Entity> {
    let query = Entity::find()
        .filter(Column::WebhookId.eq(webhook))
        .filter(Column::Status.eq(Status::Pending));
    query.order_by_asc(Column::DueAt).order_by_asc(Column::Sequence).order_by_asc(Column::Id)
}

async fn lock(app: &App, id: WebhookId) -> Result<Option<(Write<'_>, webhook::Model)>> {
    let write = Write::begin(app).await?;
    let row = webhook::Entity::find_by_id(id).lock(LockType::NoKeyUpdate).one(&write.txn).await?;
    Ok(row.map(|row| (write, row)))
}

/// Takes the lease and the next delivery. If that has to wait, it sets a job for then.
async fn take_next(app: &App, id: WebhookId) -> Result<Option<(Model, Parcel)>> {
    let Some((mut write, mut webhook)) = lock(app, id).await? else { return Ok(None) };
    let Some(delivery) = pending(id).one(&write.txn).await? else { return Ok(None) };
    let (now, free_at) =
        (app.clock.now(), webhook.busy_until.map_or(delivery.due_at, |it| it.max(delivery.due_at)));
    if now < free_at {
        wake(&mut write, id, Some(free_at)).await?;
        return write.commit().await.map(|()| None);
    }
    let parcel = parcel(&webhook, &delivery, now)?;
    webhook.busy_until = Some(now + LEASE);
    webhook.into_active_model().reset_all().update(&write.txn).await?;
    write.commit().await?;
    Ok(Some((delivery, parcel)))
}

async fn record(app: &App, sent: &Model, at: DateTime<Utc>, answer: &Answer) -> Result<()> {
    let Some((mut write, mut webhook)) = lock(app, sent.webhook_id).await? else { return Ok(()) };
    let Some(mut row) = Entity::find_by_id(sent.id).one(&write.txn).await? else { return Ok(()) };
    let (now, Answer { status, problem, retry_after }) = (app.clock.now(), answer.clone());
    let mut attempts: Vec<Attempt> = serde_json::from_value(row.attempts)?;
    attempts.push(Attempt { at, duration_ms: (now - at).num_milliseconds(), status, problem });
    row.attempts =
        serde_json::to_value(&attempts[attempts.len().saturating_sub(MAX_ATTEMPTS_SHOWN)..])?;

    webhook.busy_until = None;
    if answer.is_success() {
        row.status = Status::Succeeded;
    } else {
        row.failures += 1;
        row.due_at = answer.retry_at(app, row.failures).min(row.give_up_at);
        if now >= row.give_up_at || retry_after > Some(row.give_up_at) {
            row.status = Status::Failed;
        }
        webhook.busy_until = retry_after.map(|asked| asked.min(now + LONGEST_PAUSE));
        // A new job takes its turn behind those of other webhooks.
        wake(&mut write, webhook.id, None).await?;
    }
    row.into_active_model().reset_all().update(&write.txn).await?;
    if status == Some(410) {
        webhook.disabled_reason = Some("The receiver answered 410 Gone.".to_owned());
        give_up_pending(&write, webhook.id).await?;
    }
    webhook.into_active_model().reset_all().update(&write.txn).await?;
    write.commit().await
}

pub(super) async fn give_up_pending(write: &Write<'_>, webhook: WebhookId) -> Result<()> {
    let update = Entity::update_many().col_expr(Column::Status, Expr::value(Status::Failed));
    update
        .filter(Column::WebhookId.eq(webhook))
        .filter(Column::Status.eq(Status::Pending))
        .exec(&write.txn)
        .await?;
    Ok(())
}

fn parcel(webhook: &webhook::Model, delivery: &Model, now: DateTime<Utc>) -> Result<Parcel> {
    let signed = format!("{}.{}.{}", delivery.id, now.timestamp(), delivery.body);
    let sign = |secret: &String| {
        let key =
            BASE64_STANDARD.decode(secret.trim_start_matches("whsec_")).map_err(Error::internal)?;
        let mac =
            Hmac::<Sha256>::new_from_slice(&key).map_err(Error::internal)?.chain_update(&signed);
        Ok(format!("v1,{}", BASE64_STANDARD.encode(mac.finalize().into_bytes())))
    };
    let old = webhook.old_secret.as_ref().filter(|_| webhook.old_secret_expires_at > Some(now));
    let signatures =
        [&webhook.secret].into_iter().chain(old).map(sign).collect::<Result<Vec<_>>>()?;
    let headers = vec![
        ("content-type", "application/json".to_owned()),
        ("webhook-id", delivery.id.to_string()),
        ("webhook-timestamp", now.timestamp().to_string()),
        ("webhook-signature", signatures.join(" ")),
    ];
    Ok(Parcel { url: webhook.url.clone(), headers, body: delivery.body.clone().into_bytes() })
}

pub async fn prune(app: &App) -> Result<()> {
    let write = Write::begin(app).await?;
    Entity::delete_many()
        .filter(Column::GiveUpAt.lt(app.clock.now() - KEPT))
        .exec(&write.txn)
        .await?;
    write.commit().await
}
