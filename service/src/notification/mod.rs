//! Notifications: what concerns a player, in their inbox and by Web Push.
//!
//! A write names a [`Cause`] in its commit. A worker then works out who is to hear what, and
//! [delivers](deliver) it. To add a kind, give it a cause, its [`Facts`] and its wording.

mod cause;
mod deliver;
mod encryption;
mod facts;
mod inbox;
mod of_match;
pub(crate) mod of_tournament;
pub mod push;
mod vapid;

pub use podium_entity::notification::Kind;

pub use self::cause::Cause;
pub use self::deliver::{deliver, prune};
pub use self::facts::{DisabledWebhook, Facts, Named, Notification};
pub use self::inbox::{Update, find, list, mark_read, set_enabled, settings, unread_count, watch};
use crate::id::PlayerId;
use crate::platform::event::Bell;

/// What this feature keeps in memory.
#[derive(Default)]
pub(crate) struct State {
    pub inboxes: Bell<PlayerId>,
    vapid_key: tokio::sync::OnceCell<p256::SecretKey>,
}
