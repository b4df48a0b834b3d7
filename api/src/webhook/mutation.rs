use async_graphql::{Context, ID, InputObject, MaybeUndefined, Object, SimpleObject};
use podium_service::Error;
use podium_service::platform::caller::Target;
use podium_service::webhook::{self, Changes, Delivery, EventType, NewWebhook};

use super::Webhook;
use super::types::{WebhookDelivery, WebhookEvent, WebhookFormat};
use crate::error::Result;
use crate::node::DeletePayload;
use crate::scalar::{never_null, target};
use crate::scope::Scoped;

/// A new webhook.
#[derive(InputObject)]
struct WebhookInput {
    /// A tournament or a poker tournament that the caller runs. Give this or `clubId`.
    tournament_id: Option<ID>,
    /// A club of which the caller is an admin, for the events of all its tournaments.
    club_id: Option<ID>,
    /// An http or https URL that doesn't lead to a private, loopback or link-local address.
    url: String,
    /// At least one.
    events: Vec<WebhookEvent>,
    /// The shape of its bodies.
    #[graphql(default_with = "WebhookFormat::Standard")]
    format: WebhookFormat,
}

/// Changes to a webhook. What is left out is kept.
#[derive(InputObject)]
struct WebhookUpdateInput {
    /// Pending deliveries go there too.
    url: MaybeUndefined<String>,
    /// At least one.
    events: MaybeUndefined<Vec<WebhookEvent>>,
    /// Disabling it gives its pending deliveries up.
    is_enabled: MaybeUndefined<bool>,
}

/// A webhook after a change.
#[derive(SimpleObject)]
struct WebhookPayload {
    /// The webhook.
    webhook: Webhook,
}

/// A webhook with a new secret.
#[derive(SimpleObject)]
struct WebhookSecretPayload {
    /// The webhook.
    webhook: Webhook,
    /// `whsec_…`, for a Standard Webhooks library to verify with. It can't be read again.
    secret: String,
}

/// A delivery that is on its way.
#[derive(SimpleObject)]
struct WebhookDeliveryPayload {
    /// The delivery.
    delivery: WebhookDelivery,
}

fn secret_payload(
    (webhook, secret): (webhook::Webhook, String),
) -> Result<Option<WebhookSecretPayload>> {
    Ok(Some(WebhookSecretPayload { webhook: Webhook(webhook), secret }))
}

fn delivery_payload(delivery: Delivery) -> Result<Option<WebhookDeliveryPayload>> {
    Ok(Some(WebhookDeliveryPayload { delivery: delivery.into() }))
}

fn events(events: Vec<WebhookEvent>) -> Vec<EventType> {
    events.into_iter().map(Into::into).collect()
}

#[derive(Default)]
pub(crate) struct WebhookMutation;

#[Object]
impl WebhookMutation {
    /// For organisers and club admins. Registers a URL, one of at most 10 for a tournament or club.
    async fn webhook_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The webhook.")] input: WebhookInput,
    ) -> Result<Option<WebhookSecretPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let scope = match (&input.tournament_id, &input.club_id) {
            (Some(id), None) => target(id, "tournament")
                .map(Target::Tournament)
                .or_else(|_| target(id, "tournament").map(Target::Poker))?,
            (None, Some(id)) => Target::Club(target(id, "club")?),
            _ => {
                return Err(Error::invalid(
                    "tournamentId",
                    "or else `clubId` must be given, and not both",
                )
                .into());
            }
        };
        let new = NewWebhook {
            scope,
            url: input.url,
            format: input.format.into(),
            events: events(input.events),
        };
        secret_payload(webhook::create(ctx.app(), caller, new).await?)
    }

    /// Changes a webhook. It is disabled if whoever made or last changed it stops running what it follows.
    async fn webhook_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The webhook.")] webhook_id: ID,
        #[graphql(desc = "What changes.")] input: WebhookUpdateInput,
    ) -> Result<Option<WebhookPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&webhook_id, "webhook")?;
        let changes = Changes {
            url: never_null("url", input.url)?,
            events: never_null("events", input.events)?.map(events),
            is_enabled: never_null("isEnabled", input.is_enabled)?,
        };
        Ok(Some(WebhookPayload {
            webhook: Webhook(webhook::update(ctx.app(), caller, id, changes).await?),
        }))
    }

    /// Gives a webhook a new secret. For a day, deliveries are signed with the one before as well.
    async fn webhook_rotate_secret(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The webhook.")] webhook_id: ID,
    ) -> Result<Option<WebhookSecretPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&webhook_id, "webhook")?;
        secret_payload(webhook::rotate_secret(ctx.app(), caller, id).await?)
    }

    /// Deletes a webhook with its deliveries.
    async fn webhook_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The webhook.")] webhook_id: ID,
    ) -> Result<Option<DeletePayload>> {
        webhook::delete(ctx.app(), ctx.signed_in_viewer()?, target(&webhook_id, "webhook")?)
            .await?;
        Ok(Some(DeletePayload { deleted_id: webhook_id }))
    }

    /// Sends a PING, to try the receiver.
    async fn webhook_ping(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The webhook.")] webhook_id: ID,
    ) -> Result<Option<WebhookDeliveryPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&webhook_id, "webhook")?;
        delivery_payload(webhook::ping(ctx.app(), caller, id).await?)
    }

    /// Sends a delivery again, with the same id and body, and tries for another day.
    async fn webhook_resend(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The delivery.")] delivery_id: ID,
    ) -> Result<Option<WebhookDeliveryPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&delivery_id, "delivery")?;
        delivery_payload(webhook::resend(ctx.app(), caller, id).await?)
    }
}
