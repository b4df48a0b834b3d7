//! How queues respond to writes that don't go through their tournament, such as a change to a
//! player or to a club's members.

use podium_entity::{lfg_group, lfg_like, lfg_seeker, team_member, tournament};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use super::news::{clubs_topic, queue_topic};
use crate::Result;
use crate::club::MembershipChanged;
use crate::id::{PlayerId, TournamentId};
use crate::platform::write::Write;
use crate::tournament::Status;

/// Notifies the subscribers of the queues of these tournaments, for when a player whom the queues
/// show has changed.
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

/// Notifies a player's own subscriptions, because a player's clubs decide which groups they see.
pub(crate) async fn membership_changed(write: &Write<'_>, news: &MembershipChanged) -> Result<()> {
    write.signal(clubs_topic(news.0));
    Ok(())
}

/// Before two players are merged, removes `into` from the queue and the substitutes of every
/// tournament in which they are about to get a place on a team from `from`.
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
