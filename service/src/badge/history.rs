//! Reads what players have done in complete tournaments.
//!
//! A team's run is cached beside its tournament's recaps. If the cached run is missing or stale,
//! the run is worked out from the tournament, so the result never depends on whether a job has run.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use podium_badge::{Event, Meeting, Outcome, Run};
use podium_bracket::{self as bracket, Side};
use podium_entity::{lineup, prediction, recap, team_member, tournament as header};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, JoinType, QueryFilter, QuerySelect};

use crate::id::{MatchId, PlayerId, TeamId, TournamentId};
use crate::platform::db::IDS_PER_STATEMENT;
use crate::tournament::{self, Departure, Header, Status, Tournament};
use crate::{App, Result};

/// A match and the opposing team. The match decides which of the team's players were met.
pub(super) type Opponent = (MatchId, TeamId);

/// A player's tournaments, in the order in which they were first complete.
pub(super) type History = Vec<(Arc<Header>, Event<Opponent>)>;

/// Each team's run through a tournament that is complete.
pub(crate) fn runs(tournament: &Tournament) -> HashMap<TeamId, Run<Opponent>> {
    let Some(draw) = tournament.draw.as_ref().filter(|_| tournament.status() == Status::Complete)
    else {
        return HashMap::new();
    };
    let meetings = draw.competition.matches().flat_map(|(key, state)| {
        Side::BOTH.into_iter().filter_map(move |side| {
            let points = |of| draw.points(key).iter().map(|game| u64::from(game.of(of))).sum();
            let meeting = Meeting {
                opponent: (draw.id(key), tournament.teams[state.team(side.other())?].id),
                outcome: match state.outcome(side)? {
                    bracket::Outcome::Win => Outcome::Win,
                    bracket::Outcome::Draw => Outcome::Draw,
                    bracket::Outcome::Loss | bracket::Outcome::Forfeit => Outcome::Loss,
                },
                is_forfeit: state.play.forfeit.is_some(),
                points: [points(side), points(side.other())],
                had_overtime: state.play.score().is_some_and(|it| it.overtimes > 0),
            };
            Some((state.team(side)?, meeting))
        })
    });
    let mut meetings = meetings.into_iter().into_group_map();
    let run = |row: &bracket::Standing| {
        let team = &tournament.teams[row.team];
        let is_champion = draw.champion() == Some(row.team);
        let took_part =
            team.departure != Some(Departure::Disqualified) && !row.record.never_showed();
        let meetings = meetings.remove(&row.team).unwrap_or_default();
        (team.id, Run { is_on_podium: took_part && row.position <= 3, is_champion, meetings })
    };
    draw.standings().iter().map(run).collect()
}

/// Loads each player's history. Pass at most a few hundred players at once.
pub(super) async fn histories(
    app: &App,
    players: &[PlayerId],
) -> Result<HashMap<PlayerId, History>> {
    let on_roster = places(app, players).await?;
    let calls = called_champions(app, players).await?;
    let on_roster: HashSet<_> = on_roster.into_iter().collect();
    let places = Vec::from_iter(&on_roster | &places_in_lineups(app, players).await?);
    let ids = places.iter().map(|place| place.1).chain(calls.iter().map(|call| call.1));
    let mut headers = tournament::headers(app, ids.collect()).await?;
    headers.retain(|_, header| header.status == Status::Complete);
    let runs = cached_runs(app, &places, &headers).await?;

    let mut events: HashMap<(PlayerId, TournamentId), Event<Opponent>> = HashMap::new();
    let lineups = lineups(app, &Vec::from_iter(headers.keys().copied())).await?;
    for place @ (player, tournament, team) in places {
        let has_played =
            |meeting: &Meeting<Opponent>| match lineups.get(&(meeting.opponent.0, team)) {
                Some(lineup) => lineup.contains(&player),
                None => on_roster.contains(&place),
            };
        // A sub who came too late to play any of the team's matches has no part in its run.
        let run = runs.get(&team).and_then(|whole| {
            let meetings: Vec<_> = whole.meetings.iter().copied().filter(has_played).collect();
            (whole.meetings.is_empty() || !meetings.is_empty())
                .then_some(Run { meetings, ..*whole })
        });
        events.insert((player, tournament), Event { run, called_champion: false });
    }
    for call in calls {
        events.entry(call).or_insert(Event { run: None, called_champion: true }).called_champion =
            true;
    }
    let events = events
        .into_iter()
        .filter_map(|((player, id), event)| Some((player, (headers.get(&id)?.clone(), event))));
    let mut histories: HashMap<_, History> = events.into_iter().into_group_map();
    for history in histories.values_mut() {
        history.sort_by_key(|(header, _)| (header.first_completed_at, header.id));
    }
    Ok(histories)
}

type Place = (PlayerId, TournamentId, TeamId);

async fn places(app: &App, players: &[PlayerId]) -> Result<Vec<Place>> {
    use team_member::Column::*;
    let query = team_member::Entity::find().select_only().columns([PlayerId, TournamentId, TeamId]);
    let query =
        query.inner_join(header::Entity).filter(header::Column::Status.eq(Status::Complete));
    Ok(query.filter(PlayerId.is_in(players.to_vec())).into_tuple().all(&app.db.reader).await?)
}

/// The places in which players have played a match whose line-up is stored.
async fn places_in_lineups(app: &App, players: &[PlayerId]) -> Result<HashSet<Place>> {
    let query = lineup::Entity::find().filter(lineup::Column::PlayerId.is_in(players.to_vec()));
    let rows = query.all(&app.db.reader).await?.into_iter();
    Ok(rows.map(|row| (row.player_id, row.tournament_id, row.team_id)).collect())
}

/// The stored line-ups of some tournaments. A team with no stored line-up for a match played that
/// match with its present roster.
pub(super) async fn lineups(
    app: &App,
    tournaments: &[TournamentId],
) -> Result<HashMap<(MatchId, TeamId), Vec<PlayerId>>> {
    let mut rows = Vec::new();
    for ids in tournaments.chunks(IDS_PER_STATEMENT) {
        let query = lineup::Entity::find().filter(lineup::Column::TournamentId.is_in(ids.to_vec()));
        rows.extend(query.all(&app.db.reader).await?);
    }
    Ok(rows.into_iter().map(|row| ((row.match_id, row.team_id), row.player_id)).into_group_map())
}

async fn called_champions(
    app: &App,
    players: &[PlayerId],
) -> Result<Vec<(PlayerId, TournamentId)>> {
    use prediction::{Column, Entity};
    let of_tournament =
        Entity::belongs_to(header::Entity).from(Column::TournamentId).to(header::Column::Id);
    let is_right = Expr::col((Entity, Column::ChampionId))
        .equals((header::Entity, header::Column::ChampionId));
    let query = Entity::find().select_only().columns([Column::PlayerId, Column::TournamentId]);
    let query = query.join(JoinType::InnerJoin, of_tournament.into()).filter(is_right);
    Ok(query
        .filter(Column::PlayerId.is_in(players.to_vec()))
        .into_tuple()
        .all(&app.db.reader)
        .await?)
}

async fn cached_runs(
    app: &App,
    places: &[Place],
    headers: &HashMap<TournamentId, Arc<Header>>,
) -> Result<HashMap<TeamId, Run<Opponent>>> {
    let mut found = HashMap::new();
    for places in places.chunks(IDS_PER_STATEMENT) {
        let query = recap::Entity::find()
            .filter(recap::Column::Subject.is_in(places.iter().map(|it| it.2.0)));
        for row in query.all(&app.db.reader).await? {
            let is_current = row.version == podium_recap::VERSION
                && headers.get(&row.tournament_id).is_some_and(|it| it.sequence == row.sequence);
            let run = serde_json::from_value(row.facts).ok().filter(|_| is_current);
            found.extend(run.map(|run| (TeamId(row.subject), run)));
        }
    }
    let stale: HashSet<_> =
        places.iter().filter(|it| !found.contains_key(&it.2)).map(|it| it.1).collect();
    let stale: Vec<_> = stale.iter().filter_map(|id| headers.get(id).cloned()).collect();
    found.extend(tournament::load_all(app, &stale).await?.values().flat_map(|it| runs(it)));
    Ok(found)
}
