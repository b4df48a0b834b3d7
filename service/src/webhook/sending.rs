//! Sends a webhook's deliveries, signed as Standard Webhooks says, one request at a time.
//!
//! The job that is sending holds a lease, stored in `busy_until`. A job that finds the lease taken
//! is scheduled again for when it ends, which is also how a delivery is retried after a worker has
//! died while sending it.

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::{DateTime, TimeDelta, Utc};
use hmac::{Hmac, KeyInit, Mac};
use podium_entity::webhook;
use podium_entity::webhook_delivery::{Column, Entity, Model};
use sea_orm::sea_query::{Expr, LockType};
use sea_orm::{
    ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder,
    QuerySelect, QueryTrait, Select,
};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::enqueue::schedule_send;
use super::{EventType, Format, Status, discord};
use crate::id::{DeliveryId, WebhookId};
use crate::platform::job::{Job, Queue};
use crate::platform::outbound::{HttpSender, Request, Response};
use crate::platform::write::Write;
use crate::{App, Error, Result};

pub const MAX_ATTEMPTS_SHOWN: usize = 50;
/// How long a job holds the lease: a little longer than a request can take.
const LEASE: TimeDelta = TimeDelta::seconds(20);
/// How soon to check again whether another webhook with the same URL has finished sending.
const SHARED_URL_RETRY: TimeDelta = TimeDelta::seconds(2);
/// The longest that one `Retry-After` holds back a webhook's other deliveries.
const LONGEST_PAUSE: TimeDelta = TimeDelta::hours(1);
/// How long a delivery is kept after its day of attempts.
const RETENTION: TimeDelta = TimeDelta::days(30);

#[derive(Debug, Clone)]
pub struct Delivery {
    pub id: DeliveryId,
    pub event: EventType,
    pub body: String,
    pub status: Status,
    /// The most recent attempts, oldest first.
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

/// The news that a webhook has been disabled, because its receiver said that it is gone.
pub(crate) struct WebhookDisabled {
    pub webhook: WebhookId,
    pub at: DateTime<Utc>,
}

/// The job that runs [`send`].
#[derive(Debug, Serialize, Deserialize)]
pub struct SendWebhook {
    pub webhook: WebhookId,
    /// The time that the job is set for, or `None` if it is to run at once.
    pub at: Option<DateTime<Utc>>,
}

impl Job for SendWebhook {
    const KIND: &'static str = "send_webhook";
    const QUEUE: Queue = Queue::Webhooks;

    fn key(&self) -> Option<String> {
        self.at.map(|at| format!("{}:{}", self.webhook, at.timestamp_micros()))
    }
}

/// Sends a webhook's due deliveries, until none is left or one fails. `scheduled_for` is the time
/// that the job was set for.
#[crate::boxed]
pub async fn send(
    app: &App,
    sender: &dyn HttpSender,
    id: WebhookId,
    scheduled_for: Option<DateTime<Utc>>,
) -> Result<()> {
    if scheduled_for.is_some_and(|at| app.clock.now() < at) {
        return Err(Error::unavailable("the job ran early; the database's clock is ahead of ours"));
    }
    while let Some((deliveries, request)) = take_next(app, id).await? {
        let at = app.clock.now();
        let answer = sender.post(request).await;
        record(app, id, &deliveries, at, &answer).await?;
        if !answer.is_success() {
            break;
        }
    }
    Ok(())
}

/// Selects the deliveries for the next request. People read a Discord channel in order, so there a
/// failed line keeps its place, and the lines behind it may share its message. A standard receiver
/// gets later events while a failed one waits for its retry.
fn next_deliveries(webhook: &webhook::Model) -> Select<Entity> {
    let (order, most) = match webhook.format {
        Format::Standard => (Column::DueAt, 1),
        Format::Discord => (Column::CreatedAt, discord::MAX_LINES),
    };
    let query = Entity::find()
        .filter(Column::WebhookId.eq(webhook.id))
        .filter(Column::Status.eq(Status::Pending));
    query.order_by_asc(order).order_by_asc(Column::Sequence).order_by_asc(Column::Id).limit(most)
}

/// Locks a webhook. Discord's rate limit applies to a URL, which several webhooks may share, so
/// this locks the others with the URL too, and returns the latest time until which one of them is
/// busy.
async fn lock(
    app: &App,
    id: WebhookId,
) -> Result<Option<(Write<'_>, webhook::Model, Option<DateTime<Utc>>)>> {
    use webhook::Column::{Id, Url};
    let write = Write::begin(app).await?;
    let own = webhook::Entity::find_by_id(id).select_only().column(Url);
    let shared_url = own.filter(webhook::Column::Format.eq(Format::Discord)).into_query();
    let rows = webhook::Entity::find()
        .filter(sea_orm::ExprTrait::or(Id.eq(id), Url.in_subquery(shared_url)))
        .order_by_asc(Id)
        .lock(LockType::NoKeyUpdate);
    let (mut own, others): (Vec<_>, Vec<_>) =
        rows.all(&write.txn).await?.into_iter().partition(|it| it.id == id);
    let others_busy_until = others.iter().filter_map(|it| it.busy_until).max();
    Ok(own.pop().map(|row| (write, row, others_busy_until)))
}

/// Takes the lease, and returns the next deliveries with their request. If the deliveries have to
/// wait, this schedules a job for then and returns `None`.
async fn take_next(app: &App, id: WebhookId) -> Result<Option<(Vec<DeliveryId>, Request)>> {
    let Some((write, mut webhook, others_busy_until)) = lock(app, id).await? else {
        return Ok(None);
    };
    let waiting = next_deliveries(&webhook).all(&write.txn).await?;
    let Some(first) = waiting.first() else { return Ok(None) };
    let now = app.clock.now();
    let shared_url_wait = others_busy_until.map(|until| until.min(now + SHARED_URL_RETRY));
    let free_at =
        webhook.busy_until.max(shared_url_wait).map_or(first.due_at, |it| it.max(first.due_at));
    if now < free_at {
        schedule_send(&write, id, Some(free_at)).await?;
        return write.commit().await.map(|()| None);
    }
    let (url, (body, count)) = match webhook.format {
        Format::Standard => (webhook.url.clone(), (first.body.clone(), 1)),
        Format::Discord => {
            (discord::endpoint(&webhook.url)?, discord::join(waiting.iter().map(|it| &*it.body))?)
        }
    };
    let request =
        Request { url, headers: signed(&webhook, first.id, &body, now)?, body: body.into() };
    webhook.busy_until = Some(now + LEASE);
    webhook.into_active_model().reset_all().update(&write.txn).await?;
    write.commit().await?;
    Ok(Some((waiting[..count].iter().map(|it| it.id).collect(), request)))
}

async fn record(
    app: &App,
    id: WebhookId,
    sent: &[DeliveryId],
    at: DateTime<Utc>,
    answer: &Response,
) -> Result<()> {
    let Some((write, mut webhook, _)) = lock(app, id).await? else { return Ok(()) };
    let now = app.clock.now();
    let is_discord = webhook.format == Format::Discord;
    let status = answer.status;
    let asked = answer.retry_after.filter(|_| !answer.is_success());
    let asked = asked.max(answer.exhausted_until.filter(|_| is_discord));
    for mut row in Entity::find().filter(Column::Id.is_in(sent.to_vec())).all(&write.txn).await? {
        let duration_ms = (now - at).num_milliseconds();
        let problem = answer.problem.clone();
        let mut attempts: Vec<Attempt> = serde_json::from_value(row.attempts)?;
        attempts.push(Attempt { at, duration_ms, status, problem });
        row.attempts =
            serde_json::to_value(&attempts[attempts.len().saturating_sub(MAX_ATTEMPTS_SHOWN)..])?;
        match (status, asked) {
            _ if answer.is_success() => row.status = Status::Succeeded,
            // The message would be refused again, and would hold up the lines behind it for a day.
            (Some(400), _) if is_discord => row.status = Status::Failed,
            _ if now >= row.give_up_at || asked > Some(row.give_up_at) => {
                row.status = Status::Failed
            }
            (Some(429), Some(asked)) if is_discord => row.due_at = asked,
            _ => {
                row.failures += 1;
                row.due_at = answer.retry_at(app, row.failures).min(row.give_up_at);
            }
        }
        row.into_active_model().reset_all().update(&write.txn).await?;
    }

    webhook.busy_until = asked.map(|asked| asked.min(now + LONGEST_PAUSE));
    let gone = match status {
        Some(410) => Some("The receiver answered 410 Gone."),
        // Discord restricts a sender that keeps sending after a 404 or a 401.
        Some(404) if is_discord => Some("Discord says that the webhook has been deleted."),
        Some(401) if is_discord => Some("Discord refuses the token in its URL."),
        _ => None,
    };
    if let Some(reason) = gone {
        webhook.disabled_reason = Some(reason.to_owned());
        give_up_pending(&write, id).await?;
        write.publish(&WebhookDisabled { webhook: id, at: now }).await?;
    } else if !answer.is_success() {
        // Carry on in a new job, which queues behind the jobs of other webhooks.
        schedule_send(&write, id, None).await?;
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

/// The headers of a request with this body, including its signatures.
fn signed(
    webhook: &webhook::Model,
    id: DeliveryId,
    body: &str,
    now: DateTime<Utc>,
) -> Result<Vec<(&'static str, String)>> {
    let signed = format!("{id}.{}.{body}", now.timestamp());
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
    Ok(vec![
        ("content-type", "application/json".to_owned()),
        ("webhook-id", id.to_string()),
        ("webhook-timestamp", now.timestamp().to_string()),
        ("webhook-signature", signatures.join(" ")),
    ])
}

#[crate::boxed]
pub async fn prune(app: &App) -> Result<()> {
    let write = Write::begin(app).await?;
    Entity::delete_many()
        .filter(Column::GiveUpAt.lt(app.clock.now() - RETENTION))
        .exec(&write.txn)
        .await?;
    write.commit().await
}
