//! A club's league table: the points of its complete tournaments, summed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_desk::{Money, PointsFormula};
use podium_entity::desk::{Column, Entity};
use sea_orm::{ColumnTrait, Condition, EntityTrait, QueryFilter, QuerySelect};

use super::{PokerTournament, Status, Visibility, cache};
use crate::account::Player;
use crate::club::{self, Club};
use crate::id::{MalformedId, PlayerId};
use crate::platform::collation;
use crate::platform::time_zone::valid_time;
use crate::{App, Caller, Error, Page, PageRequest, Result};

const MAX_TOURNAMENTS: usize = 1000;
/// How many tournaments are loaded at a time, so that a long season is never all in memory.
const TOURNAMENTS_PER_BATCH: usize = 100;

/// Which tournaments count towards a league table, by when they started, and how they are scored.
#[derive(Debug, Clone, Copy)]
pub struct Season {
    pub from: Option<DateTime<Utc>>,
    /// The first moment that is left out.
    pub until: Option<DateTime<Utc>>,
    /// The formula for points, or `None` to use each tournament's own.
    pub formula: Option<PointsFormula>,
}

#[derive(Debug, Clone)]
pub struct LeagueRow {
    pub player: Arc<Player>,
    /// Players with equal points share a rank.
    pub rank: u32,
    pub points: u32,
    pub played: u32,
    pub wins: u32,
    pub cashes: u32,
    pub knockouts: u32,
    pub best_position: u32,
}

/// Where a row is in the table, which is also its cursor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LeagueCursor(Reverse<u32>, PlayerId);

impl LeagueRow {
    pub fn place(&self) -> LeagueCursor {
        LeagueCursor(Reverse(self.points), self.player.id)
    }
}

#[derive(Debug)]
pub struct League {
    pub rows: Page<LeagueRow>,
    /// Whether the season has complete tournaments that were not counted.
    pub is_partial: bool,
}

/// Calculates a club's league table. Public tournaments always count, and private ones never do.
/// Unlisted ones count if the club publishes its table, or if the caller is a member or a member's
/// API key.
#[crate::boxed]
pub async fn leaderboard(
    app: &App,
    caller: &Caller,
    club: &Club,
    season: Season,
    request: PageRequest<LeagueCursor>,
) -> Result<League> {
    let from = season.from.map(|time| valid_time("from", time)).transpose()?;
    let until = season.until.map(|time| valid_time("until", time)).transpose()?;
    if from.zip(until).is_some_and(|(from, until)| until < from) {
        return Err(Error::invalid("until", "must not be before `from`"));
    }
    let counts_unlisted =
        club.publishes_league || club::role(app, &caller.as_owner(), club.id).await?.is_some();
    let counted =
        counts_unlisted.then_some(Visibility::Unlisted).into_iter().chain([Visibility::Public]);
    let played = Condition::all()
        .add(Column::ClubId.eq(club.id))
        .add(Column::Status.eq(Status::Complete))
        .add_option(from.map(|from| Column::StartedAt.gte(from)))
        .add_option(until.map(|until| Column::StartedAt.lt(until)));
    let left_out =
        Entity::find().filter(played.clone()).filter(Column::Visibility.is_not_in(counted.clone()));
    let is_partial = left_out.one(&app.db.reader).await?.is_some();
    let headers = Entity::find()
        .filter(played)
        .filter(Column::Visibility.is_in(counted))
        .limit(MAX_TOURNAMENTS as u64 + 1)
        .all(&app.db.reader)
        .await?;
    if headers.len() > MAX_TOURNAMENTS {
        return Err(Error::LimitExceeded(format!(
            "A leaderboard covers at most {MAX_TOURNAMENTS} tournaments. Narrow `from` and `until`."
        )));
    }

    let mut table = LeagueTable::default();
    for headers in headers.chunks(TOURNAMENTS_PER_BATCH) {
        let tournaments = cache::load_all(app, headers).await?;
        let now = app.clock.now();
        let tally = move || {
            tournaments.iter().for_each(|it| table.add(it, season.formula, now));
            table
        };
        table = tokio::task::spawn_blocking(tally).await.map_err(Error::internal)?;
    }
    let rows = table.ranked();
    // If the cursor's row has changed since the previous page, this page starts with the first row
    // that has fewer points than the cursor.
    let start = request.after.map_or(0, |after| {
        let own = rows.iter().position(|row| row.place() == after);
        own.map_or_else(|| rows.partition_point(|row| row.place().0 <= after.0), |at| at + 1)
    });
    let later = rows.into_iter().skip(start);
    Ok(League { rows: request.page(later.take(request.rows_to_fetch()).collect()), is_partial })
}

#[derive(Default)]
struct LeagueTable(HashMap<PlayerId, LeagueRow>);

impl LeagueTable {
    fn add(
        &mut self,
        tournament: &PokerTournament,
        formula: Option<PointsFormula>,
        now: DateTime<Utc>,
    ) {
        let desk = &tournament.desk;
        let formula = formula.unwrap_or(desk.config().points);
        for standing in desk.rankings(now, |entrant| entrant) {
            let Some(position) = standing.position else { continue };
            let player = tournament.player(standing.entrant);
            let row = self.0.entry(player.id).or_insert_with(|| LeagueRow {
                player: player.clone(),
                rank: 0,
                points: 0,
                played: 0,
                wins: 0,
                cashes: 0,
                knockouts: 0,
                best_position: position,
            });
            row.points += formula.points(position, desk.entrant_count());
            row.played += 1;
            row.wins += u32::from(position == 1);
            row.cashes += u32::from(standing.prize > Money::ZERO);
            row.knockouts += standing.bounties_collected;
            row.best_position = row.best_position.min(position);
        }
    }

    fn ranked(self) -> Vec<LeagueRow> {
        let mut rows: Vec<LeagueRow> = self.0.into_values().collect();
        rows.sort_by_cached_key(|row| {
            (Reverse(row.points), collation::sort_key(&row.player.name), row.player.id)
        });
        let mut rank = 1;
        for equals in rows.chunk_by_mut(|above, below| above.points == below.points) {
            equals.iter_mut().for_each(|row| row.rank = rank);
            rank += equals.len() as u32;
        }
        rows
    }
}

impl fmt::Display for LeagueCursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0.0, self.1)
    }
}

impl FromStr for LeagueCursor {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        let (points, player) = text.split_once('.').ok_or(MalformedId)?;
        Ok(Self(Reverse(points.parse().map_err(|_| MalformedId)?), player.parse()?))
    }
}
