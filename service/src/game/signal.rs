//! The signals that nodes send each other about games.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{listing, request, uptime};
use crate::App;
use crate::id::GameId;
use crate::platform::cluster::Signal;

/// A game has changed, or its rematch has.
#[derive(Serialize, Deserialize)]
pub(crate) struct GameChanged(pub GameId);

impl Signal for GameChanged {
    const NAME: &'static str = "game";

    fn receive(self, app: &App) {
        request::post(app, request::Message::Changed(self.0));
    }

    /// Each game has its own channel, so that a node gets signals only for the games that it has
    /// subscribers to.
    fn channel(&self) -> Option<Uuid> {
        Some(self.0.0)
    }
}

/// The sender can't reach the journal, and has players who are waiting for it.
#[derive(Serialize, Deserialize)]
pub(crate) struct JournalUnreachable;

impl Signal for JournalUnreachable {
    const NAME: &'static str = "journal_unreachable";

    fn receive(self, app: &App) {
        uptime::restart_countdowns(app);
    }
}

/// Some tournament's visibility has changed, and with it the visibility of its games.
#[derive(Serialize, Deserialize)]
pub(crate) struct VisibilityChanged;

impl Signal for VisibilityChanged {
    const NAME: &'static str = "visibility";

    fn receive(self, app: &App) {
        listing::invalidate_visibility(app);
    }
}
