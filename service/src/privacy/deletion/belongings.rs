//! Deletes the rows that belong to a deleted player. It first handles rows that are deleted only
//! under a condition or are counted in another table, and then all that [`REFERENCES`] marks for
//! deletion.

use podium_entity::*;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

use crate::Result;
use crate::id::{HandId, PlayerId};
use crate::platform::write::Write;
use crate::privacy::references::{OnDelete, REFERENCES, values};

/// The text that replaces a deleted player's chat messages. The rows stay, because a chat's
/// messages are numbered without gaps.
const DELETED_MESSAGE: &str = "(deleted)";

pub(super) async fn delete(write: &Write<'_>, me: PlayerId) -> Result<()> {
    Box::pin(prepare_hands(write, me)).await?;
    let created =
        values(tournament::Entity, tournament::Column::Id, tournament::Column::CreatorId.eq(me));
    let lone =
        || values(lfg_group::Entity, lfg_group::Column::Id, lfg_group::Column::PlayerId.eq(me));
    let predicted = values(
        prediction::Entity,
        prediction::Column::StageId,
        prediction::Column::PlayerId.eq(me),
    );
    let open = stage::Column::Id.in_subquery(predicted).and(stage::Column::HasBegun.eq(false));
    let open = values(stage::Entity, stage::Column::Id, open);

    macro_rules! delete {
        ($($table:ident: $which:expr,)*) => {$({
            use $table::Column::*;
            Box::pin($table::Entity::delete_many().filter($which).exec(&write.txn)).await?;
        })*};
    }
    delete! {
        organiser: PlayerId.eq(me).and(TournamentId.not_in_subquery(created)),
        lfg_like: FromId.in_subquery(lone()).or(ToId.in_subquery(lone())),
        prediction: PlayerId.eq(me).and(StageId.in_subquery(open)),
    }
    chat_message::Entity::update_many()
        .col_expr(chat_message::Column::Text, Expr::value(DELETED_MESSAGE))
        .filter(chat_message::Column::AuthorId.eq(me))
        .exec(&write.txn)
        .await?;
    for reference in REFERENCES.iter().filter(|it| it.on_delete == OnDelete::Delete) {
        reference.delete_rows(&write.txn, me).await?;
    }
    Ok(())
}

/// Deletes the videos of a player's hands, and their comments and likes on the hands of others.
async fn prepare_hands(write: &Write<'_>, me: PlayerId) -> Result<()> {
    let authored = hand_comment::Column::AuthorId.eq(me);
    let liked = hand_like::Column::PlayerId.eq(me);
    let commented = values(hand_comment::Entity, hand_comment::Column::HandId, authored.clone());
    let visited = hand::Column::Id.in_subquery(commented).or(hand::Column::Id.in_subquery(values(
        hand_like::Entity,
        hand_like::Column::HandId,
        liked.clone(),
    )));
    let locked = hand::Entity::find().select_only().column(hand::Column::Id);
    let locked = locked.filter(visited.or(hand::Column::OwnerId.eq(me)));
    let locked = locked.order_by_asc(hand::Column::Id).lock_exclusive();
    locked.into_tuple::<HandId>().all(&write.txn).await?;

    let comments = hand_comment::Entity::delete_many().filter(authored);
    for comment in comments.exec_with_returning(&write.txn).await? {
        decrement(write, comment.hand_id, hand::Column::CommentCount).await?;
    }
    for like in
        hand_like::Entity::delete_many().filter(liked).exec_with_returning(&write.txn).await?
    {
        decrement(write, like.hand_id, hand::Column::LikeCount).await?;
    }

    let own = values(hand::Entity, hand::Column::Id, hand::Column::OwnerId.eq(me));
    let videos = video::Column::OwnerId.eq(me).or(video::Column::HandId.in_subquery(own));
    crate::hand::video::delete(write, videos).await
}

async fn decrement(write: &Write<'_>, id: HandId, count: hand::Column) -> Result<()> {
    let update = hand::Entity::update_many().col_expr(count, Expr::col(count).sub(1));
    update.filter(hand::Column::Id.eq(id)).exec(&write.txn).await?;
    Ok(())
}
