//! Joining a club, leaving it, and changing roles.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_entity::club_member::{Column, Entity, Model};
use podium_entity::{club, player};
use sea_orm::sea_query::OnConflict;
use sea_orm::{
    ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait,
};

use super::{Club, Role, find, lock, lock_for_anyone, role};
use crate::account::{self, Player};
use crate::id::{ClubId, PlayerId};
use crate::platform::write::Write;
use crate::{App, Caller, Error, Page, PageRequest, Result, Session};

/// The most clubs that one player is in.
pub const MAX_CLUBS: usize = 100;

/// The news that a player has joined or left a club.
pub(crate) struct MembershipChanged(pub PlayerId, pub ClubId);

/// The news that the staff of a club may have changed.
pub(crate) struct StaffChanged(pub ClubId);

#[derive(Debug, Clone)]
pub struct Membership {
    pub player: Arc<Player>,
    pub role: Role,
    pub joined_at: DateTime<Utc>,
}

/// The session's player's clubs, oldest membership first.
#[crate::boxed]
pub async fn memberships(app: &App, session: &Session) -> Result<Vec<(Arc<Club>, Role)>> {
    let query =
        Entity::find().filter(Column::PlayerId.eq(session.player)).order_by_asc(Column::JoinedAt);
    let rows = query.all(&app.db.reader).await?;
    let clubs = find(app, &rows.iter().map(|row| row.club_id).collect::<Vec<_>>()).await?;
    Ok(rows.iter().filter_map(|row| Some((clubs.get(&row.club_id)?.clone(), row.role))).collect())
}

/// Lists a club's members, or returns `None` unless the caller is a member.
#[crate::boxed]
pub async fn members(
    app: &App,
    caller: &Caller,
    club: ClubId,
    request: PageRequest<PlayerId>,
) -> Result<Option<Page<Membership>>> {
    if role(app, caller, club).await?.is_none() {
        return Ok(None);
    }
    let rows = Entity::find()
        .filter(Column::ClubId.eq(club))
        .apply_if(request.after, |query, after| query.filter(Column::PlayerId.gt(after)))
        .order_by_asc(Column::PlayerId)
        .limit(request.rows_to_fetch() as u64)
        .find_also_related(player::Entity)
        .all(&app.db.reader)
        .await?;
    let member = |(row, player): (Model, Option<player::Model>)| {
        Some(Membership {
            player: Arc::new(player?.into()),
            role: row.role,
            joined_at: row.joined_at,
        })
    };
    Ok(Some(request.page(rows.into_iter().filter_map(member).collect())))
}

/// Joins the club that has this invite code. Joining again changes nothing.
#[crate::boxed]
pub async fn join(app: &App, caller: &Caller, invite_code: &str) -> Result<Arc<Club>> {
    let write = Write::begin(app).await?;
    let player_id = account::lock_player(&write, caller.signed_in()?).await?.id;
    let by_code = club::Entity::find()
        .filter(club::Column::InviteCode.eq(invite_code.trim().replace('\0', " ")));
    let club = by_code
        .one(&write.txn)
        .await?
        .ok_or(Error::NotFound("invite code; it may have been replaced"))?;
    if Entity::find_by_id((club.id, player_id)).one(&write.txn).await?.is_none() {
        require_below_club_limit(&write, player_id).await?;
        write.publish(&MembershipChanged(player_id, club.id)).await?;
        write
            .insert(
                Entity,
                [Model {
                    club_id: club.id,
                    player_id,
                    role: Role::Member,
                    joined_at: app.clock.now(),
                }],
            )
            .await?;
    }
    write.commit().await?;
    Ok(Arc::new(club))
}

#[crate::boxed]
pub async fn set_role(
    app: &App,
    caller: &Caller,
    id: ClubId,
    player: PlayerId,
    role: Role,
) -> Result<Arc<Club>> {
    let write = Write::begin(app).await?;
    let club = lock(&write, caller, id, Role::Admin).await?;
    let member = Model { role, ..member(&write, id, player).await? };
    write
        .upsert(
            Entity,
            [member],
            OnConflict::columns([Column::ClubId, Column::PlayerId]).update_column(Column::Role),
        )
        .await?;
    commit(write, club).await
}

/// Removes a member. An admin may remove anyone, and other members may remove only themselves.
#[crate::boxed]
pub async fn remove_member(
    app: &App,
    caller: &Caller,
    id: ClubId,
    player: PlayerId,
) -> Result<Arc<Club>> {
    let write = Write::begin(app).await?;
    let club = if caller.signed_in()?.player == player {
        lock_for_anyone(&write, id).await?
    } else {
        // The invite code is replaced, or the removed member could use it to come straight back.
        let club = lock(&write, caller, id, Role::Admin).await?;
        super::settings::store(&write, Club { invite_code: app.random.text::<12>(), ..club })
            .await?
    };
    member(&write, id, player).await?;
    Entity::delete_by_id((id, player)).exec(&write.txn).await?;
    write.publish(&MembershipChanged(player, id)).await?;
    commit(write, club).await
}

async fn member(write: &Write<'_>, club: ClubId, player: PlayerId) -> Result<Model> {
    Entity::find_by_id((club, player)).one(&write.txn).await?.ok_or(Error::NotFound("member"))
}

/// Commits a change to members or roles, unless it would leave the club without an admin.
async fn commit(write: Write<'_>, club: Club) -> Result<Arc<Club>> {
    let admins =
        Entity::find().filter(Column::ClubId.eq(club.id)).filter(Column::Role.eq(Role::Admin));
    if admins.one(&write.txn).await?.is_none() {
        return Err(Error::conflict("A club needs an admin. Make someone else one first."));
    }
    write.publish(&StaffChanged(club.id)).await?;
    write.commit().await?;
    Ok(Arc::new(club))
}

pub(super) async fn require_below_club_limit(write: &Write<'_>, player: PlayerId) -> Result<()> {
    if Entity::find().filter(Column::PlayerId.eq(player)).count(&write.txn).await?
        >= MAX_CLUBS as u64
    {
        return Err(Error::LimitExceeded(format!("A player can be in at most {MAX_CLUBS} clubs.")));
    }
    Ok(())
}
