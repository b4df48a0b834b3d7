//! Bans, which the server's admins give and lift.
//!
//! A ban suspends a player's tokens and API keys instead of revoking them, so that even a guest,
//! who has only a token, can come back when the ban is lifted.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_entity::player::{Column, Entity, Model};
use sea_orm::sea_query::LockType;
use sea_orm::{
    ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder,
    QuerySelect, QueryTrait,
};

use super::{Player, SignedOutEverywhere, admin, revocation};
use crate::id::PlayerId;
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Page, PageRequest, Result};

const MAX_REASON: usize = 500;

#[derive(Debug, Clone)]
pub struct Ban {
    pub player: Arc<Player>,
    pub at: DateTime<Utc>,
    pub reason: Option<String>,
}

impl Ban {
    fn of(row: Model) -> Option<Self> {
        let at = row.banned_at?;
        let reason = row.ban_reason.clone();
        Some(Self { player: Arc::new(row.into()), at, reason })
    }
}

/// Bans a player. If the player is already banned, only the reason changes.
#[crate::boxed]
pub async fn ban(
    app: &App,
    caller: &Caller,
    id: PlayerId,
    reason: Option<&str>,
) -> Result<Arc<Player>> {
    let (write, player) = lock(app, caller, id).await?;
    if player.is_admin {
        return Err(Error::conflict(
            "An admin can't be banned. The operator must revoke that first.",
        ));
    }
    let ban_reason = text::prose("reason", reason.unwrap_or_default(), MAX_REASON)?;
    let banned_at = player.banned_at.or(Some(app.clock.now()));
    write.publish(&SignedOutEverywhere(id)).await?;
    commit(write, player.banned_at.is_none(), Model { banned_at, ban_reason, ..player }).await
}

/// Lifts a ban. If the player is not banned, nothing changes.
#[crate::boxed]
pub async fn lift(app: &App, caller: &Caller, id: PlayerId) -> Result<Arc<Player>> {
    let (write, player) = lock(app, caller, id).await?;
    let was_banned = player.banned_at.is_some();
    commit(write, was_banned, Model { banned_at: None, ban_reason: None, ..player }).await
}

#[crate::boxed]
pub async fn list(app: &App, caller: &Caller, request: PageRequest<PlayerId>) -> Result<Page<Ban>> {
    admin::require(app, caller).await?;
    let rows = Entity::find()
        .filter(Column::BannedAt.is_not_null())
        .apply_if(request.after, |query, after| query.filter(Column::Id.gt(after)))
        .order_by_asc(Column::Id)
        .limit(request.rows_to_fetch() as u64)
        .all(&app.db.reader)
        .await?;
    Ok(request.page(rows).filter_map(Ban::of))
}

async fn lock<'a>(app: &'a App, caller: &Caller, id: PlayerId) -> Result<(Write<'a>, Model)> {
    admin::require(app, caller).await?;
    let write = Write::begin(app).await?;
    let player = Entity::find_by_id(id).lock(LockType::NoKeyUpdate).one(&write.txn).await?;
    Ok((write, player.filter(|it| it.deleted_at.is_none()).ok_or(Error::NotFound("player"))?))
}

async fn commit(write: Write<'_>, is_toggled: bool, player: Model) -> Result<Arc<Player>> {
    player.clone().into_active_model().reset_all().update(&write.txn).await?;
    match is_toggled {
        true => revocation::commit_ban(write, player.id, player.banned_at.is_none()).await?,
        false => write.commit().await?,
    }
    Ok(Arc::new(player.into()))
}
