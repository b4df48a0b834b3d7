//! Reads whole tournaments, in the same number of statements however many or large they are.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use podium_entity::{claim, lineup, matches, organiser, player, stage, station, team, team_member};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder};

use super::save;
use crate::id::TournamentId;
use crate::platform::db::Txn;
use crate::tournament::{Header, Member, Station, Team, Teams, Tournament, lfg};
use crate::{Result, club};

/// Loads the tournament of each header. The headers must have been read in `txn`, and `txn` must
/// either be a snapshot or hold the tournaments' locks.
#[crate::boxed]
pub(crate) async fn tournaments(txn: &Txn, headers: Vec<Header>) -> Result<Vec<Arc<Tournament>>> {
    let ids: Vec<TournamentId> = headers.iter().map(|header| header.id).collect();
    let stages = stage::Entity::find()
        .filter(stage::Column::TournamentId.is_in(ids.clone()))
        .order_by_asc(stage::Column::Position)
        .all(txn)
        .await?;
    let matches = matches::Entity::find()
        .filter(matches::Column::TournamentId.is_in(ids.clone()))
        .order_by_asc(matches::Column::Ordinal)
        .all(txn)
        .await?;
    let stations = station::Entity::find()
        .filter(station::Column::TournamentId.is_in(ids.clone()))
        .order_by_asc(station::Column::Position)
        .all(txn)
        .await?;
    let organisers = organiser::Entity::find()
        .filter(organiser::Column::TournamentId.is_in(ids.clone()))
        .order_by_asc(organiser::Column::AddedAt)
        .find_also_related(player::Entity)
        .all(txn)
        .await?;

    let idle = organisers.iter().map(|(row, _)| row).filter(|row| !row.has_acted);
    let mut idle = idle.map(|row| (row.tournament_id, row.player_id)).into_group_map();
    let mut stages = stages.into_iter().map(|row| (row.tournament_id, row)).into_group_map();
    let mut stations = stations.into_iter().map(|row| (row.tournament_id, row)).into_group_map();
    let mut matches = matches.into_iter().map(|row| (row.tournament_id, row)).into_group_map();
    let mut organisers = organisers
        .into_iter()
        .filter_map(|(row, it)| Some((row.tournament_id, it?)))
        .into_group_map();
    let mut queues = lfg::load(txn, &ids).await?;
    let mut teams = teams(txn, ids).await?;
    let staff =
        club::staff(txn, headers.iter().filter_map(|header| header.club_id).collect()).await?;

    let assemble = |header: Header| {
        let id = header.id;
        let teams: Teams = teams.remove(&id).into_iter().flatten().collect();
        let (stages, draw) = save::restore(
            stages.remove(&id).unwrap_or_default(),
            matches.remove(&id).unwrap_or_default(),
            &teams,
        )?;
        let stations = stations.remove(&id).into_iter().flatten().map(Station::restore);
        let mut organisers = organisers.remove(&id).unwrap_or_default();
        organisers.sort_by_key(|player| player.id != header.creator_id);
        let organisers =
            Arc::new(organisers.into_iter().map(|player| Arc::new(player.into())).collect());
        let club_staff =
            Arc::new(header.club_id.and_then(|club| staff.get(&club).cloned()).unwrap_or_default());
        Ok(Arc::new(Tournament {
            club_staff,
            header: Arc::new(header),
            organisers,
            idle_organisers: Arc::new(idle.remove(&id).unwrap_or_default()),
            teams: Arc::new(teams),
            queue: queues.remove(&id).unwrap_or_default(),
            stages: Arc::new(stages),
            stations: Arc::new(stations.collect::<Result<_>>()?),
            draw: draw.map(Arc::new),
        }))
    };
    headers.into_iter().map(assemble).collect()
}

/// Each tournament's teams, by seed.
async fn teams(txn: &Txn, ids: Vec<TournamentId>) -> Result<HashMap<TournamentId, Vec<Arc<Team>>>> {
    let teams = team::Entity::find()
        .filter(team::Column::TournamentId.is_in(ids.clone()))
        .order_by_asc(team::Column::Seed)
        .all(txn)
        .await?;
    let members = team_member::Entity::find()
        .filter(team_member::Column::TournamentId.is_in(ids.clone()))
        .order_by_asc(team_member::Column::Position)
        .find_also_related(player::Entity)
        .all(txn)
        .await?;
    let lineups = lineup::Entity::find()
        .filter(lineup::Column::TournamentId.is_in(ids.clone()))
        .find_also_related(player::Entity)
        .all(txn)
        .await?;
    let claims =
        claim::Entity::find().filter(claim::Column::TournamentId.is_in(ids)).all(txn).await?;

    let mut codes: HashMap<_, _> =
        claims.into_iter().map(|row| (row.player_id, row.code)).collect();
    let mut members = members
        .into_iter()
        .filter_map(|(row, player)| {
            let claim_code = codes.remove(&row.player_id);
            let player = Arc::new(player?.into());
            Some((
                row.team_id,
                Member { claim_code, player, role: row.role, is_listed: row.is_listed },
            ))
        })
        .into_group_map();
    let mut lineups = lineups
        .into_iter()
        .filter_map(|(row, player)| Some((row.team_id, (row.match_id, Arc::new(player?.into())))))
        .into_group_map();
    Ok(teams
        .into_iter()
        .map(|row| {
            let lineups = lineups.remove(&row.id).unwrap_or_default().into_iter().into_group_map();
            let members = members.remove(&row.id).unwrap_or_default();
            let team::Model { id, name, avatar_url, invite_code, checked_in_at, departure, .. } =
                row;
            (
                row.tournament_id,
                Arc::new(Team {
                    id,
                    name,
                    avatar_url,
                    members,
                    checked_in_at,
                    departure,
                    invite_code,
                    lineups,
                }),
            )
        })
        .into_group_map())
}
