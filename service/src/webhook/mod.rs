//! Webhooks: the events of a tournament or a club, sent to a URL.
//!
//! An event's deliveries, with their bodies, are stored in the same commit as the event. One job at
//! a time [sends](send) a webhook's deliveries, so a slow receiver delays only itself. A body says
//! only what anyone who can see the tournament could read, and later releases may only add to it.

mod bracket;
mod discord;
mod enqueue;
mod manage;
mod message;
mod poker;
mod scope;
mod season;
mod sending;

pub use podium_entity::webhook::Format;
pub use podium_entity::webhook_delivery::Status;

pub(crate) use self::bracket::tournament_changed;
pub use self::discord::escape_for_discord;
pub use self::manage::{
    Changes, MAX_WEBHOOKS, NewWebhook, Webhook, create, delete, deliveries, find, list, ping,
    resend, rotate_secret, update,
};
pub use self::message::EventType;
pub(crate) use self::poker::poker_tournament_changed;
pub(crate) use self::season::table_changed;
pub(crate) use self::sending::WebhookDisabled;
pub use self::sending::{Attempt, Delivery, MAX_ATTEMPTS_SHOWN, SendWebhook, prune, send};
