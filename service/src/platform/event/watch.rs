//! A subscription to an aggregate, which lasts for as long as the caller may see the aggregate.

use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::{Event, Events, Guarded, Logged, check_resumable, follow};
use crate::platform::aggregate::Aggregate;
use crate::{App, Caller, Error, Result};

/// Streams the events after number `after`. Without `after`, the stream starts with an event whose
/// facts are `snapshot`, and continues with new events. Each event comes with the audience that the
/// caller was in at the time. The stream fails once the caller may no longer see the aggregate.
pub(crate) async fn watch<S: Aggregate + Logged + Guarded>(
    app: &App,
    caller: &Caller,
    id: S::Id,
    after: Option<i32>,
    snapshot: S::Facts,
) -> Result<Events<S>> {
    let caller = caller.clone();
    let audience_of = move |subject: &S| {
        let audience = subject.is_visible_to(&caller).then(|| subject.audience(&caller));
        audience.ok_or(Error::NotFound(S::NAME))
    };
    let subject = S::current(app, id).await?;
    audience_of(&subject)?;
    let sequence = subject.sequence();
    check_resumable(after, sequence)?;

    let first = Event { sequence, at: app.clock.now(), facts: snapshot, subject, shared: None };
    let first = stream::iter(after.is_none().then(|| Ok(Arc::new(first))));
    let events = first.chain(follow::<S>(app.clone(), id, after.unwrap_or(sequence)));
    let with_audience =
        move |event: Arc<Event<S>>| audience_of(&event.subject).map(|it| (event, it));
    Ok(events.map(move |event| event.and_then(&with_audience)).boxed())
}
