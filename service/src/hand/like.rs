//! Likes on shared hands. Only the owner sees who gave them.

use std::collections::HashMap;
use std::sync::Arc;

use podium_entity::hand_like::{Column, Entity, Model};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

use super::{Edit, Hand, Handle, Key};
use crate::account::{self, Player};
use crate::id::PlayerId;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::{App, Caller, Page, PageRequest, Result};

/// Liking again changes nothing.
#[crate::boxed]
pub async fn like(app: &App, caller: &Caller, key: Key) -> Result<Arc<Hand>> {
    let mut edit = Edit::by_viewer(app, caller, key).await?;
    edit.require_shared()?;
    let hand_id = edit.row.id;
    let player_id = edit.caller;
    if Entity::find_by_id((hand_id, player_id)).one(&edit.write.txn).await?.is_none() {
        edit.write.insert(Entity, [Model { hand_id, player_id }]).await?;
        edit.row.like_count += 1;
    }
    edit.commit().await
}

/// Takes away the caller's like or, for the owner, that of `player`.
#[crate::boxed]
pub async fn unlike(
    app: &App,
    caller: &Caller,
    key: Key,
    player: Option<PlayerId>,
) -> Result<Arc<Hand>> {
    let mut edit = Edit::by_viewer(app, caller, key).await?;
    let player = player.unwrap_or(edit.caller);
    if player != edit.caller {
        edit.require_owner()?;
    }
    let deleted = Entity::delete_by_id((edit.row.id, player)).exec(&edit.write.txn).await?;
    edit.row.like_count -= deleted.rows_affected as i32;
    edit.commit().await
}

/// Returns the hands, among `hands`, that `player` likes.
#[crate::boxed]
pub async fn liked(app: &App, player: PlayerId, hands: &[Handle]) -> Result<Vec<Handle>> {
    let mut found = Vec::new();
    for hands in hands.chunks(ROWS_PER_STATEMENT) {
        let by_id: HashMap<_, _> = Handle::by_id(hands);
        let query = Entity::find().filter(Column::HandId.is_in(by_id.keys().copied()));
        let rows = query.filter(Column::PlayerId.eq(player)).all(&app.db.reader).await?;
        found.extend(rows.iter().filter_map(|row| by_id.get(&row.hand_id)));
    }
    Ok(found)
}

/// The players who like a hand, or `None` if the hand was reached by its link.
#[crate::boxed]
pub async fn likers(
    app: &App,
    hand: &Hand,
    request: PageRequest<PlayerId>,
) -> Result<Option<Page<Arc<Player>>>> {
    let Some(id) = hand.own_id() else { return Ok(None) };
    let mut query =
        Entity::find().select_only().column(Column::PlayerId).filter(Column::HandId.eq(id));
    if let Some(after) = request.after {
        query = query.filter(Column::PlayerId.gt(after));
    }
    let query = query.order_by_asc(Column::PlayerId).limit(request.rows_to_fetch() as u64);
    let page = request.page(query.into_tuple().all(&app.db.reader).await?);
    account::players_on(app, page).await.map(Some)
}
