//! Which player each number in a log stands for.

use std::sync::Arc;

use podium_desk::EntrantId;
use podium_entity::desk_entrant::{Column, Entity, Model};
use podium_entity::{claim, desk};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::edit::Edit;
use super::{cache, list, load};
use crate::account::{Caller, Player};
use crate::club::{self, Role};
use crate::id::PlayerId;
use crate::write::Write;
use crate::{Error, Result, directory, game};

/// Gives a number to a player whom the write holds.
pub(super) async fn enrol(
    edit: &mut Edit<'_>,
    caller: &Caller,
    number: EntrantId,
    player: Arc<Player>,
) -> Result<()> {
    let txn = &edit.write.txn;
    if let Some(club) = directory::unclaimed_in(txn, player.id).await?
        && club != edit.tournament.header.club_id
        && club::role_in(txn, caller, club).await? < Some(Role::Staff)
    {
        return Err(Error::NotFound("player"));
    }
    if game::strength_of(player.id).is_some()
        || claim::Entity::find_by_id(player.id).one(txn).await?.is_some()
    {
        let problem =
            "must be a person, and not the computer or a name that was typed into a bracket";
        return Err(Error::invalid("playerId", problem));
    }
    let row =
        Model { desk_id: edit.tournament.id(), number: number.0 as i32, player_id: player.id };
    edit.write.insert(Entity, [row]).await?;
    edit.tournament.enrol(player);
    Ok(())
}

/// Gives `into` every entry that `from` has, and with it their payments and results.
pub(crate) async fn move_entries(write: &Write<'_>, from: PlayerId, into: PlayerId) -> Result<()> {
    cache::player_changed(write, from).await?;
    // The cache is left alone, because the revisions that this write sees may never be committed.
    let shared = desk::Entity::find().filter(list::names(from)).filter(list::names(into));
    for tournament in load::whole(&write.txn, shared.all(&write.txn).await?).await? {
        if [from, into].iter().all(|&it| tournament.desk.includes(tournament.entrant(it))) {
            return Err(Error::conflict(
                "Both have entered the same poker tournament, so they can't be one person.",
            ));
        }
    }
    let update = Entity::update_many().col_expr(Column::PlayerId, Expr::value(into));
    update.filter(Column::PlayerId.eq(from)).exec(&write.txn).await?;
    Ok(())
}
