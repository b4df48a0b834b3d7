//! A season's settings, as inputs.

use async_graphql::{InputObject, MaybeUndefined};
use podium_service::Error;
use podium_service::season::Settings;

use crate::scalar::never_null;

/// A new season. Points are rounded to hundredths.
#[derive(InputObject)]
pub(super) struct SeasonInput {
    /// At most 100 characters.
    name: String,
    /// The points of each place from first on. Lower places get none.
    points_by_place: Option<Vec<f64>>,
    /// In place of those, a formula as in `docs/seasons.md`. With neither, `entrants - place + 1`.
    points_formula: Option<String>,
    /// How many of each player's results count, best first. Left out, all.
    best_results: Option<i32>,
    /// The points for each tournament played, whether or not its result counts.
    attendance_points: Option<f64>,
    /// How many tournaments a player needs in order to qualify.
    min_events: Option<i32>,
}

impl From<SeasonInput> for Settings {
    fn from(input: SeasonInput) -> Self {
        Self {
            name: Some(input.name),
            points_by_place: input.points_by_place,
            points_formula: input.points_formula,
            best_results: Some(input.best_results),
            attendance_points: input.attendance_points,
            min_events: input.min_events,
            is_over: None,
        }
    }
}

/// Changes to a season, which apply to its past tournaments too. What is left out is kept.
#[derive(InputObject)]
pub(super) struct SeasonUpdateInput {
    /// At most 100 characters.
    name: MaybeUndefined<String>,
    /// Takes the place of a formula.
    points_by_place: Option<Vec<f64>>,
    /// Takes the place of points by place.
    points_formula: Option<String>,
    /// Null counts every result.
    best_results: MaybeUndefined<i32>,
    /// The points for each tournament played.
    attendance_points: MaybeUndefined<f64>,
    /// How many tournaments a player needs in order to qualify.
    min_events: MaybeUndefined<i32>,
    /// A season that is over is not offered for new tournaments, and its recap names a champion.
    is_over: MaybeUndefined<bool>,
}

impl TryFrom<SeasonUpdateInput> for Settings {
    type Error = Error;

    fn try_from(input: SeasonUpdateInput) -> Result<Self, Error> {
        Ok(Self {
            name: never_null("name", input.name)?,
            points_by_place: input.points_by_place,
            points_formula: input.points_formula,
            best_results: input.best_results.into(),
            attendance_points: never_null("attendancePoints", input.attendance_points)?,
            min_events: never_null("minEvents", input.min_events)?,
            is_over: never_null("isOver", input.is_over)?,
        })
    }
}
