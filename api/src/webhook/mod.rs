//! Webhooks.

mod mutation;
mod types;

pub(crate) use self::mutation::WebhookMutation;
pub(crate) use self::types::Webhook;
