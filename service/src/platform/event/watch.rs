//! Following an aggregate for as long as the caller may see it.

use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::{Event, Events, Guarded, Logged, check_resumable, follow};
use crate::platform::aggregate::Aggregate;
use crate::{App, Caller, Error, Result};

/// The events after number `after`, or else an event that says `snapshot` and those after it. Each
/// comes with the audience that the caller was in at the time, and the stream fails once they may
/// not watch.
pub(crate) async fn watch<S: Aggregate + Logged + Guarded>(
    app: &App,
    caller: &Caller,
    id: S::Id,
    after: Option<i32>,
    snapshot: S::Facts,
) -> Result<Events<S>> {
    let caller = caller.clone();
    let admit = move |subject: &S| {
        let audience = subject.is_visible_to(&caller).then(|| subject.audience(&caller));
        audience.ok_or(Error::NotFound(S::NAME))
    };
    let subject = S::current(app, id).await?;
    admit(&subject)?;
    let sequence = subject.sequence();
    check_resumable(after, sequence)?;

    let first = Event { sequence, at: app.clock.now(), facts: snapshot, subject, shared: None };
    let first = stream::iter(after.is_none().then(|| Ok(Arc::new(first))));
    let events = first.chain(follow::<S>(app.clone(), id, after.unwrap_or(sequence)));
    let with_audience = move |event: Arc<Event<S>>| admit(&event.subject).map(|it| (event, it));
    Ok(events.map(move |event| event.and_then(&with_audience)).boxed())
}
