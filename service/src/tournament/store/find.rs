//! Finding a tournament, or a part of one, by id. Anything that the caller may not see is treated
//! as not found.

use std::collections::HashMap;
use std::sync::Arc;

use podium_bracket::{MatchKey, Seed};
use podium_entity::{claim, matches, stage, station, team};
use sea_orm::{EntityTrait, QuerySelect};

use super::{cache, list};
use crate::account::{self, Player};
use crate::club::{self, directory};
use crate::id::{MatchId, PlayerId, StageId, StationId, TeamId, TournamentId};
use crate::platform::event::Guarded;
use crate::tournament::Tournament;
use crate::{App, Caller, Result, game};

/// A team, a match, a stage or a station, with the tournament in which to look it up.
pub type InTournament<Part> = (Arc<Tournament>, Part);

#[crate::boxed]
pub async fn find(app: &App, caller: &Caller, id: TournamentId) -> Result<Option<Arc<Tournament>>> {
    Ok(cache::current(app, id).await?.filter(|tournament| tournament.is_visible_to(caller)))
}

/// Does what [`find`] does, but asks who the caller is only if not everyone may see the tournament. It
/// also asks if there is no such tournament, so that a missing one looks the same as a private one.
#[crate::boxed]
pub async fn find_lazily<'a>(
    app: &App,
    id: TournamentId,
    caller: &(dyn Fn() -> Option<&'a Caller> + Sync),
) -> Result<Option<Arc<Tournament>>> {
    let found = cache::current(app, id).await?;
    if found.as_ref().is_some_and(|it| it.is_visible_to_anyone()) {
        return Ok(found);
    }
    Ok(caller().and_then(|caller| found.filter(|it| it.is_visible_to(caller))))
}

/// Returns a tournament's revision, which rises with every change to anything that it shows.
#[crate::boxed]
pub async fn revision(app: &App, id: TournamentId) -> Result<Option<i64>> {
    use podium_entity::tournament::{Column, Entity};
    let query = Entity::find_by_id(id).select_only().column(Column::Revision);
    Ok(query.into_tuple().one(&app.db.reader).await?)
}

/// Returns the tournaments in `ids` that exist. No permission is checked, so check
/// [`Guarded::is_visible_to`] before showing one.
#[crate::boxed]
pub async fn find_many(
    app: &App,
    ids: &[TournamentId],
) -> Result<HashMap<TournamentId, Arc<Tournament>>> {
    let headers = list::headers(app, ids.iter().copied().collect()).await?;
    cache::load_all(app, &headers.into_values().collect::<Vec<_>>()).await
}

#[crate::boxed]
pub async fn find_team(
    app: &App,
    caller: &Caller,
    id: TeamId,
) -> Result<Option<InTournament<Seed>>> {
    let Some(tournament_id) = tournament_of_team(app, id).await? else { return Ok(None) };
    Ok(find(app, caller, tournament_id)
        .await?
        .and_then(|it| it.teams.seed_of(id).map(|seed| (it, seed))))
}

#[crate::boxed]
pub async fn find_match(
    app: &App,
    caller: &Caller,
    id: MatchId,
) -> Result<Option<InTournament<MatchKey>>> {
    let Some(tournament_id) = tournament_of_match(app, id).await? else { return Ok(None) };
    Ok(find(app, caller, tournament_id).await?.and_then(|it| it.key_of(id).map(|key| (it, key))))
}

#[crate::boxed]
pub async fn find_stage(
    app: &App,
    caller: &Caller,
    id: StageId,
) -> Result<Option<InTournament<usize>>> {
    let Some(tournament_id) = tournament_of_stage(app, id).await? else { return Ok(None) };
    Ok(find(app, caller, tournament_id).await?.and_then(|it| it.stage_index(id).map(|at| (it, at))))
}

#[crate::boxed]
pub async fn find_station(
    app: &App,
    caller: &Caller,
    id: StationId,
) -> Result<Option<InTournament<usize>>> {
    let Some(tournament_id) = tournament_of_station(app, id).await? else { return Ok(None) };
    Ok(find(app, caller, tournament_id)
        .await?
        .and_then(|it| it.station_index(id).map(|at| (it, at))))
}

/// Finds a player. A name that was typed into a tournament is visible only to those who can see
/// that tournament, and an unclaimed directory entry only to its club's staff.
#[crate::boxed]
pub async fn find_player(app: &App, caller: &Caller, id: PlayerId) -> Result<Option<Arc<Player>>> {
    if let Some(strength) = game::strength_of(id) {
        return Ok(Some(game::computer_player(strength)));
    }
    if let Some(typed_in) = claim::Entity::find_by_id(id).one(&app.db.reader).await?
        && find(app, caller, typed_in.tournament_id).await?.is_none()
    {
        return Ok(None);
    }
    if let Some(club) = directory::unclaimed_in(&app.db.reader, id).await?
        && club::role(app, caller, club).await? < Some(club::Role::Staff)
    {
        return Ok(None);
    }
    Ok(account::find_player(&app.db.reader, id).await?.map(|player| Arc::new(player.into())))
}

pub(crate) async fn tournament_of_team(app: &App, id: TeamId) -> Result<Option<TournamentId>> {
    Ok(team::Entity::find_by_id(id).one(&app.db.reader).await?.map(|row| row.tournament_id))
}

pub(crate) async fn tournament_of_match(app: &App, id: MatchId) -> Result<Option<TournamentId>> {
    Ok(matches::Entity::find_by_id(id).one(&app.db.reader).await?.map(|row| row.tournament_id))
}

pub(crate) async fn tournament_of_stage(app: &App, id: StageId) -> Result<Option<TournamentId>> {
    Ok(stage::Entity::find_by_id(id).one(&app.db.reader).await?.map(|row| row.tournament_id))
}

pub(crate) async fn tournament_of_station(
    app: &App,
    id: StationId,
) -> Result<Option<TournamentId>> {
    Ok(station::Entity::find_by_id(id).one(&app.db.reader).await?.map(|row| row.tournament_id))
}
