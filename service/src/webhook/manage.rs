//! Registering and managing webhooks.

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::webhook::{Column, Entity, Model};
use podium_entity::webhook_delivery as delivery;
use sea_orm::sea_query::LockType;
use sea_orm::{
    ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter,
    QueryOrder, QuerySelect,
};

use super::enqueue::{RETRY_PERIOD, schedule_send, store};
use super::message::Message;
use super::sending::give_up_pending;
use super::{Delivery, EventType, Format, Status};
use crate::id::{DeliveryId, WebhookId};
use crate::platform::caller::Target;
use crate::platform::outbound;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Page, PageRequest, Result, account};

/// The most webhooks that one tournament or club can have.
pub const MAX_WEBHOOKS: usize = 10;
/// How long a secret goes on signing after it is replaced.
const OLD_SECRET_LIFETIME: TimeDelta = TimeDelta::days(1);

#[derive(Debug, Clone)]
pub struct Webhook {
    pub id: WebhookId,
    pub scope: Target,
    pub url: String,
    pub format: Format,
    pub events: Vec<EventType>,
    pub disabled_reason: Option<String>,
    pub created_at: DateTime<Utc>,
}

#[derive(Debug, Clone)]
pub struct NewWebhook {
    pub scope: Target,
    pub url: String,
    pub format: Format,
    pub events: Vec<EventType>,
}

/// Changes to a webhook. A field that is `None` is left as it is.
#[derive(Debug, Clone, Default)]
pub struct Changes {
    pub url: Option<String>,
    pub events: Option<Vec<EventType>>,
    pub is_enabled: Option<bool>,
}

impl Webhook {
    fn of(row: Model) -> Result<Self> {
        let scope = row
            .scope
            .parse()
            .map_err(|_| Error::internal(format!("{} follows nothing", row.id)))?;
        let Model { id, url, format, disabled_reason, created_at, .. } = row;
        Ok(Self {
            id,
            scope,
            url,
            format,
            events: serde_json::from_value(row.events)?,
            disabled_reason,
            created_at,
        })
    }
}

/// Creates a webhook, and returns it with its secret, which can't be read again.
#[crate::boxed]
pub async fn create(app: &App, caller: &Caller, new: NewWebhook) -> Result<(Webhook, String)> {
    let session = caller.signed_in()?;
    if !new.scope.is_run_by(app, caller).await? {
        return Err(Error::Forbidden(
            "Only a tournament's organisers and a club's admins can add a webhook.",
        ));
    }
    let row = Model {
        id: app.new_id(),
        scope: new.scope.to_string(),
        owner_id: session.player,
        url: outbound::check_url(app, "url", &new.url)?,
        format: new.format,
        events: check_events(new.events)?,
        secret: new_secret(app),
        old_secret: None,
        old_secret_expires_at: None,
        disabled_reason: None,
        busy_until: None,
        created_at: app.clock.now(),
    };
    let write = Write::begin(app).await?;
    account::lock_player(&write, session).await?;
    new.scope.lock(&write).await?;
    if Entity::find().filter(Column::Scope.eq(&row.scope)).count(&write.txn).await?
        >= MAX_WEBHOOKS as u64
    {
        return Err(Error::LimitExceeded(format!(
            "A tournament or club has at most {MAX_WEBHOOKS} webhooks."
        )));
    }
    write.insert(Entity, [row.clone()]).await?;
    write.commit().await?;
    Ok((Webhook::of(row.clone())?, row.secret))
}

#[crate::boxed]
pub async fn find(app: &App, caller: &Caller, id: WebhookId) -> Result<Option<Webhook>> {
    let Some(row) = Entity::find_by_id(id).one(&app.db.reader).await? else { return Ok(None) };
    let webhook = Webhook::of(row)?;
    match webhook.scope.is_run_by(app, caller).await {
        Err(Error::NotFound(_)) => Ok(None),
        is_run => Ok(is_run?.then_some(webhook)),
    }
}

/// The webhooks of a tournament or club, oldest first, or `None` if the caller may not manage them.
#[crate::boxed]
pub async fn list(app: &App, caller: &Caller, scope: Target) -> Result<Option<Vec<Webhook>>> {
    if !scope.is_run_by(app, caller).await? {
        return Ok(None);
    }
    let query = Entity::find().filter(Column::Scope.eq(scope.to_string())).order_by_asc(Column::Id);
    query.all(&app.db.reader).await?.into_iter().map(|row| Webhook::of(row).map(Some)).collect()
}

#[crate::boxed]
pub async fn update(
    app: &App,
    caller: &Caller,
    id: WebhookId,
    changes: Changes,
) -> Result<Webhook> {
    let (write, mut row) = edit(app, caller, id).await?;
    if let Some(url) = changes.url {
        let url = outbound::check_url(app, "url", &url)?;
        // Any pause was requested by the old receiver, so it does not apply to a new URL.
        if std::mem::replace(&mut row.url, url) != row.url {
            row.busy_until = None;
            schedule_send(&write, id, None).await?;
        }
    }
    if let Some(events) = changes.events {
        row.events = check_events(events)?;
    }
    match changes.is_enabled {
        Some(true) => row.disabled_reason = None,
        Some(false) => {
            row.disabled_reason = Some("It was switched off.".to_owned());
            give_up_pending(&write, id).await?;
        }
        None => {}
    }
    save(write, row).await
}

/// Replaces the secret and returns the new one. For a day, requests are signed with both.
#[crate::boxed]
pub async fn rotate_secret(app: &App, caller: &Caller, id: WebhookId) -> Result<(Webhook, String)> {
    let (write, mut row) = edit(app, caller, id).await?;
    let secret = new_secret(app);
    row.old_secret = Some(std::mem::replace(&mut row.secret, secret.clone()));
    row.old_secret_expires_at = Some(app.clock.now() + OLD_SECRET_LIFETIME);
    Ok((save(write, row).await?, secret))
}

#[crate::boxed]
pub async fn delete(app: &App, caller: &Caller, id: WebhookId) -> Result<()> {
    let (write, _) = edit(app, caller, id).await?;
    Entity::delete_by_id(id).exec(&write.txn).await?;
    write.commit().await
}

/// Sends a `ping` delivery, to test the receiver.
#[crate::boxed]
pub async fn ping(app: &App, caller: &Caller, id: WebhookId) -> Result<Delivery> {
    let (write, row) = edit(app, caller, id).await?;
    require_enabled(&row)?;
    let data = serde_json::json!({ "webhookId": id.to_string() });
    let text = "This webhook works.".to_owned();
    let message = Message { event: EventType::Ping, sequence: 0, at: app.clock.now(), data, text };
    let delivery = store(&write, &row, &[&message]).await?.remove(0);
    write.commit().await?;
    Delivery::of(delivery)
}

/// Sends a delivery again with the same id and body, and retries it for another day.
#[crate::boxed]
pub async fn resend(app: &App, caller: &Caller, id: DeliveryId) -> Result<Delivery> {
    const MISSING: Error = Error::NotFound("delivery");
    caller.signed_in()?;
    let seen = delivery::Entity::find_by_id(id).one(&app.db.reader).await?.ok_or(MISSING)?;
    let hidden = |error| if matches!(error, Error::NotFound(_)) { MISSING } else { error };
    let (write, webhook) = edit(app, caller, seen.webhook_id).await.map_err(hidden)?;
    require_enabled(&webhook)?;
    let row = delivery::Entity::find_by_id(id).one(&write.txn).await?.ok_or(MISSING)?;
    let now = app.clock.now();
    let row = delivery::Model {
        status: Status::Pending,
        failures: 0,
        due_at: now,
        give_up_at: now + RETRY_PERIOD,
        ..row
    };
    row.clone().into_active_model().reset_all().update(&write.txn).await?;
    schedule_send(&write, webhook.id, None).await?;
    write.commit().await?;
    Delivery::of(row)
}

/// A webhook's deliveries, newest first. Access to the webhook must already have been checked.
#[crate::boxed]
pub async fn deliveries(
    app: &App,
    webhook: &Webhook,
    request: PageRequest<DeliveryId>,
) -> Result<Page<Delivery>> {
    let mut query = delivery::Entity::find().filter(delivery::Column::WebhookId.eq(webhook.id));
    if let Some(after) = request.after {
        query = query.filter(delivery::Column::Id.lt(after));
    }
    let rows = query
        .order_by_desc(delivery::Column::Id)
        .limit(request.rows_to_fetch() as u64)
        .all(&app.db.reader)
        .await?;
    Ok(request.page(rows.into_iter().map(Delivery::of).collect::<Result<_>>()?))
}

/// Checks that the caller may manage a webhook, and locks it. The returned row has the caller as
/// its owner, so whoever saves a change takes the webhook over.
async fn edit<'a>(app: &'a App, caller: &Caller, id: WebhookId) -> Result<(Write<'a>, Model)> {
    const MISSING: Error = Error::NotFound("webhook");
    let session = caller.signed_in()?;
    find(app, caller, id).await?.ok_or(MISSING)?;
    let write = Write::begin(app).await?;
    account::lock_players_shared(&write, session, []).await?;
    let row =
        Entity::find_by_id(id).lock(LockType::NoKeyUpdate).one(&write.txn).await?.ok_or(MISSING)?;
    Ok((write, Model { owner_id: session.player, ..row }))
}

async fn save(write: Write<'_>, row: Model) -> Result<Webhook> {
    row.clone().into_active_model().reset_all().update(&write.txn).await?;
    write.commit().await?;
    Webhook::of(row)
}

fn require_enabled(webhook: &Model) -> Result<()> {
    webhook.disabled_reason.as_ref().map_or(Ok(()), |reason| {
        Err(Error::conflict(format!("This webhook is disabled. {reason}")))
    })
}

fn new_secret(app: &App) -> String {
    format!("whsec_{}", BASE64_STANDARD.encode(app.random.bytes::<24>()))
}

fn check_events(mut events: Vec<EventType>) -> Result<serde_json::Value> {
    events.sort();
    events.dedup();
    if events.is_empty() {
        return Err(Error::invalid("events", "must hold at least one event"));
    }
    Ok(serde_json::to_value(events)?)
}
