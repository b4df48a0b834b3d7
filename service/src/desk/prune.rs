//! Deletes the data that poker tournaments keep only for a while.

use podium_entity::desk_action::{Column, Entity};
use sea_orm::ColumnTrait;

use crate::id::DeskId;
use crate::platform::{event, idempotency};
use crate::{App, Result};

/// Deletes old events, and clears the idempotency keys of old actions. The events can go because
/// the table of actions is a poker tournament's audit log.
#[crate::boxed]
pub async fn prune(app: &App) -> Result<()> {
    event::prune::<DeskId>(app, app.clock.now() - app.desks().event_lifetime).await?;
    let is_old = Column::CreatedAt.lt(idempotency::cutoff(app));
    idempotency::clear::<Entity>(app, [Column::IdempotencyKey, Column::RequestHash], is_old).await
}
