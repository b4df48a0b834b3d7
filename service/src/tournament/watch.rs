//! Following a tournament live.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};

use super::{Kind, Tournament, find};
use crate::account::Caller;
use crate::event::{Audience, Event, check_resumable, follow};
use crate::id::TournamentId;
use crate::{App, Error, Result};

/// The events after number `after`, or else a snapshot and the events after that. Each comes with
/// the audience that the caller was in at the time, and the stream fails once they may not watch.
pub async fn watch(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    after: Option<i32>,
) -> Result<impl Stream<Item = Result<(Arc<Event<Tournament>>, Audience)>> + use<>> {
    let hidden = || Error::NotFound("tournament");
    let tournament = find(app, caller, id).await?.ok_or_else(hidden)?;
    let latest = tournament.header.sequence;
    check_resumable(after, latest)?;
    let snapshot = after.is_none().then(|| {
        let (at, facts) = (app.clock.now(), Kind::Snapshot.into());
        Ok(Arc::new(Event { sequence: latest, at, facts, subject: tournament, shared: None }))
    });

    let caller = caller.clone();
    let events = stream::iter(snapshot).chain(follow::<Tournament>(
        app.clone(),
        id,
        after.unwrap_or(latest),
    ));
    Ok(events.map(move |event| {
        let event = event?;
        let audience = event.subject.audience(&caller);
        if event.subject.is_visible_to(&caller) { Ok((event, audience)) } else { Err(hidden()) }
    }))
}
