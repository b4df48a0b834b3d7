//! Following a tournament live.

use super::{Kind, Tournament};
use crate::id::TournamentId;
use crate::platform::event::{self, Events};
use crate::{App, Caller, Result};

/// The events after number `after`, or else a snapshot and the events after that.
#[crate::boxed]
pub async fn watch(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    after: Option<i32>,
) -> Result<Events<Tournament>> {
    event::watch(app, caller, id, after, Kind::Snapshot.into()).await
}
