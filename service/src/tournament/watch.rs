//! Subscribing to a tournament's events.

use super::{Kind, Tournament};
use crate::id::TournamentId;
use crate::platform::event::{self, Events};
use crate::{App, Caller, Result};

/// Streams the events after number `after`. Without `after`, the stream starts with a snapshot.
#[crate::boxed]
pub async fn watch(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    after: Option<i32>,
) -> Result<Events<Tournament>> {
    event::watch(app, caller, id, after, Kind::Snapshot.into()).await
}
