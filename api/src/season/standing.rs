//! The rows of a season's table.

use std::sync::Arc;

use async_graphql::{Object, SimpleObject};
use podium_service::season::{Ranked, Row, Table};

use super::types::ClubEvent;
use crate::account::Player;
use crate::error::Result;
use crate::page::{connection, page_request};
use crate::schema::weight;

connection!(SeasonStandingConnection, SeasonStandingEdge, SeasonStanding, |it: (
    Arc<Table>,
    Ranked<Row>
)| (
    it.1.cursor(),
    SeasonStanding { table: it.0, own: it.1 }
));

struct SeasonStanding {
    table: Arc<Table>,
    own: Ranked<Row>,
}

/// One player's season.
#[Object]
impl SeasonStanding {
    /// From 1. Equal points share a rank.
    async fn rank(&self) -> u32 {
        self.own.rank
    }

    /// Who they are.
    async fn player(&self) -> Player {
        Player(self.own.player.clone())
    }

    /// The results that count, with the points for attending and the adjustments.
    async fn points(&self) -> f64 {
        self.own.row.points.as_f64()
    }

    /// How many of the season's complete tournaments they played.
    async fn events(&self) -> usize {
        self.own.row.finishes.len()
    }

    /// Whether they have played at least `minEvents`.
    async fn is_qualified(&self) -> bool {
        self.own.row.is_qualified
    }

    /// The part of their points that is for attending.
    async fn attendance_points(&self) -> f64 {
        self.own.row.attendance.as_f64()
    }

    /// The part of their points that comes from adjustments.
    async fn adjustment_points(&self) -> f64 {
        self.own.row.adjustment.as_f64()
    }

    /// Their results, newest first, including those that don't count.
    #[graphql(directive = weight::apply(100))]
    async fn results(
        &self,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<SeasonResultConnection> {
        let all = self.own.row.finishes.iter().rev().map(|finish| SeasonResult {
            event: self.table.events[finish.record as usize].clone().into(),
            place: finish.place,
            points: finish.points.as_f64(),
            is_counted: finish.is_counted,
        });
        Ok(page_request(first, after)?.of_list(&Vec::from_iter(all), |it| it.event.0.id)?.into())
    }
}

connection!(SeasonResultConnection, SeasonResultEdge, SeasonResult, |it: SeasonResult| (
    it.event.0.id,
    it
));

/// A player's finish in one of a season's tournaments.
#[derive(Clone, SimpleObject)]
struct SeasonResult {
    /// The tournament.
    event: ClubEvent,
    /// Their place, or their team's.
    place: u32,
    /// The points for that place, multiplied by the tournament's weight.
    points: f64,
    /// Whether it is among their `bestResults`.
    is_counted: bool,
}
