use async_graphql::{List, Object, SimpleObject};

use super::enums::TieBreaker;
use super::{Team, Whole};

pub(super) struct Standing {
    whole: Whole,
    row: podium_bracket::Standing,
    /// The stage whose table this is, or `None` for the whole tournament's.
    stage: Option<usize>,
}

impl Standing {
    pub fn all(
        whole: &Whole,
        stage: Option<usize>,
        rows: &[podium_bracket::Standing],
    ) -> List<Self> {
        rows.iter().map(|row| Self { whole: whole.clone(), row: row.clone(), stage }).collect()
    }
}

/// Converts points from hundredths, in which they are stored.
pub(super) fn points(hundredths: impl Into<i64>) -> f64 {
    hundredths.into() as f64 / 100.0
}

/// A team's line in a table. Its scores and margins are from the matches that were really played.
#[Object]
impl Standing {
    /// Shared by teams that went out together (1, 2, 3, 4, 5, 5, 7, 7). Null until decided.
    async fn place(&self) -> Option<u32> {
        self.row.place
    }

    /// Where it stands now, from 1. Teams that nothing separates share it.
    async fn position(&self) -> u32 {
        self.row.position
    }

    /// The team.
    async fn team(&self) -> Team {
        Team::new(&self.whole, self.row.team)
    }

    /// Matches won, with opponents' forfeits. A bye is a win in Swiss alone.
    async fn wins(&self) -> u32 {
        self.row.record.wins
    }

    /// Matches drawn.
    async fn draws(&self) -> u32 {
        self.row.record.draws
    }

    /// Matches lost, with its own forfeits.
    async fn losses(&self) -> u32 {
        self.row.record.losses
    }

    /// How many of the wins are Swiss byes.
    async fn byes(&self) -> u32 {
        self.row.record.byes
    }

    /// How many of the losses are forfeits.
    async fn forfeits(&self) -> u32 {
        self.row.record.forfeits
    }

    /// Wins, draws and losses together.
    async fn matches(&self) -> u32 {
        self.row.record.matches()
    }

    /// From 0 to 100. Null before its first result.
    async fn win_percentage(&self) -> Option<f64> {
        self.row.record.win_percentage()
    }

    /// With its `adjustments`. Null unless its stage awards points.
    async fn points(&self) -> Option<f64> {
        self.row.points.map(points)
    }

    /// The points that organisers have given it or taken, in this table. In the standings of a whole
    /// tournament, those of the team's last stage.
    async fn adjustments(&self) -> List<PointsAdjustment> {
        let stages = self.whole.draw.as_ref().map_or(&[][..], |draw| draw.competition.brackets());
        let last = || stages.iter().rfind(|it| it.entrant(self.row.team).is_some());
        let stage = self.stage.map_or_else(last, |index| stages.get(index));
        let own = stage.into_iter().flat_map(|it| it.amendments().adjustments_of(self.row.team));
        own.map(|it| PointsAdjustment { points: points(it.points), reason: it.reason.clone() })
            .collect()
    }

    /// The sum of its scores. A whole number, which may be too large for an `Int`.
    async fn score_for(&self) -> f64 {
        self.row.record.score_for as f64
    }

    /// The sum of its opponents' scores.
    async fn score_against(&self) -> f64 {
        self.row.record.score_against as f64
    }

    /// `scoreFor` less `scoreAgainst`.
    async fn score_difference(&self) -> f64 {
        self.row.record.score_difference() as f64
    }

    /// That difference for each match played. Null before the first.
    async fn average_margin(&self) -> Option<f64> {
        self.row.record.average_margin()
    }

    /// The most that it won a match by.
    async fn widest_win(&self) -> Option<u32> {
        self.row.record.widest_win
    }

    /// The most that it lost a match by.
    async fn widest_loss(&self) -> Option<u32> {
        self.row.record.widest_loss
    }

    /// Its value for each of its stage's tie-breakers, in their order.
    async fn tie_breaks(&self) -> List<TieBreak> {
        self.row
            .tie_breaks
            .iter()
            .map(|it| TieBreak { kind: it.kind.into(), value: it.value })
            .collect()
    }

    /// The tie-breaker that left it level with nobody. Null if its record did, or if none did.
    async fn decided_by(&self) -> Option<TieBreaker> {
        self.row.decided_by.map(Into::into)
    }
}

/// A team's value for one tie-breaker.
#[derive(SimpleObject)]
struct TieBreak {
    /// The tie-breaker.
    kind: TieBreaker,
    /// Null for head-to-head without a tie, and for a ruling that doesn't name the team.
    value: Option<f64>,
}

/// Points that an organiser has given a team in a table.
#[derive(SimpleObject)]
struct PointsAdjustment {
    /// Negative if they were taken.
    points: f64,
    /// Why.
    reason: String,
}
