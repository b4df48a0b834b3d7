//! Notifications: what concerns a player, in their inbox and by Web Push.
//!
//! A follower in `wiring` turns a feature's news into a [`Cause`], and enqueues a job with it in
//! the same commit. The job works out who is to be told what, and [delivers](deliver) the
//! notifications. `CONTRIBUTING.md` goes through adding a kind.

mod cause;
mod deliver;
mod encryption;
mod facts;
mod inbox;
mod of_match;
mod of_tournament;
pub mod push;
mod vapid;

pub use podium_entity::notification::Kind;

pub use self::cause::Cause;
pub(crate) use self::deliver::notify;
pub use self::deliver::{Notify, deliver, prune};
pub use self::facts::{DisabledWebhook, Facts, Named, Notification};
pub use self::inbox::{Update, find, list, mark_read, set_enabled, settings, unread_count, watch};
pub(crate) use self::of_tournament::tournament_changed;
use crate::App;
use crate::id::PlayerId;
use crate::platform::notifier::Topic;

/// What this feature keeps in memory.
pub(crate) struct State {
    /// The `mailto:` URL that push services are given, in place of the public URL.
    push_contact: Option<String>,
    vapid_key: tokio::sync::OnceCell<p256::SecretKey>,
}

impl State {
    pub fn new(push_contact: Option<String>) -> Self {
        Self { push_contact, vapid_key: Default::default() }
    }
}

/// The topic on which changes to a player's inbox are announced.
fn inbox_topic(player: PlayerId) -> Topic {
    Topic::new("inbox", player)
}

impl App {
    fn notifications(&self) -> &State {
        self.states.get()
    }
}
