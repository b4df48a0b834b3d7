//! League points for a finish.

use serde::{Deserialize, Serialize};

/// How a finish scores. Points are whole numbers, so a season's sum is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PointsFormula {
    /// One for playing, and one for each player outlasted.
    Linear,
    /// 100 × √(entrants ÷ position), rounded down.
    SquareRoot,
    /// 25, 18, 15, 12, 10, 8, 6, 4, 2 and 1, whatever the size of the field.
    TopTen,
}

impl PointsFormula {
    /// The points for finishing in `position`. A position outside `1..=entrants` scores nothing.
    pub fn points(self, position: u32, entrants: u32) -> u32 {
        const TOP_TEN: [u32; 10] = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];
        if !(1..=entrants).contains(&position) {
            return 0;
        }
        match self {
            Self::Linear => entrants - position + 1,
            Self::SquareRoot => (10_000 * u64::from(entrants) / u64::from(position)).isqrt() as u32,
            Self::TopTen => TOP_TEN.get(position as usize - 1).copied().unwrap_or(0),
        }
    }
}
