//! Badges that organisers give by hand, to players in their tournament.

use std::sync::Arc;

use podium_badge::Badge;
use podium_entity::badge_award::{Column, Entity, Model};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use crate::id::{PlayerId, TournamentId};
use crate::platform::write::Write;
use crate::tournament::{Edit, Facts, Kind, PlaceTransferred, Status, Tournament};
use crate::{App, Caller, Error, Result};

/// Awards a badge to a player in the tournament. Awarding it a second time changes nothing.
#[crate::boxed]
pub async fn award(
    app: &App,
    caller: &Caller,
    tournament_id: TournamentId,
    player_id: PlayerId,
    key: &str,
) -> Result<Arc<Tournament>> {
    let edit = Edit::by_organiser(app, caller, tournament_id).await?;
    let badge = find(key)?;
    edit.require(&[Status::Running, Status::Complete], "award a badge")?;
    edit.tournament
        .teams
        .participant(player_id)
        .ok_or(Error::NotFound("player in this tournament"))?;
    if Entity::find_by_id((tournament_id, player_id, key.into()))
        .one(&edit.write.txn)
        .await?
        .is_some()
    {
        return Ok(edit.tournament.into());
    }
    let row = Model { tournament_id, player_id, badge: key.into(), awarded_at: app.clock.now() };
    edit.write.insert(Entity, [row]).await?;
    edit.commit(facts(Kind::BadgeAwarded, player_id, badge)).await
}

#[crate::boxed]
pub async fn revoke(
    app: &App,
    caller: &Caller,
    tournament: TournamentId,
    player: PlayerId,
    key: &str,
) -> Result<Arc<Tournament>> {
    let edit = Edit::by_organiser(app, caller, tournament).await?;
    let badge = find(key)?;
    if Entity::delete_by_id((tournament, player, key.into()))
        .exec(&edit.write.txn)
        .await?
        .rows_affected
        == 0
    {
        return Err(Error::NotFound("badge awarded by hand"));
    }
    edit.commit(facts(Kind::BadgeRevoked, player, badge)).await
}

fn find(key: &str) -> Result<&'static Badge> {
    Badge::find(key).ok_or_else(|| Error::invalid("badgeKey", "must be the key of one of `badges`"))
}

fn facts(kind: Kind, player: PlayerId, badge: &Badge) -> Facts {
    Facts { player: Some(player), names: vec![badge.name.into()], ..kind.into() }
}

pub(crate) async fn place_transferred(write: &Write<'_>, news: &PlaceTransferred) -> Result<()> {
    move_awards(write, Some(news.tournament), news.from, news.into).await
}

/// Moves a player's awards to the player who takes over their place, in one tournament or in all.
/// The moved awards replace any that `into` still has in those tournaments from an earlier place.
pub(crate) async fn move_awards(
    write: &Write<'_>,
    within: Option<TournamentId>,
    from: PlayerId,
    into: PlayerId,
) -> Result<()> {
    let moving = || {
        let theirs = Entity::find().filter(Column::PlayerId.eq(from));
        let theirs = theirs.apply_if(within, |query, id| query.filter(Column::TournamentId.eq(id)));
        Column::TournamentId
            .in_subquery(theirs.select_only().column(Column::TournamentId).into_query())
    };
    Entity::delete_many()
        .filter(Column::PlayerId.eq(into))
        .filter(moving())
        .exec(&write.txn)
        .await?;
    let update = Entity::update_many().col_expr(Column::PlayerId, Expr::value(into));
    update.filter(Column::PlayerId.eq(from)).filter(moving()).exec(&write.txn).await?;
    Ok(())
}
