//! Roles and permissions in a club, and the locks that go with them.
//!
//! To avoid deadlocks, a write locks its players first, then the club, and then any tournaments.

use std::collections::HashMap;

use itertools::Itertools;
use podium_entity::{club, club_member, directory_entry};
use sea_orm::sea_query::LockType;
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect};

use super::{Club, Role};
use crate::id::{ClubId, PlayerId};
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

/// Returns the caller's role in a club, or `None` if they are not a member.
#[crate::boxed]
pub async fn role(app: &App, caller: &Caller, club: ClubId) -> Result<Option<Role>> {
    role_in(&app.db.reader, caller, club).await
}

async fn role_in(db: &impl ConnectionTrait, caller: &Caller, club: ClubId) -> Result<Option<Role>> {
    let Some(player) = caller.player() else { return Ok(None) };
    Ok(club_member::Entity::find_by_id((club, player)).one(db).await?.map(|member| member.role))
}

/// Whether a player is a member of a club, or is in its directory.
pub(crate) async fn includes(
    db: &impl ConnectionTrait,
    club: ClubId,
    player: PlayerId,
) -> Result<bool> {
    use directory_entry::{Column, Entity};
    let entry = Entity::find().filter(Column::ClubId.eq(club)).filter(Column::PlayerId.eq(player));
    Ok(entry.one(db).await?.is_some()
        || club_member::Entity::find_by_id((club, player)).one(db).await?.is_some())
}

pub(crate) async fn require(
    db: &impl ConnectionTrait,
    caller: &Caller,
    club: ClubId,
    min_role: Role,
) -> Result<()> {
    caller.signed_in()?;
    if role_in(db, caller, club).await? >= Some(min_role) {
        return Ok(());
    }
    Err(Error::Forbidden(match min_role {
        Role::Member => "Only the club's members can do that.",
        Role::Staff => "Only the club's staff can do that.",
        Role::Admin => "Only the club's admins can do that.",
    }))
}

/// Locks a club in order to change it or its directory. The caller's role must be at least
/// `min_role`.
pub(crate) async fn lock(
    write: &Write<'_>,
    caller: &Caller,
    id: ClubId,
    min_role: Role,
) -> Result<Club> {
    let club = lock_for_anyone(write, id).await?;
    require(&write.txn, caller, id, min_role).await?;
    Ok(club)
}

pub(crate) async fn lock_for_anyone(write: &Write<'_>, id: ClubId) -> Result<Club> {
    locked(write, id, LockType::NoKeyUpdate).await
}

/// Takes a shared lock on a club, so that its staff and directory can't change until `write` ends,
/// and returns the staff. The caller must be one of the staff.
pub(crate) async fn lock_shared(
    write: &Write<'_>,
    caller: &Caller,
    id: ClubId,
) -> Result<Vec<PlayerId>> {
    locked(write, id, LockType::Share).await?;
    require(&write.txn, caller, id, Role::Staff).await?;
    Ok(staff(&write.txn, vec![id]).await?.remove(&id).unwrap_or_default())
}

async fn locked(write: &Write<'_>, id: ClubId, lock: LockType) -> Result<Club> {
    club::Entity::find_by_id(id).lock(lock).one(&write.txn).await?.ok_or(Error::NotFound("club"))
}

/// Each club's staff, its admins included.
pub(crate) async fn staff(
    db: &impl ConnectionTrait,
    clubs: Vec<ClubId>,
) -> Result<HashMap<ClubId, Vec<PlayerId>>> {
    if clubs.is_empty() {
        return Ok(HashMap::new());
    }
    let query = club_member::Entity::find().filter(club_member::Column::ClubId.is_in(clubs));
    let rows = query.filter(club_member::Column::Role.ne(Role::Member)).all(db).await?;
    Ok(rows.into_iter().map(|member| (member.club_id, member.player_id)).into_group_map())
}
