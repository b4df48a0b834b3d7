//! Comments on shared hands. When a hand stops being shared its comments are kept, so the owner
//! still sees them, and they appear again under the next link.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_entity::hand_comment::{Column, Entity, Model};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

use super::edit::begin;
use super::{Edit, Hand, Key};
use crate::id::{CommentId, PlayerId};
use crate::platform::rate::{self, Limit};
use crate::platform::text;
use crate::{App, Caller, Error, Page, PageRequest, Result};

const MAX_LENGTH: usize = 2000;

/// The news that a hand has a new comment.
pub(crate) struct CommentAdded(pub CommentId);

#[derive(Debug, Clone)]
pub struct Comment {
    pub id: CommentId,
    pub text: String,
    pub created_at: DateTime<Utc>,
    /// `None` if the author is the hand's owner and the hand's names are hidden.
    pub author: Option<PlayerId>,
    pub is_by_owner: bool,
    /// The comment's author and the hand's owner.
    deleters: [PlayerId; 2],
}

impl Comment {
    fn on(hand: &Hand, row: Model) -> Self {
        let is_by_owner = row.author_id == hand.row.owner_id;
        Self {
            id: row.id,
            text: row.text,
            created_at: row.created_at,
            author: if is_by_owner { hand.owner() } else { Some(row.author_id) },
            is_by_owner,
            deleters: [row.author_id, hand.row.owner_id],
        }
    }

    pub fn can_be_deleted_by(&self, caller: &Caller) -> bool {
        caller.player().is_some_and(|player| self.deleters.contains(&player))
    }
}

#[crate::boxed]
pub async fn comment(
    app: &App,
    caller: &Caller,
    key: Key,
    words: &str,
) -> Result<(Arc<Hand>, Comment)> {
    let mut edit = Edit::by_viewer(app, caller, key).await?;
    edit.require_shared()?;
    let text = text::prose("text", words, MAX_LENGTH)?
        .ok_or_else(|| Error::invalid("text", "must not be blank"))?;
    let hand_id = edit.row.id;
    let author_id = edit.caller;
    let row = Model { id: app.new_id(), hand_id, author_id, text, created_at: app.clock.now() };
    edit.write.insert(Entity, [row.clone()]).await?;
    edit.row.comment_count += 1;
    edit.write.publish(&CommentAdded(row.id)).await?;
    rate::take(app, Limit::Comments, rate::Key::Player(author_id), 1).await?;
    let hand = edit.commit().await?;
    Ok((hand.clone(), Comment::on(&hand, row)))
}

/// Deletes a comment, for its author or the hand's owner. Anyone else is refused if the hand is
/// shared, and told that there is no such comment if it is not.
#[crate::boxed]
pub async fn delete_comment(app: &App, caller: &Caller, id: CommentId) -> Result<()> {
    const MISSING: Error = Error::NotFound("comment");
    let (write, player) = begin(app, caller).await?;
    let row = Entity::find_by_id(id).one(&write.txn).await?.ok_or(MISSING)?;
    let mut edit = Edit::unchecked(write, player, row.hand_id).await?;
    if row.author_id != player && !edit.is_by_owner() {
        let forbidden =
            Error::Forbidden("Only its author and the hand's owner can delete a comment.");
        return Err(if edit.row.link.is_some() { forbidden } else { MISSING });
    }
    edit.row.comment_count -=
        Entity::delete_by_id(id).exec(&edit.write.txn).await?.rows_affected as i32;
    edit.commit().await.map(drop)
}

/// A hand's comments, oldest first.
#[crate::boxed]
pub async fn comments(
    app: &App,
    hand: &Hand,
    request: PageRequest<CommentId>,
) -> Result<Page<Comment>> {
    let mut query = Entity::find().filter(Column::HandId.eq(hand.row.id));
    if let Some(after) = request.after {
        query = query.filter(Column::Id.gt(after));
    }
    let query = query.order_by_asc(Column::Id).limit(request.rows_to_fetch() as u64);
    let rows = query.all(&app.db.reader).await?;
    Ok(request.page(rows.into_iter().map(|row| Comment::on(hand, row)).collect()))
}
