//! Clears the idempotency keys of hands that were entered long ago.

use podium_entity::hand::{Column, Entity};
use sea_orm::sea_query::{LockBehavior, LockType};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use crate::platform::idempotency;
use crate::{App, Result};

#[crate::boxed]
pub async fn prune(app: &App) -> Result<()> {
    // Waiting for a locked hand could deadlock with a write that locks several, so such a hand is
    // left for next time.
    let old = Entity::find()
        .select_only()
        .column(Column::Id)
        .filter(Column::IdempotencyKey.is_not_null())
        .filter(Column::CreatedAt.lt(idempotency::cutoff(app)))
        .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
    let columns = [Column::IdempotencyKey, Column::RequestHash];
    idempotency::clear::<Entity>(app, columns, Column::Id.in_subquery(old.into_query())).await
}
