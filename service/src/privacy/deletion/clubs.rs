//! Taking a player who is being deleted out of their clubs.

use podium_entity::club_member::{Column, Entity};
use podium_entity::{club, desk as poker};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QueryOrder};

use crate::club::{Role, StaffChanged, lock_for_anyone};
use crate::id::PlayerId;
use crate::platform::write::Write;
use crate::tournament::Status;
use crate::{Error, Result};

/// Fails if the player is the only admin of a club that has other members or a running poker
/// tournament.
pub(crate) async fn require_successors(db: &impl ConnectionTrait, player: PlayerId) -> Result<()> {
    let is_admin = Column::Role.eq(Role::Admin);
    let own = Entity::find().filter(Column::PlayerId.eq(player)).filter(is_admin.clone());
    for own in own.all(db).await? {
        let others = Entity::find().filter(Column::ClubId.eq(own.club_id));
        let others = others.filter(Column::PlayerId.ne(player));
        if others.clone().filter(is_admin.clone()).one(db).await?.is_some() {
            continue;
        }
        let running = poker::Entity::find().filter(poker::Column::ClubId.eq(own.club_id));
        if let Some(night) =
            running.filter(poker::Column::Status.eq(Status::Running)).one(db).await?
        {
            return Err(Error::conflict(format!(
                "You are the only admin of the club that runs “{}”. Make someone else one, finish it or cancel it first.",
                night.name
            )));
        }
        if others.one(db).await?.is_some() {
            let club = club::Entity::find_by_id(own.club_id).one(db).await?;
            return Err(Error::conflict(format!(
                "You are the only admin of “{}”. Make someone else one first.",
                club.map(|club| club.name).unwrap_or_default()
            )));
        }
    }
    Ok(())
}

/// Removes the player from all of their clubs. A club that is left empty keeps its results, and
/// gets a new invite code that nobody knows.
pub(crate) async fn forget(write: &Write<'_>, player: PlayerId) -> Result<()> {
    let own = Entity::find().filter(Column::PlayerId.eq(player)).order_by_asc(Column::ClubId);
    let own = own.all(&write.txn).await?;
    for membership in &own {
        lock_for_anyone(write, membership.club_id).await?;
    }
    require_successors(&write.txn, player).await?;
    for membership in own {
        let id = membership.club_id;
        Entity::delete_by_id((id, player)).exec(&write.txn).await?;
        if Entity::find().filter(Column::ClubId.eq(id)).one(&write.txn).await?.is_none() {
            club::Entity::update_many()
                .col_expr(club::Column::InviteCode, Expr::value(write.app.random.text::<18>()))
                .filter(club::Column::Id.eq(id))
                .exec(&write.txn)
                .await?;
        }
        if membership.role >= Role::Staff {
            write.publish(&StaffChanged(id)).await?;
        }
    }
    Ok(())
}
