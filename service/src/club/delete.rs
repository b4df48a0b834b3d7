//! Deleting a club that has no tournaments.

use podium_entity::{club, desk, directory_entry, player, tournament};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QuerySelect};

use super::{Role, lock};
use crate::id::{ClubId, PlayerId};
use crate::platform::caller::{Deleted, Target};
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

/// Deletes a club for one of its admins, with its memberships and its directory.
#[crate::boxed]
pub async fn delete(app: &App, caller: &Caller, id: ClubId) -> Result<()> {
    let write = Write::begin(app).await?;
    let txn = &write.txn;
    lock(&write, caller, id, Role::Admin).await?;
    let brackets = tournament::Entity::find().filter(tournament::Column::ClubId.eq(id));
    let nights = desk::Entity::find().filter(desk::Column::ClubId.eq(id));
    match brackets.count(txn).await? + nights.count(txn).await? {
        0 => {}
        1 => return Err(Error::conflict("The club has a tournament. Delete that first.")),
        count => {
            return Err(Error::conflict(format!(
                "The club has {count} tournaments. Delete them first."
            )));
        }
    }
    use directory_entry::Column;
    let unclaimed = directory_entry::Entity::find()
        .filter(Column::ClubId.eq(id))
        .filter(Column::IsClaimed.eq(false));
    let placeholders: Vec<PlayerId> =
        unclaimed.select_only().column(Column::PlayerId).into_tuple().all(txn).await?;
    club::Entity::delete_by_id(id).exec(txn).await?;
    for ids in placeholders.chunks(ROWS_PER_STATEMENT) {
        player::Entity::delete_many()
            .filter(player::Column::Id.is_in(ids.to_vec()))
            .exec(txn)
            .await?;
    }
    write.publish(&Deleted(Target::Club(id))).await?;
    write.commit().await
}
