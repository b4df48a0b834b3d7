//! Reads whole poker tournaments. The number of SQL statements doesn't depend on how many
//! tournaments there are, or how large they are.

use std::sync::Arc;

use itertools::Itertools;
use podium_desk::Desk;
use podium_entity::{desk_action, desk_entrant, player};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder};

use super::{Header, PokerTournament};
use crate::id::{DeskId, PlayerId};
use crate::platform::db::Txn;
use crate::{Error, Result, club};

pub(super) async fn whole(txn: &Txn, headers: Vec<Header>) -> Result<Vec<Arc<PokerTournament>>> {
    let ids: Vec<DeskId> = headers.iter().map(|header| header.id).collect();
    let actions = desk_action::Entity::find()
        .filter(desk_action::Column::DeskId.is_in(ids.clone()))
        .order_by_asc(desk_action::Column::Number)
        .all(txn)
        .await?;
    let entrants = desk_entrant::Entity::find()
        .filter(desk_entrant::Column::DeskId.is_in(ids))
        .order_by_asc(desk_entrant::Column::Number)
        .find_also_related(player::Entity)
        .all(txn)
        .await?;
    let staff = club::staff(txn, headers.iter().map(|header| header.club_id).collect()).await?;

    let fold_all = move || {
        let mut actions = actions.into_iter().map(|row| (row.desk_id, row)).into_group_map();
        let mut players =
            entrants.into_iter().filter_map(|(row, it)| Some((row.desk_id, it?))).into_group_map();
        let fold_one = |header: Header| {
            let actions = actions.remove(&header.id).unwrap_or_default();
            let players = players.remove(&header.id).unwrap_or_default();
            let staff = staff.get(&header.club_id).cloned().unwrap_or_default();
            fold(header, actions, players, staff).map(Arc::new)
        };
        headers.into_iter().map(fold_one).collect()
    };
    txn.compute(fold_all).await?
}

fn fold(
    header: Header,
    actions: Vec<desk_action::Model>,
    players: Vec<player::Model>,
    staff: Vec<PlayerId>,
) -> Result<PokerTournament> {
    let actors = actions.iter().map(|row| row.actor_id).collect();
    let log =
        actions.into_iter().map(|row| Ok((serde_json::from_value(row.body)?, row.created_at)));
    let log = log.collect::<Result<Vec<_>>>()?;
    let desk =
        Desk::restore(serde_json::from_value(header.config.clone())?, &log).map_err(|error| {
            Error::internal(format!("the log of {} does not fold: {error}", header.id))
        })?;

    let mut tournament = PokerTournament::new(header, desk, staff);
    tournament.actors = actors;
    players.into_iter().for_each(|player| tournament.enrol(Arc::new(player.into())));
    Ok(tournament)
}
