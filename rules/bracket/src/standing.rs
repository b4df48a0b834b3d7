//! A team's row in the standings, and its record of results.

use std::cmp::Ordering;
use std::ops::AddAssign;

use crate::{Match, Outcome, Points, Seed, Side, TieBreaker};

#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub team: Seed,
    /// The team's current rank, from 1. Teams that no tie-breaker separates share a position.
    pub position: u32,
    /// The team's final rank, which is `None` while a match that is still to be played can change
    /// it.
    pub place: Option<u32>,
    pub record: Record,
    /// The team's points in hundredths, if the stage awards points.
    pub points: Option<i64>,
    /// The team's value for each of the stage's tie-breakers, in the order that they apply.
    pub tie_breaks: Vec<TieBreak>,
    /// The tie-breaker that settled the team's position. It is `None` if the team's record was
    /// enough, or if the team is still tied.
    pub decided_by: Option<TieBreaker>,
}

impl Standing {
    /// A standing with no place, record or points.
    pub fn new(team: Seed, position: u32) -> Self {
        Self {
            team,
            position,
            place: None,
            record: Record::default(),
            points: None,
            tie_breaks: Vec::new(),
            decided_by: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TieBreak {
    pub kind: TieBreaker,
    /// `None` for head-to-head when the team was not tied, and for a ruling that leaves the team
    /// out.
    pub value: Option<f64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record {
    /// Wins, including Swiss byes and opponents' forfeits.
    pub wins: u32,
    pub draws: u32,
    /// Losses, including the team's own forfeits.
    pub losses: u32,
    pub byes: u32,
    pub forfeits: u32,
    /// How many matches have a score. The scores and margins in this record come from those matches
    /// alone.
    pub played: u32,
    pub score_for: u64,
    pub score_against: u64,
    pub widest_win: Option<u32>,
    pub widest_loss: Option<u32>,
    /// The points that organisers have given or taken, in hundredths.
    pub adjustment: i32,
}

impl Record {
    pub(crate) const BYE: Self = Self {
        wins: 1,
        draws: 0,
        losses: 0,
        byes: 1,
        forfeits: 0,
        played: 0,
        score_for: 0,
        score_against: 0,
        widest_win: None,
        widest_loss: None,
        adjustment: 0,
    };

    /// The record of one side in a single match.
    pub(crate) fn of(state: &Match, side: Side) -> Self {
        let Some(outcome) = state.outcome(side) else { return Self::default() };
        let scores = state.play.score().map(|it| (it.of(side), it.of(side.other())));
        let (own, other) = scores.unwrap_or_default();
        Self {
            wins: (outcome == Outcome::Win).into(),
            draws: (outcome == Outcome::Draw).into(),
            losses: matches!(outcome, Outcome::Loss | Outcome::Forfeit).into(),
            byes: 0,
            forfeits: (outcome == Outcome::Forfeit).into(),
            played: scores.is_some().into(),
            score_for: own.into(),
            score_against: other.into(),
            widest_win: (own > other).then(|| own - other),
            widest_loss: (own < other).then(|| other - own),
            adjustment: 0,
        }
    }

    pub fn matches(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Whether the team had matches and forfeited all of them.
    pub fn never_showed(&self) -> bool {
        self.forfeits > 0 && self.forfeits == self.matches()
    }

    /// The share of matches won, from 0 to 100, or `None` if there were no matches.
    pub fn win_percentage(&self) -> Option<f64> {
        (self.matches() > 0).then(|| 100.0 * f64::from(self.wins) / f64::from(self.matches()))
    }

    pub fn score_difference(&self) -> i64 {
        self.score_for as i64 - self.score_against as i64
    }

    pub fn average_margin(&self) -> Option<f64> {
        (self.played > 0).then(|| self.score_difference() as f64 / f64::from(self.played))
    }

    /// The points that the team has earned by its results, without any adjustment.
    pub(crate) fn points(&self, points: Points) -> u32 {
        self.wins * points.win
            + self.draws * points.draw
            + (self.losses - self.forfeits) * points.loss
    }

    /// The key that ranks a table before any tie-breaker: points, or else wins and then draws.
    pub(crate) fn ranking_key(&self, points: Option<Points>) -> [i64; 2] {
        let [earned, draws] =
            points.map_or([100 * self.wins, self.draws], |it| [self.points(it), 0]);
        [i64::from(earned) + i64::from(self.adjustment), draws.into()]
    }
}

impl AddAssign for Record {
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
        self.byes += other.byes;
        self.forfeits += other.forfeits;
        self.played += other.played;
        self.adjustment += other.adjustment;
        self.score_for += other.score_for;
        self.score_against += other.score_against;
        self.widest_win = self.widest_win.max(other.widest_win);
        self.widest_loss = self.widest_loss.max(other.widest_loss);
    }
}

/// Compares two averages without rounding. Each is given as a sum and a count, and a count of 0 is
/// treated as 1.
pub(crate) fn compare_averages((a, of_a): (i64, u32), (b, of_b): (i64, u32)) -> Ordering {
    (a * i64::from(of_b.max(1))).cmp(&(b * i64::from(of_a.max(1))))
}

/// Sets the positions of sorted rows, from 1. A row that is level with the row above shares its
/// position.
pub(crate) fn assign_positions(
    rows: &mut [Standing],
    is_level: impl Fn(&Standing, &Standing) -> bool,
) {
    let shares: Vec<bool> = rows.windows(2).map(|pair| is_level(&pair[0], &pair[1])).collect();
    let mut position = 1;
    for (index, row) in rows.iter_mut().enumerate() {
        if index > 0 && !shares[index - 1] {
            position = index as u32 + 1;
        }
        row.position = position;
    }
}

/// The row in first place, unless first place is shared or not yet decided.
pub(crate) fn sole_first(rows: &[Standing]) -> Option<&Standing> {
    let mut first = rows.iter().filter(|row| row.place == Some(1));
    first.next().filter(|_| first.next().is_none())
}
