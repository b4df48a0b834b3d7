//! Boils each tournament down to its record. A record is looked for in memory, and then in the
//! database, before the whole tournament is loaded.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_bracket::Side;
use podium_desk::Money;
use podium_entity::tournament_record::{Column, Entity, Model};
use podium_season::{Entry, Meeting, VERSION};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};
use uuid::Uuid;

use super::{AnyTournamentId, ClubEvent};
use crate::desk::PokerTournament;
use crate::id::{ClubId, MatchId, PlayerId};
use crate::platform::aggregate::{self, Version};
use crate::platform::lru;
use crate::platform::write::Write;
use crate::tournament::{Status, Team, Tournament};
use crate::{App, Error, Result};

pub(super) type Record = podium_season::Record<PlayerId>;

/// How many entries and meetings the records in memory may have together.
const CAPACITY: u64 = 1_000_000;
/// How many tournaments are loaded whole at once, or have their records stored in one commit.
const BATCH: usize = 50;

/// Each tournament's record, with the revision that it is for.
pub(super) struct Cache(moka::sync::Cache<Uuid, (i64, Arc<Record>)>);

impl Default for Cache {
    fn default() -> Self {
        Self(lru::weighted(CAPACITY, |(_, it)| 10 + it.entries.len() + it.meetings.len()))
    }
}

/// Returns the record of each event, at its revision or a later one. A tournament that has been
/// deleted meanwhile has an empty record.
#[crate::boxed]
pub(super) async fn of(app: &App, events: &[Arc<ClubEvent>]) -> Result<Vec<Arc<Record>>> {
    let cache = &app.seasons().records.0;
    let (mut found, mut missing) = (HashMap::new(), Vec::new());
    for event in events {
        match cache.get(&event.id.uuid()).filter(|(revision, _)| *revision >= event.revision) {
            Some((_, record)) => drop(found.insert(event.id.uuid(), record)),
            None => missing.push(&**event),
        }
    }
    for batch in missing.chunks(BATCH) {
        let mut records = stored(app, batch).await?;
        let rest = batch.iter().copied().filter(|event| !records.contains_key(&event.id.uuid()));
        records.extend(from_tournaments(app, rest.collect()).await?);
        for event in batch {
            let record = Arc::new(records.remove(&event.id.uuid()).unwrap_or_default());
            cache.insert(event.id.uuid(), (event.revision, record.clone()));
            found.insert(event.id.uuid(), record);
        }
    }
    Ok(events.iter().filter_map(|event| found.remove(&event.id.uuid())).collect())
}

async fn stored(app: &App, events: &[&ClubEvent]) -> Result<HashMap<Uuid, Record>> {
    let wanted: HashMap<_, _> = events.iter().map(|it| (it.id.uuid(), it.revision)).collect();
    let query = Entity::find().filter(Column::TournamentId.is_in(wanted.keys().copied()));
    let mut rows = query.filter(Column::Version.eq(VERSION)).all(&app.db.reader).await?;
    rows.retain(|row| row.revision >= wanted[&row.tournament_id]);
    rows.iter().map(|row| Ok((row.tournament_id, serde_json::from_str(&row.body)?))).collect()
}

async fn from_tournaments(app: &App, events: Vec<&ClubEvent>) -> Result<Vec<(Uuid, Record)>> {
    let (mut brackets, mut nights) = (Vec::new(), Vec::new());
    for &ClubEvent { id, revision, .. } in events {
        match id {
            AnyTournamentId::Bracket(id) => brackets.push(Version { id, revision }),
            AnyTournamentId::Poker(id) => nights.push(Version { id, revision }),
        }
    }
    let brackets = aggregate::load_all::<Tournament>(app, brackets).await?;
    let nights = aggregate::load_all::<PokerTournament>(app, nights).await?;
    let now = app.clock.now();
    let boil_down = move || {
        let brackets = brackets.iter().map(|(id, it)| (id.0, of_bracket(it)));
        brackets.chain(nights.iter().map(|(id, it)| (id.0, of_poker(it, now)))).collect()
    };
    tokio::task::spawn_blocking(boil_down).await.map_err(Error::internal)
}

/// Stores the records of a club's complete tournaments, where they are missing or out of date.
pub(super) async fn store(app: &App, club_id: ClubId, events: &[Arc<ClubEvent>]) -> Result<()> {
    let query = Entity::find().select_only().columns([Column::TournamentId, Column::Revision]);
    let query = query.filter(Column::ClubId.eq(club_id)).filter(Column::Version.eq(VERSION));
    let known: Vec<(Uuid, i64)> = query.into_tuple().all(&app.db.reader).await?;
    let known: HashSet<_> = known.into_iter().collect();
    let mut stale = events.to_vec();
    stale.retain(|it| it.is_complete() && !known.contains(&(it.id.uuid(), it.revision)));

    let mut overwrite = OnConflict::column(Column::TournamentId);
    overwrite.update_columns([Column::Revision, Column::Version, Column::Body]);
    for batch in stale.chunks(BATCH) {
        let rows = batch.iter().zip(of(app, batch).await?).map(|(event, record)| {
            let (tournament_id, body) = (event.id.uuid(), serde_json::to_string(&record)?);
            Ok(Model { tournament_id, club_id, revision: event.revision, version: VERSION, body })
        });
        let rows = rows.collect::<Result<Vec<_>>>()?;
        let write = Write::begin(app).await?;
        write.upsert(Entity, rows, &overwrite).await?;
        write.commit().await?;
    }
    Ok(())
}

/// The sorted ids of the players who played one of a team's matches, or who will play it.
pub(super) fn lineup(team: &Team, id: MatchId) -> Vec<PlayerId> {
    let mut players = Vec::from_iter(team.lineup(id).iter().map(|player| player.id));
    players.sort_unstable();
    players
}

pub(super) fn of_bracket(tournament: &Tournament) -> Record {
    let mut record = Record { entrants: tournament.teams.len() as u32, ..Record::default() };
    let Some(draw) = &tournament.draw else { return record };
    // Those who played a match, or turned up for one that their opponents forfeited.
    let mut present = HashSet::new();
    let mut indexes = HashMap::new();
    for (number, (key, state)) in (0..).zip(draw.competition.matches()) {
        let Some((ended_at, teams)) = state.play.ended_at.zip(state.teams()) else { continue };
        let lineups = teams.map(|seed| lineup(&tournament.teams[seed], draw.id(key)));
        let came = Side::BOTH
            .into_iter()
            .filter(|&side| !state.play.forfeit.is_some_and(|it| it.includes(side)));
        present.extend(came.flat_map(|side| lineups[side as usize].clone()));
        if state.play.forfeit.is_some() {
            continue;
        }
        let sides = lineups.map(|players| {
            *indexes.entry(players).or_insert_with_key(|players| {
                record.lineups.push(players.clone());
                record.lineups.len() as u32 - 1
            })
        });
        // A result that is entered again weeks later was still played on the tournament's own day.
        let at = tournament.header.first_completed_at.map_or(ended_at, |end| end.min(ended_at));
        record.meetings.push(Meeting {
            number,
            at: at.timestamp_micros(),
            sides,
            winner: state.winning_side().map(|side| side as u8),
            score: state.play.score().map(|score| [score.home, score.away]),
        });
    }
    record.meetings.sort_by_key(|meeting| meeting.at);

    let is_complete = tournament.status() == Status::Complete;
    for row in draw.standings() {
        let place = is_complete.then(|| row.place.unwrap_or(row.position));
        let players = tournament.teams[row.team].participants();
        record.entries.extend(players.iter().map(|player| Entry {
            seed: Some(row.team.0),
            place: place.filter(|_| present.contains(&player.id)),
            wins: row.record.wins,
            losses: row.record.losses,
            ..Entry::new(player.id)
        }));
    }
    record
}

fn of_poker(tournament: &PokerTournament, now: DateTime<Utc>) -> Record {
    let desk = &tournament.desk;
    let is_complete = tournament.header.status == Status::Complete;
    let entries = desk.rankings(now, |entrant| entrant).into_iter().filter_map(|row| {
        let (position, formula) = (row.position?, desk.config().points);
        Some(Entry {
            place: is_complete.then_some(position),
            knockouts: row.bounties_collected,
            rebuys: row.rebuys + row.reentries,
            has_cashed: row.prize > Money::ZERO,
            own_points: formula.points(position, desk.entrant_count()),
            ..Entry::new(tournament.player(row.entrant).id)
        })
    });
    let unit = 10f64.powi(tournament.header.currency_decimals);
    Record {
        entrants: desk.entrant_count(),
        buy_in: desk.config().buy_in.cost.0 as f64 / unit,
        prize_pool: desk.pool().total.0 as f64 / unit,
        entries: entries.collect(),
        ..Record::default()
    }
}
