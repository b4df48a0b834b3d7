//! Joins the stored events and the live ones into one stream, with no gap and no repeat.

use std::ops::RangeInclusive;
use std::sync::Arc;

use futures_util::Stream;
use podium_entity::event::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder};
use serde::{Deserialize, Serialize};

use super::{Event, Logged, Shared};
use crate::platform::aggregate::Aggregate;
use crate::platform::cluster::Signal;
use crate::{App, Error, Result};

const EVENTS_PER_READ: i32 = 100;

/// Every event of a topic after number `seen`, in order and without end.
pub(crate) fn follow<S: Logged>(
    app: App,
    id: S::Id,
    mut seen: i32,
) -> impl Stream<Item = Result<Arc<Event<S>>>> {
    async_stream::try_stream! {
        // Listening starts before the log is read, so nothing can fall between the two.
        let mut live = S::hub(&app).listen(id);
        loop {
            let last = seen + EVENTS_PER_READ;
            let missed = app.db.retry_until_up(|| stored::<S>(&app, id, seen, last)).await?;
            let caught_up = missed.last().is_none_or(|it| it.sequence == it.subject.sequence());
            for event in missed {
                seen = event.sequence;
                yield Arc::new(event);
            }
            while caught_up && let Some(event) = live.next().await && event.sequence <= seen + 1 {
                if event.sequence > seen {
                    seen = event.sequence;
                    yield event;
                }
            }
        }
    }
}

/// The signal that a subject has new events with these numbers.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Appended<S: Logged>(pub S::Id, pub RangeInclusive<i32>);

impl<S: Logged + Aggregate> Signal for Appended<S> {
    const NAME: &'static str = <S as Aggregate>::NAME;

    fn receive(self, app: &App) {
        relay::<S>(app, self.0, self.1);
    }

    fn recover(app: &App) {
        catch_up::<S>(app);
    }
}

/// Passes events that another node has committed to this node's subscribers. The events are read
/// once, however many subscribers there are.
fn relay<S: Logged<Id: 'static>>(app: &App, id: S::Id, events: RangeInclusive<i32>) {
    if S::hub(app).listeners(id) == 0 {
        return;
    }
    let app = app.clone();
    tokio::spawn(async move {
        match stored::<S>(&app, id, events.start() - 1, *events.end()).await {
            Ok(events) => events.into_iter().for_each(|event| {
                S::hub(&app).publish(id, Event { shared: Some(Shared::default()), ..event });
            }),
            Err(_) => S::hub(&app).interrupt(id),
        }
    });
}

/// Relays any events that this node's subscribers have missed, with one read for each topic.
pub(crate) fn catch_up<S: Logged<Id: 'static>>(app: &App) {
    let topics = S::hub(app).topics();
    let app = app.clone();
    tokio::spawn(async move {
        for (id, published) in topics {
            match S::current(&app, id).await.map(|subject| subject.sequence()) {
                Ok(latest) if latest > published => {
                    relay::<S>(&app, id, published.max(latest - EVENTS_PER_READ) + 1..=latest);
                }
                Ok(_) | Err(Error::Unavailable(_)) => {}
                Err(_) => S::hub(&app).interrupt(id),
            }
        }
    });
}

/// Reads the stored events after number `seen`, up to number `last`. If some have been pruned, it
/// returns a single resync event with the present state instead.
async fn stored<S: Logged>(app: &App, id: S::Id, seen: i32, last: i32) -> Result<Vec<Event<S>>> {
    let subject = S::current(app, id).await?;
    let last = subject.sequence().min(last);
    if last <= seen {
        return Ok(Vec::new());
    }
    let rows = Entity::find()
        .filter(Column::Topic.eq(id.to_string()))
        .filter(Column::Sequence.between(seen + 1, last))
        .order_by_asc(Column::Sequence)
        .all(&app.db.reader)
        .await?;
    if rows.len() as i32 != last - seen {
        let sequence = subject.sequence();
        let at = app.clock.now();
        let facts = S::resync();
        return Ok(vec![Event { sequence, at, facts, subject, shared: None }]);
    }
    rows.into_iter().map(|row| Event::restore(row, &subject)).collect()
}
