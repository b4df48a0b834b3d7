use async_graphql::{Context, ID, Object, SimpleObject, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::notification::{self, push};

use super::Notification;
use super::types::NotificationKind;
use crate::account::{Viewer, ViewerPayload};
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;
use crate::subscription::events;

fn payload(ctx: &Context<'_>) -> Result<Option<ViewerPayload>> {
    Ok(Some(ViewerPayload { viewer: Viewer::of(ctx.viewer()?.signed_in()?.clone()) }))
}

#[derive(Default)]
pub(crate) struct NotificationQuery;

#[Object]
impl NotificationQuery {
    /// This server's VAPID key, in base64url: the `applicationServerKey` for a browser's `pushManager.subscribe`.
    async fn push_public_key(&self, ctx: &Context<'_>) -> Result<String> {
        Ok(push::public_key(ctx.app()).await?)
    }
}

#[derive(Default)]
pub(crate) struct NotificationMutation;

#[Object]
impl NotificationMutation {
    /// Marks some of the caller's notifications read.
    async fn notification_mark_read(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Up to 100.")] notification_ids: Vec<ID>,
    ) -> Result<Option<ViewerPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let ids =
            notification_ids.iter().map(|id| target(id, "notification")).collect::<Result<_>>()?;
        notification::mark_read(ctx.app(), caller, Some(ids)).await?;
        payload(ctx)
    }

    /// Marks all of them read.
    async fn notification_mark_all_read(&self, ctx: &Context<'_>) -> Result<Option<ViewerPayload>> {
        notification::mark_read(ctx.app(), ctx.viewer()?, None).await?;
        payload(ctx)
    }

    /// Switches one kind on or off for the caller. All are on at first.
    async fn notification_set_enabled(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The kind.")] kind: NotificationKind,
        #[graphql(desc = "Whether it is to come.")] is_enabled: bool,
    ) -> Result<Option<ViewerPayload>> {
        notification::set_enabled(ctx.app(), ctx.viewer()?, kind.into(), is_enabled).await?;
        payload(ctx)
    }

    /// Has the caller's notifications pushed to a browser, one of their latest 10. The arguments are
    /// those of its `PushSubscription.toJSON()`.
    async fn push_subscribe(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "`endpoint`", secret)] endpoint: String,
        #[graphql(name = "p256dh", desc = "`keys.p256dh`")] p256dh: String,
        #[graphql(desc = "`keys.auth`", secret)] auth: String,
    ) -> Result<Option<ViewerPayload>> {
        push::subscribe(ctx.app(), ctx.viewer()?, &endpoint, &p256dh, &auth).await?;
        payload(ctx)
    }

    /// Stops the pushes to one browser, if it has them. Signing out everywhere stops them to all.
    async fn push_unsubscribe(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "As it was subscribed.", secret)] endpoint: String,
    ) -> Result<Option<ViewerPayload>> {
        push::unsubscribe(ctx.app(), ctx.viewer()?, &endpoint).await?;
        payload(ctx)
    }
}

/// A change to the caller's inbox.
#[derive(SimpleObject)]
struct InboxEvent {
    /// A new notification. Null in the first event, and when only the count has changed.
    notification: Option<Notification>,
    /// How many are unread now.
    unread_count: u64,
}

#[derive(Default)]
pub(crate) struct NotificationSubscription;

#[Subscription]
impl NotificationSubscription {
    /// Starts with the caller's unread count. Then gives each new notification, and each change to that count.
    async fn inbox_updated(
        &self,
        ctx: &Context<'_>,
        #[graphql(
            desc = "The last sequence that the client has seen, or 0 for all. Left out, from now on."
        )]
        after_sequence: Option<i32>,
    ) -> Result<impl Stream<Item = InboxEvent> + use<>> {
        let open =
            async { Ok(notification::watch(ctx.app(), ctx.viewer()?, after_sequence).await?) };
        Ok(events(ctx.scope(), open).await?.map(|event| InboxEvent {
            notification: event.subject.notification.clone().map(Notification),
            unread_count: event.subject.unread_count,
        }))
    }
}
