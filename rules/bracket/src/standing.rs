//! A team's line in a table.

use std::cmp::Ordering;
use std::ops::AddAssign;

use crate::{Match, Outcome, Points, Seed, Side, TieBreaker};

#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub team: Seed,
    /// Where it stands now, from 1. Teams that nothing separates share it.
    pub position: u32,
    /// Its position, once no match that is still to be played bears on that.
    pub place: Option<u32>,
    pub record: Record,
    /// In hundredths, where the stage awards points.
    pub points: Option<u32>,
    /// In the stage's order.
    pub tie_breaks: Vec<TieBreak>,
    /// The one that left it level with nobody. Missing if its record did, or if none did.
    pub decided_by: Option<TieBreaker>,
}

impl Standing {
    /// That of a team with no place, record or points.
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
    /// Missing for head-to-head without a tie, and for a ruling that doesn't name the team.
    pub value: Option<f64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record {
    /// With Swiss byes and opponents' forfeits.
    pub wins: u32,
    pub draws: u32,
    /// With its own forfeits.
    pub losses: u32,
    pub byes: u32,
    pub forfeits: u32,
    /// How many matches were really played. The figures below are from those alone.
    pub played: u32,
    pub score_for: u64,
    pub score_against: u64,
    pub widest_win: Option<u32>,
    pub widest_loss: Option<u32>,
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
    };

    /// What one match adds for one of its sides.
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
        }
    }

    pub fn matches(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Whether it had matches, and forfeited them all.
    pub fn never_showed(&self) -> bool {
        self.forfeits > 0 && self.forfeits == self.matches()
    }

    /// From 0 to 100.
    pub fn win_percentage(&self) -> Option<f64> {
        (self.matches() > 0).then(|| 100.0 * f64::from(self.wins) / f64::from(self.matches()))
    }

    pub fn score_difference(&self) -> i64 {
        self.score_for as i64 - self.score_against as i64
    }

    pub fn average_margin(&self) -> Option<f64> {
        (self.played > 0).then(|| self.score_difference() as f64 / f64::from(self.played))
    }

    pub(crate) fn points(&self, points: Points) -> u32 {
        self.wins * points.win
            + self.draws * points.draw
            + (self.losses - self.forfeits) * points.loss
    }

    /// What a table is ranked by before any tie-breaker.
    pub(crate) fn merit(&self, points: Option<Points>) -> [i64; 2] {
        points.map_or([self.wins, self.draws], |it| [self.points(it), 0]).map(i64::from)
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
        self.score_for += other.score_for;
        self.score_against += other.score_against;
        self.widest_win = self.widest_win.max(other.widest_win);
        self.widest_loss = self.widest_loss.max(other.widest_loss);
    }
}

/// Compares two averages exactly. Each is a sum and a count, and that of nothing is 0.
pub(crate) fn compare_averages((a, of_a): (i64, u32), (b, of_b): (i64, u32)) -> Ordering {
    (a * i64::from(of_b.max(1))).cmp(&(b * i64::from(of_a.max(1))))
}

/// Numbers sorted rows from 1. Those that are level with the row above share its position.
pub(crate) fn number(rows: &mut [Standing], is_level: impl Fn(&Standing, &Standing) -> bool) {
    let shares: Vec<bool> = rows.windows(2).map(|pair| is_level(&pair[0], &pair[1])).collect();
    let mut position = 1;
    for (index, row) in rows.iter_mut().enumerate() {
        if index > 0 && !shares[index - 1] {
            position = index as u32 + 1;
        }
        row.position = position;
    }
}

/// The row in first place, unless that is shared or still open.
pub(crate) fn sole_first(rows: &[Standing]) -> Option<&Standing> {
    let mut first = rows.iter().filter(|row| row.place == Some(1));
    first.next().filter(|_| first.next().is_none())
}
