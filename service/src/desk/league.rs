//! A club's league table: the points of its complete tournaments, summed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_desk::PointsFormula;
use podium_entity::desk::{Column, Entity};
use podium_entity::{desk_result, player};
use sea_orm::{
    ColumnTrait, Condition, EntityTrait, FromQueryResult, QueryFilter, QuerySelect, QueryTrait,
};

use super::{Status, Visibility, results};
use crate::account::Player;
use crate::club::{self, Club};
use crate::id::{MalformedId, PlayerId};
use crate::platform::collation;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::time_zone::valid_time;
use crate::{App, Caller, Error, Page, PageRequest, Result};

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
/// Unlisted ones count if the club publishes its table, or if the caller is a member, is in its
/// directory, or is the API key of someone who is.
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
    let counts_unlisted = club.publishes_league
        || match caller.as_owner().player() {
            Some(player) => club::includes(&app.db.reader, club.id, player).await?,
            None => false,
        };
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
    let counted = played.add(Column::Visibility.is_in(counted));
    results::backfill(app, counted.clone()).await?;
    let totals = totals(app, counted, season.formula).await?;

    // Players with equal points are in order of name, so names are read for every tie that the page
    // reaches into.
    let above = |points: i64| totals.partition_point(|it| it.points > points);
    let through = |points: i64| totals.partition_point(|it| it.points >= points);
    let cursor_points = request.after.map(|after| i64::from(after.0.0));
    let reach = cursor_points.map_or(0, through) + request.rows_to_fetch();
    let end = totals.get(reach - 1).map_or(totals.len(), |last| through(last.points));
    let near = &totals[cursor_points.map_or(0, above)..end];
    let mut players = players(app, near).await?;
    let row = |total: &Total| {
        Some(LeagueRow {
            player: players.remove(&total.player_id)?,
            rank: above(total.points) as u32 + 1,
            points: total.points as u32,
            played: total.played as u32,
            wins: total.wins as u32,
            cashes: total.cashes as u32,
            knockouts: total.knockouts as u32,
            best_position: total.best_position as u32,
        })
    };
    let mut rows: Vec<LeagueRow> = near.iter().filter_map(row).collect();
    rows.sort_by_cached_key(|row| (row.rank, collation::sort_key(&row.player.name), row.player.id));

    // If the cursor's row has changed since the previous page, this page starts with the first row
    // that has fewer points than the cursor.
    let start = request.after.map_or(0, |after| {
        let own = rows.iter().position(|row| row.place() == after);
        own.map_or_else(|| rows.partition_point(|row| row.place().0 <= after.0), |at| at + 1)
    });
    let later = rows.into_iter().skip(start);
    Ok(League { rows: request.page(later.take(request.rows_to_fetch()).collect()), is_partial })
}

/// One player's results, summed.
#[derive(FromQueryResult)]
struct Total {
    player_id: PlayerId,
    points: i64,
    played: i64,
    wins: i64,
    cashes: i64,
    knockouts: i64,
    best_position: i32,
}

/// Sums each player's results in the `counted` tournaments, and lists the most points first.
async fn totals(
    app: &App,
    counted: Condition,
    formula: Option<PointsFormula>,
) -> Result<Vec<Total>> {
    use desk_result::Column::*;
    let points = match formula {
        None => Points,
        Some(PointsFormula::Linear) => LinearPoints,
        Some(PointsFormula::SquareRoot) => SquareRootPoints,
        Some(PointsFormula::TopTen) => TopTenPoints,
    };
    let counted = Entity::find().select_only().column(Column::Id).filter(counted);
    let query = desk_result::Entity::find()
        .select_only()
        .column(PlayerId)
        .column_as(points.sum(), "points")
        .column_as(DeskId.count(), "played")
        .column_as(Wins.sum(), "wins")
        .column_as(Cashes.sum(), "cashes")
        .column_as(Knockouts.sum(), "knockouts")
        .column_as(Position.min(), "best_position")
        .filter(DeskId.in_subquery(counted.into_query()))
        .group_by(PlayerId);
    let mut totals = query.into_model::<Total>().all(&app.db.reader).await?;
    totals.sort_unstable_by_key(|total| Reverse(total.points));
    Ok(totals)
}

async fn players(app: &App, totals: &[Total]) -> Result<HashMap<PlayerId, Arc<Player>>> {
    let mut found = HashMap::new();
    for totals in totals.chunks(ROWS_PER_STATEMENT) {
        let wanted = player::Column::Id.is_in(totals.iter().map(|total| total.player_id));
        let rows = player::Entity::find().filter(wanted).all(&app.db.reader).await?;
        found.extend(rows.into_iter().map(|row| (row.id, Arc::new(row.into()))));
    }
    Ok(found)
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
