//! Joins the stored events and the live ones into one stream, with no gap and no repeat.

use std::sync::Arc;

use futures_util::Stream;
use podium_entity::event::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder};

use super::{Event, Logged};
use crate::{App, Error, Result};

const PAGE: i32 = 100;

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
            // Boxed, so that a subscriber that is only waiting doesn't carry a query's state.
            let missed = Box::pin(stored::<S>(&app, id, seen)).await?;
            let caught_up = missed.last().is_none_or(|last| last.sequence == last.subject.sequence());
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

/// The next page of stored events.
async fn stored<S: Logged>(app: &App, id: S::Id, seen: i32) -> Result<Vec<Event<S>>> {
    let subject = S::present(app, id).await?;
    let last = subject.sequence().min(seen + PAGE);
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
        return Err(Error::internal(format!("the log of {id} has a gap after event {seen}")));
    }
    rows.into_iter().map(|row| Event::restore(row, &subject)).collect()
}
