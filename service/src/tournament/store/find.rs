//! Finding a tournament, or a part of one, by id. Anything that the caller may not see is treated
//! as not found.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use podium_bracket::Seed;
use podium_entity::{claim, matches, stage, station, team};
use sea_orm::{EntityTrait, QuerySelect};

use super::{cache, list};
use crate::account::{self, Player};
use crate::club::{self, directory};
use crate::id::{MalformedId, MatchId, PlayerId, StageId, StationId, TeamId, TournamentId};
use crate::platform::event::Guarded;
use crate::tournament::Tournament;
use crate::{App, Caller, Result, game};

/// A team, a match, a stage or a station, with the tournament in which to look it up.
pub type InTournament<Part> = (Arc<Tournament>, Part);

/// The id of a tournament, or of something in one.
#[derive(Debug, Clone, Copy)]
pub enum Part {
    Whole(TournamentId),
    Team(TeamId),
    Match(MatchId),
    Stage(StageId),
    Station(StationId),
}

impl FromStr for Part {
    type Err = MalformedId;

    fn from_str(id: &str) -> Result<Self, MalformedId> {
        (id.parse().map(Self::Whole))
            .or_else(|_| id.parse().map(Self::Team))
            .or_else(|_| id.parse().map(Self::Match))
            .or_else(|_| id.parse().map(Self::Stage))
            .or_else(|_| id.parse().map(Self::Station))
    }
}

#[crate::boxed]
pub async fn find(app: &App, caller: &Caller, id: TournamentId) -> Result<Option<Arc<Tournament>>> {
    Ok(cache::current(app, id).await?.filter(|tournament| tournament.is_visible_to(caller)))
}

/// Finds the tournament that has a part. It asks who the caller is only if not everyone may see that
/// tournament. It also asks if there is no such part, so that a missing one looks like a private one.
#[crate::boxed]
pub async fn find_lazily<'a>(
    app: &App,
    part: Part,
    caller: &(dyn Fn() -> Option<&'a Caller> + Sync),
) -> Result<Option<Arc<Tournament>>> {
    let id = match part {
        Part::Whole(id) => Some(id),
        Part::Team(id) => tournament_of_team(app, id).await?,
        Part::Match(id) => tournament_of_match(app, id).await?,
        Part::Stage(id) => tournament_of_stage(app, id).await?,
        Part::Station(id) => tournament_of_station(app, id).await?,
    };
    let found = match id {
        Some(id) => cache::current(app, id).await?,
        None => None,
    };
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

pub(crate) async fn find_team(
    app: &App,
    caller: &Caller,
    id: TeamId,
) -> Result<Option<InTournament<Seed>>> {
    let Some(tournament_id) = tournament_of_team(app, id).await? else { return Ok(None) };
    Ok(find(app, caller, tournament_id)
        .await?
        .and_then(|it| it.teams.seed_of(id).map(|seed| (it, seed))))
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
