//! Reads what players have done in complete tournaments.
//!
//! A team's run is cached beside its tournament's recaps. Where that is missing or outdated the run
//! is taken from the tournament itself, so nothing depends on whether a job has run.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use podium_badge::{Event, Meeting, Outcome, Run};
use podium_bracket::{self as bracket, Side};
use podium_entity::{prediction, recap, team_member, tournament as header};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, JoinType, QueryFilter, QuerySelect};

use crate::db::{IDS_PER_STATEMENT, grouped};
use crate::id::{PlayerId, TeamId, TournamentId};
use crate::tournament::{self, Departure, Header, Status, Tournament};
use crate::{App, Result};

/// A player's tournaments, in the order in which they were first complete.
pub(super) type History = Vec<(Arc<Header>, Event<TeamId>)>;

/// Each team's run through a tournament that is complete.
pub(crate) fn runs(tournament: &Tournament) -> HashMap<TeamId, Run<TeamId>> {
    let Some(draw) = tournament.draw.as_ref().filter(|_| tournament.status() == Status::Complete)
    else {
        return HashMap::new();
    };
    let meetings = draw.competition.matches().flat_map(|(_, state)| {
        Side::BOTH.into_iter().filter_map(move |side| {
            let score = state.play.score();
            let meeting = Meeting {
                opponent: tournament.teams[state.team(side.other())?].id,
                outcome: match state.outcome(side)? {
                    bracket::Outcome::Win => Outcome::Win,
                    bracket::Outcome::Draw => Outcome::Draw,
                    bracket::Outcome::Loss | bracket::Outcome::Forfeit => Outcome::Loss,
                },
                scores: score.map(|it| [it.of(side), it.of(side.other())]),
                had_overtime: score.is_some_and(|it| it.overtimes > 0),
            };
            Some((state.team(side)?, meeting))
        })
    });
    let mut meetings = grouped(meetings);
    let run = |row: &bracket::Standing| {
        let (team, is_champion) = (&tournament.teams[row.team], draw.champion() == Some(row.team));
        let took_part =
            team.departure != Some(Departure::Disqualified) && !row.record.never_showed();
        let meetings = meetings.remove(&row.team).unwrap_or_default();
        (team.id, Run { is_on_podium: took_part && row.position <= 3, is_champion, meetings })
    };
    draw.standings().iter().map(run).collect()
}

/// For at most a few hundred players at once.
pub(super) async fn histories(
    app: &App,
    players: &[PlayerId],
) -> Result<HashMap<PlayerId, History>> {
    let (places, calls) = (places(app, players).await?, called_champions(app, players).await?);
    let ids = places.iter().map(|place| place.1).chain(calls.iter().map(|call| call.1));
    let mut headers = tournament::headers(app, ids.collect()).await?;
    headers.retain(|_, header| header.status == Status::Complete);
    let runs = cached_runs(app, &places, &headers).await?;

    let mut events: HashMap<(PlayerId, TournamentId), Event<TeamId>> = HashMap::new();
    for (player, tournament, team) in places {
        events.insert(
            (player, tournament),
            Event { run: runs.get(&team).cloned(), called_champion: false },
        );
    }
    for call in calls {
        events.entry(call).or_insert(Event { run: None, called_champion: true }).called_champion =
            true;
    }
    let events = events
        .into_iter()
        .filter_map(|((player, id), event)| Some((player, (headers.get(&id)?.clone(), event))));
    let mut histories: HashMap<_, History> = grouped(events);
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
) -> Result<HashMap<TeamId, Run<TeamId>>> {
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
    found.extend(tournament::expand(app, &stale).await?.values().flat_map(|it| runs(it)));
    Ok(found)
}
