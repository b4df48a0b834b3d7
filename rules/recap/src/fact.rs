//! The facts of a recap, before they are put into words.

use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{MatchRef, PlayerRef, TeamRef};

/// One finding about a tournament or a player. Facts are stored, so see [`VERSION`](crate::VERSION)
/// before changing this type.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Podium { place: u32, team: TeamRef },
    BiggestUpset { id: MatchRef, winner: TeamRef, loser: TeamRef },
    HighestScoring { id: MatchRef, total: u64 },
    Closest { id: MatchRef, margin: i64 },
    Longest { id: MatchRef, overtimes: u32, duration: Option<Duration> },
    BestScore { id: MatchRef, team: TeamRef, score: u32 },
    TotalScore(u64),
    TotalMatches(usize),
    OvertimeMatches { matches: usize, periods: u64 },
    Mvp { team: TeamRef, record: Record },
    TeamCount(usize),
    Attendance(usize),

    Placement { place: u32, teams: usize, last_match: Option<MatchRef> },
    Record(Record),
    Scored(u64),
    Conceded(u64),
    BiggestBlowout { id: MatchRef, opponent: TeamRef, margin: i64 },
    WinStreak(usize),
    Nemesis { team: TeamRef, difference: i64 },
    Victim { team: TeamRef, difference: i64 },
    Overtime(Record),
    Partner { player: PlayerRef, record: Record },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub played: u32,
}

impl Record {
    pub fn draws(self) -> u32 {
        self.played - self.wins - self.losses
    }

    /// The share of matches won, from 0 to 100.
    pub fn win_percentage(self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.played.max(1))
    }

    /// Compares win percentages without rounding.
    pub(crate) fn compare(self, other: Self) -> Ordering {
        (self.wins * other.played).cmp(&(other.wins * self.played))
    }
}

/// Counts a team's results, where `Greater` is a win, `Less` a loss and `Equal` a draw.
impl FromIterator<Ordering> for Record {
    fn from_iter<I: IntoIterator<Item = Ordering>>(results: I) -> Self {
        results.into_iter().fold(Self::default(), |record, result| Self {
            wins: record.wins + u32::from(result.is_gt()),
            losses: record.losses + u32::from(result.is_lt()),
            played: record.played + 1,
        })
    }
}
