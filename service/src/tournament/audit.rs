//! The audit log: a tournament's events, with the details that only its organisers see.

use std::sync::Arc;

use podium_entity::event::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

use super::Tournament;
use crate::platform::event::{Audience, Event, Guarded};
use crate::platform::text;
use crate::{App, Page, PageRequest, Result};

const MAX_REASON: usize = 500;

/// Validates the optional reason that someone gives for a change.
pub(super) fn checked_reason(reason: Option<&str>) -> Result<Option<String>> {
    text::prose("reason", reason.unwrap_or_default(), MAX_REASON)
}

/// Returns a page of events, newest first, or `None` unless the audience is the organisers.
#[crate::boxed]
pub async fn audit_log(
    app: &App,
    tournament: &Arc<Tournament>,
    audience: Audience,
    request: PageRequest<i32>,
) -> Result<Option<Page<Arc<Event<Tournament>>>>> {
    if !tournament.is_staff(audience) {
        return Ok(None);
    }
    let end = request.after.unwrap_or(i32::MAX).min(tournament.header.sequence + 1);
    let rows = Entity::find()
        .filter(Column::Topic.eq(tournament.id().to_string()))
        .filter(Column::Sequence.lt(end))
        .order_by_desc(Column::Sequence)
        .limit(request.rows_to_fetch() as u64)
        .all(&app.db.reader)
        .await?;
    let events = rows.into_iter().map(|row| Event::restore(row, tournament).map(Arc::new));
    Ok(Some(request.page(events.collect::<Result<_>>()?)))
}
