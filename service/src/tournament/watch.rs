//! Following a tournament live.

use std::sync::Arc;

use futures_util::Stream;

use super::{Kind, Tournament};
use crate::account::Caller;
use crate::event::{self, Audience, Event};
use crate::id::TournamentId;
use crate::{App, Result};

/// The events after number `after`, or else a snapshot and the events after that.
pub async fn watch(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    after: Option<i32>,
) -> Result<impl Stream<Item = Result<(Arc<Event<Tournament>>, Audience)>> + use<>> {
    event::watch(app, caller, id, after, Kind::Snapshot.into()).await
}
