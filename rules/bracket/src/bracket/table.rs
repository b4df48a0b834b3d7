//! The tables of a round robin or a Swiss stage.
//!
//! Teams are ranked by points, or by wins and then draws if the stage awards no points. Among equal
//! teams, the one that needed fewer matches ranks higher. Each tie-breaker is then applied in turn
//! to the teams that are still level.

use std::cmp::{Ordering, Reverse};
use std::collections::{HashMap, HashSet};

use super::Bracket;
use crate::standing::{assign_positions, compare_averages};
use crate::{Points, Record, Seed, Standing, TieBreak, TieBreaker};

/// The points that tie-breakers use to value results in a stage that awards no points.
const DEFAULT_POINTS: Points = Points { win: 100, draw: 50, loss: 0 };

impl Bracket {
    pub(super) fn group_tables(&self) -> Vec<Vec<Standing>> {
        let records = self.seeding().iter().map(|&team| (team, self.record(team))).collect();
        let ruled = self.ruling.iter().copied().zip(1..).collect();
        let ranker = Ranker { bracket: self, records, ruled };
        let mut tables = vec![Vec::new(); self.layout.groups() as usize];
        for (entrant, &team) in self.seeding().iter().enumerate() {
            tables[self.layout.group_of(entrant) as usize - 1].push(ranker.row(team));
        }
        for table in &mut tables {
            ranker.rank(table);
            if table.iter().all(|row| self.next_match(row.team).is_none()) {
                table.iter_mut().for_each(|row| row.place = Some(row.position));
            }
        }
        tables
    }

    /// Merges the tables of all groups into one. Groups can differ in size, so teams of different
    /// groups are compared by their averages.
    pub(super) fn merged_tables(&self) -> Vec<Standing> {
        let mut rows = self.group_tables().concat();
        if self.layout.groups() > 1 {
            let points = self.plan.scoring.points;
            rows.sort_by(|a, b| {
                compare_across_groups(a, b, points)
                    .then(self.entrant(a.team).cmp(&self.entrant(b.team)))
            });
            assign_positions(&mut rows, |a, b| compare_across_groups(a, b, points).is_eq());
            for row in &mut rows {
                row.place = self.is_complete().then_some(row.position);
            }
        }
        rows
    }
}

/// Orders two teams of different groups, the better first. It compares points per match (or wins
/// and then draws per match), then the position in the team's own group, and then the score
/// difference and the score made per match played.
pub(crate) fn compare_across_groups(
    a: &Standing,
    b: &Standing,
    points: Option<Points>,
) -> Ordering {
    let higher = |figure: &dyn Fn(&Record) -> (i64, u32)| {
        compare_averages(figure(&b.record), figure(&a.record))
    };
    higher(&|it| (it.ranking_key(points)[0], it.matches()))
        .then_with(|| higher(&|it| (it.ranking_key(points)[1], it.matches())))
        .then(a.position.cmp(&b.position))
        .then_with(|| higher(&|it| (it.score_difference(), it.played)))
        .then_with(|| higher(&|it| (it.score_for as i64, it.played)))
}

/// Ranks the teams of a table, with each team's record worked out once.
struct Ranker<'a> {
    bracket: &'a Bracket,
    records: HashMap<Seed, Record>,
    /// Each team's rank in the organiser's ruling, from 1.
    ruled: HashMap<Seed, u32>,
}

impl Ranker<'_> {
    fn row(&self, team: Seed) -> Standing {
        let scoring = &self.bracket.plan.scoring;
        let record = self.records[&team];
        let tie_break = |&kind| TieBreak { kind, value: self.value(kind, team) };
        Standing {
            record,
            points: scoring.points.map(|points| record.ranking_key(Some(points))[0]),
            tie_breaks: scoring.tie_breakers.iter().map(tie_break).collect(),
            ..Standing::new(team, 0)
        }
    }

    /// Sorts a table and sets its positions. `table` must arrive in the order of the seeding, which
    /// the teams that stay level keep.
    fn rank(&self, table: &mut [Standing]) {
        let points = self.bracket.plan.scoring.points;
        let key = |row: &Standing| (Reverse(row.record.ranking_key(points)), row.record.matches());
        table.sort_by_key(key);
        let mut position = 1;
        for level in table.chunk_by_mut(|a, b| key(a) == key(b)) {
            self.break_tie(level, 0, position);
            position += level.len() as u32;
        }
    }

    /// Orders teams that are still level after the first `step` tie-breakers, and numbers them
    /// starting from `position`.
    fn break_tie(&self, level: &mut [Standing], step: usize, mut position: u32) {
        let tie_breakers = &self.bracket.plan.scoring.tie_breakers;
        let Some(&kind) = tie_breakers.get(step).filter(|_| level.len() > 1) else {
            let decided_by = step.checked_sub(1).filter(|_| level.len() == 1);
            for row in level {
                (row.position, row.decided_by) = (position, decided_by.map(|it| tie_breakers[it]));
            }
            return;
        };
        if kind == TieBreaker::HeadToHead {
            let tied: HashSet<Seed> = level.iter().map(|row| row.team).collect();
            for row in level.iter_mut() {
                let among = self.meetings(row.team).filter(|(other, _)| tied.contains(other));
                row.tie_breaks[step].value =
                    Some(from_hundredths(among.map(|(_, it)| self.points_for(&it)).sum()));
            }
        }
        let key = |row: &Standing| match (kind, row.tie_breaks[step].value) {
            (_, None) => f64::INFINITY,
            (TieBreaker::Ruling | TieBreaker::Seed, Some(rank)) => rank,
            (_, Some(value)) => -value,
        };
        level.sort_by(|a, b| key(a).total_cmp(&key(b)));
        for still in level.chunk_by_mut(|a, b| key(a) == key(b)) {
            self.break_tie(still, step + 1, position);
            position += still.len() as u32;
        }
    }

    /// A team's value for one tie-breaker. Head-to-head has none here, because it depends on which
    /// teams are tied. Values are computed from whole numbers or rounded, so that floating-point
    /// error can't separate equal records.
    fn value(&self, kind: TieBreaker, team: Seed) -> Option<f64> {
        let record = &self.records[&team];
        let meetings = self.meetings(team);
        let strength = |opponent| self.points_for(&self.records[&opponent]);
        Some(match kind {
            TieBreaker::HeadToHead => return None,
            TieBreaker::ScoreDifference => record.score_difference() as f64,
            TieBreaker::ScoreMade => record.score_for as f64,
            TieBreaker::Buchholz => {
                from_hundredths(meetings.map(|(other, _)| strength(other)).sum())
            }
            TieBreaker::SonnebornBerger => {
                let halves = |it: Record| u64::from(2 * it.wins + it.draws);
                from_hundredths(meetings.map(|(other, it)| halves(it) * strength(other)).sum())
                    / 2.0
            }
            TieBreaker::OpponentsWinPercentage => {
                let each = meetings.filter_map(|(other, _)| self.records[&other].win_percentage());
                let (sum, count) = each.fold((0.0, 0), |(sum, count), it| (sum + it, count + 1));
                (1e6 * sum / f64::from(count.max(1))).round() / 1e6
            }
            TieBreaker::Ruling => (*self.ruled.get(&team)?).into(),
            TieBreaker::Seed => self.bracket.entrant(team)? as f64 + 1.0,
        })
    }

    /// A team's opponents in the matches that have ended, and its record in each.
    fn meetings(&self, team: Seed) -> impl Iterator<Item = (Seed, Record)> {
        self.bracket.path(team).filter_map(move |index| {
            let state = &self.bracket[index];
            let side = state.side_of(team).filter(|_| state.play.ended_at.is_some())?;
            Some((state.team(side.other())?, Record::of(state, side)))
        })
    }

    fn points_for(&self, record: &Record) -> u64 {
        record.points(self.bracket.plan.scoring.points.unwrap_or(DEFAULT_POINTS)).into()
    }
}

fn from_hundredths(hundredths: u64) -> f64 {
    hundredths as f64 / 100.0
}
