//! A club's poker league, which is a table over all of its poker tournaments in a period.

use chrono::{DateTime, Utc};
use podium_desk::PointsFormula;
use podium_season::{Points, Terms};

use super::derived::derive;
use super::history::counts_unlisted;
use super::{AnyTournamentId, History, RankCursor, Ranked, Row, Table};
use crate::club::Club;
use crate::platform::time_zone::valid_time;
use crate::{App, Caller, Error, Page, PageRequest, Result};

/// Which tournaments count towards a league table, by when they started, and how they are scored.
#[derive(Debug, Clone, Copy)]
pub struct LeagueTerms {
    pub from: Option<DateTime<Utc>>,
    /// The first moment that is left out.
    pub until: Option<DateTime<Utc>>,
    /// The formula for points, or `None` to use each tournament's own.
    pub formula: Option<PointsFormula>,
}

#[derive(Debug, Clone)]
pub struct LeagueRow {
    pub points: u32,
    pub played: u32,
    pub wins: u32,
    pub cashes: u32,
    pub knockouts: u32,
    pub best_position: u32,
}

#[derive(Debug)]
pub struct League {
    pub rows: Page<Ranked<LeagueRow>>,
    /// Whether the period has complete tournaments that were not counted.
    pub is_partial: bool,
}

/// Calculates a club's league table. Unlike a season's, it counts private tournaments for nobody.
#[crate::boxed]
pub async fn leaderboard(
    app: &App,
    caller: &Caller,
    club: &Club,
    LeagueTerms { from, until, formula }: LeagueTerms,
    request: PageRequest<RankCursor>,
) -> Result<League> {
    let from = from.map(|time| valid_time("from", time)).transpose()?;
    let until = until.map(|time| valid_time("until", time)).transpose()?;
    if from.zip(until).is_some_and(|(from, until)| until < from) {
        return Err(Error::invalid("until", "must not be before `from`"));
    }
    let played = History::of(app, club.id).await?.filter(|event| {
        let is_in_period =
            event.started_at >= from && until.is_none_or(|it| event.started_at < Some(it));
        matches!(event.id, AnyTournamentId::Poker(_)) && event.is_complete() && is_in_period
    });
    let counts_unlisted = counts_unlisted(app, caller, club).await?;
    let History { events, is_partial } = played.hide_unless(|it| it.is_listed(counts_unlisted));

    let table = derive(app, events, formula, move |records| {
        let weighted = Vec::from_iter(records.into_iter().map(|record| (record, 1.0)));
        Ok(podium_season::table(&weighted, Terms::default(), [], |record, entry| {
            let points =
                formula.zip(entry.place).map(|(it, place)| it.points(place, record.entrants));
            Points(100 * i64::from(points.unwrap_or(entry.own_points)))
        }))
    });
    let table = table.await?;
    let page = table.page(app, request).await?;
    Ok(League { rows: page.filter_map(|it| Some(it.map(|row| totals(&table, &row)))), is_partial })
}

fn totals(table: &Table, row: &Row) -> LeagueRow {
    let entries =
        row.finishes.iter().map(|it| &table.records[it.record as usize].entries[it.entry as usize]);
    let places = row.finishes.iter().map(|finish| finish.place);
    LeagueRow {
        points: row.points.as_f64() as u32,
        played: row.finishes.len() as u32,
        wins: places.clone().filter(|&place| place == 1).count() as u32,
        cashes: entries.clone().filter(|entry| entry.has_cashed).count() as u32,
        knockouts: entries.map(|entry| entry.knockouts).sum(),
        best_position: places.min().unwrap_or_default(),
    }
}
