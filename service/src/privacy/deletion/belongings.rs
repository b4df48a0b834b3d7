//! What goes with a deleted player. Their ways in and push subscriptions go with their tokens.

use podium_entity::*;
use sea_orm::sea_query::{Expr, ExprTrait, SelectStatement};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};

use crate::Result;
use crate::id::{HandId, PlayerId};
use crate::platform::job::Job;
use crate::platform::write::Write;

/// A chat's messages are numbered without gaps, so theirs stay, and say this.
const UNSAID: &str = "(deleted)";

pub(super) async fn delete(write: &mut Write<'_>, me: PlayerId) -> Result<()> {
    Box::pin(delete_hands(write, me)).await?;
    let created =
        ids(tournament::Entity, tournament::Column::Id, tournament::Column::CreatorId.eq(me));
    let lone = || ids(lfg_group::Entity, lfg_group::Column::Id, lfg_group::Column::PlayerId.eq(me));
    let predicted =
        ids(prediction::Entity, prediction::Column::StageId, prediction::Column::PlayerId.eq(me));
    let open = stage::Column::Id.in_subquery(predicted).and(stage::Column::HasBegun.eq(false));
    let open = ids(stage::Entity, stage::Column::Id, open);

    macro_rules! delete {
        ($($table:ident: $which:expr,)*) => {$({
            use $table::Column::*;
            Box::pin($table::Entity::delete_many().filter($which).exec(&write.txn)).await?;
        })*};
    }
    delete! {
        organiser: PlayerId.eq(me).and(TournamentId.not_in_subquery(created)),
        lfg_like: FromId.in_subquery(lone()).or(ToId.in_subquery(lone())),
        lfg_group: PlayerId.eq(me),
        lfg_seeker: PlayerId.eq(me),
        team_kick: PlayerId.eq(me),
        player_note: AuthorId.eq(me).or(SubjectId.eq(me)),
        trust: TrusterId.eq(me).or(TrustedId.eq(me)),
        prediction: PlayerId.eq(me).and(StageId.in_subquery(open)),
        notification: PlayerId.eq(me),
        notification_mute: PlayerId.eq(me),
        webhook: OwnerId.eq(me),
        hand_collection: OwnerId.eq(me),
    }
    chat_message::Entity::update_many()
        .col_expr(chat_message::Column::Text, Expr::value(UNSAID))
        .filter(chat_message::Column::AuthorId.eq(me))
        .exec(&write.txn)
        .await?;
    Ok(())
}

/// Their hands with the videos, and their comments and likes on the hands of others.
async fn delete_hands(write: &mut Write<'_>, me: PlayerId) -> Result<()> {
    let (said, liked) = (hand_comment::Column::AuthorId.eq(me), hand_like::Column::PlayerId.eq(me));
    let commented = ids(hand_comment::Entity, hand_comment::Column::HandId, said.clone());
    let visited = hand::Column::Id.in_subquery(commented).or(hand::Column::Id.in_subquery(ids(
        hand_like::Entity,
        hand_like::Column::HandId,
        liked.clone(),
    )));
    let locked = hand::Entity::find().select_only().column(hand::Column::Id);
    let locked = locked.filter(visited.or(hand::Column::OwnerId.eq(me)));
    let locked = locked.order_by_asc(hand::Column::Id).lock_exclusive();
    locked.into_tuple::<HandId>().all(&write.txn).await?;

    let comments = hand_comment::Entity::delete_many().filter(said);
    for comment in comments.exec_with_returning(&write.txn).await? {
        decrement(write, comment.hand_id, hand::Column::CommentCount).await?;
    }
    for like in
        hand_like::Entity::delete_many().filter(liked).exec_with_returning(&write.txn).await?
    {
        decrement(write, like.hand_id, hand::Column::LikeCount).await?;
    }

    let own = ids(hand::Entity, hand::Column::Id, hand::Column::OwnerId.eq(me));
    let videos = export::Column::OwnerId.eq(me).or(export::Column::HandId.in_subquery(own));
    let videos =
        export::Entity::delete_many().filter(videos).exec_with_returning(&write.txn).await?;
    if !videos.is_empty() {
        let exports = videos.iter().map(|video| video.id).collect();
        write.enqueue(&Job::DeleteFiles { exports }, write.app.clock.now()).await?;
    }
    hand::Entity::delete_many().filter(hand::Column::OwnerId.eq(me)).exec(&write.txn).await?;
    Ok(())
}

async fn decrement(write: &Write<'_>, id: HandId, count: hand::Column) -> Result<()> {
    let update = hand::Entity::update_many().col_expr(count, Expr::col(count).sub(1));
    update.filter(hand::Column::Id.eq(id)).exec(&write.txn).await?;
    Ok(())
}

fn ids<E: EntityTrait>(_: E, column: E::Column, which: Expr) -> SelectStatement {
    E::find().select_only().column(column).filter(which).into_query()
}
