//! What a queue must hear of from writes that don't go through its tournament.

use podium_entity::{lfg_group, lfg_like, lfg_seeker, team_member, tournament};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use super::news::{clubs_topic, queue_topic};
use crate::Result;
use crate::club::MembershipChanged;
use crate::id::{PlayerId, TournamentId};
use crate::platform::write::Write;
use crate::tournament::Status;

/// Wakes those who follow the queues of some tournaments, in which a player looks different.
pub(crate) async fn notify_queues(write: &Write<'_>, tournaments: Expr) -> Result<()> {
    let ids =
        tournament::Entity::find().select_only().column(tournament::Column::Id).filter(tournaments);
    let ids: Vec<TournamentId> = ids
        .filter(tournament::Column::Status.eq(Status::Registration))
        .into_tuple()
        .all(&write.txn)
        .await?;
    ids.into_iter().for_each(|id| write.signal(queue_topic(id)));
    Ok(())
}

/// Wakes a player's own subscriptions, because their clubs decide what they see.
pub(crate) async fn membership_changed(write: &Write<'_>, news: &MembershipChanged) -> Result<()> {
    write.signal(clubs_topic(news.0));
    Ok(())
}

/// Takes `into` out of the queue and off the subs wherever they are about to get a place of `from`'s.
pub(crate) async fn prepare_merge(write: &Write<'_>, from: PlayerId, into: PlayerId) -> Result<()> {
    let placed =
        team_member::Entity::find().select_only().column(team_member::Column::TournamentId);
    let placed = placed.filter(team_member::Column::PlayerId.eq(from)).into_query();
    let lone = lfg_group::Column::PlayerId
        .eq(into)
        .and(lfg_group::Column::TournamentId.in_subquery(placed.clone()));
    let ids = lfg_group::Entity::find()
        .select_only()
        .column(lfg_group::Column::Id)
        .filter(lone.clone())
        .into_query();
    let theirs = lfg_like::Column::FromId
        .in_subquery(ids.clone())
        .or(lfg_like::Column::ToId.in_subquery(ids));
    let likes = lfg_like::Entity::delete_many()
        .filter(lfg_like::Column::TournamentId.in_subquery(placed.clone()));
    likes.filter(theirs).exec(&write.txn).await?;
    lfg_group::Entity::delete_many().filter(lone).exec(&write.txn).await?;
    let seekers = lfg_seeker::Entity::delete_many().filter(lfg_seeker::Column::PlayerId.eq(into));
    seekers.filter(lfg_seeker::Column::TournamentId.in_subquery(placed)).exec(&write.txn).await?;
    Ok(())
}
