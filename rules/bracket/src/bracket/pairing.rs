//! Pairs one Swiss round, by maximum-weight matching.
//!
//! The pairing has these goals, and each one outranks all the goals below it:
//!
//! 1. No team gets another bye while some team has had fewer.
//! 2. There are as few rematches as possible.
//! 3. The bye goes to the lowest-ranked team possible.
//! 4. The sum of the squared gaps between opponents' records is as small as possible.
//! 5. Among teams with equal records, the top half by seed plays the bottom half.

use std::cmp::Reverse;

use mwmatching::Matching;

use crate::Source;

/// The largest edge weight. `mwmatching` doubles weights and adds them up in 32-bit integers.
const MAX_WEIGHT: i64 = 1 << 28;

#[derive(Debug, Clone)]
pub(super) struct Contender {
    pub entrant: usize,
    /// The team's record as one number: 2 for each win and 1 for each draw.
    pub half_wins: u32,
    pub byes: u32,
    /// How many of the team's matches were on the home side.
    pub home_matches: u32,
    /// The opponent in each earlier match. An opponent that was met twice is listed twice.
    pub opponents: Vec<usize>,
}

impl Contender {
    fn meetings(&self, other: &Self) -> i64 {
        self.opponents.iter().filter(|&&it| it == other.entrant).count() as i64
    }
}

/// Pairs two or more teams, which are given best first. The leaders' match comes first in the
/// result, and any bye comes last.
pub(super) fn pair(table: Vec<Contender>) -> Vec<[Source; 2]> {
    if table.len().is_multiple_of(2) {
        return pair_evenly(table.iter().collect()).pairs;
    }
    let fewest = table.iter().map(|it| it.byes).min();
    let mut best: Option<Round> = None;
    for resting in table.iter().rev().filter(|it| Some(it.byes) == fewest) {
        let mut round =
            pair_evenly(table.iter().filter(|it| it.entrant != resting.entrant).collect());
        round.pairs.push([Source::Entrant(resting.entrant), Source::Bye]);
        if round.rematches == 0 {
            return round.pairs;
        }
        best = best.filter(|best| best.rematches <= round.rematches).or(Some(round));
    }
    best.map(|round| round.pairs).unwrap_or_default()
}

struct Round {
    pairs: Vec<[Source; 2]>,
    rematches: i64,
}

fn pair_evenly(mut field: Vec<&Contender>) -> Round {
    field.sort_by_key(|it| (Reverse(it.half_wins), it.entrant));
    // Try without rematches first. That nearly always succeeds, and it leaves more of the range of
    // weights for the other goals.
    let mut opponents = match_opponents(&field, false);
    if opponents.len() < field.len() || opponents.contains(&mwmatching::SENTINEL) {
        opponents = match_opponents(&field, true);
    }
    let pairs = opponents.into_iter().enumerate().filter(|(a, b)| a < b);
    let pairs: Vec<_> = pairs.map(|(a, b)| (field[a], field[b])).collect();
    let sides = |&(a, b): &(&Contender, &Contender)| {
        if a.home_matches <= b.home_matches { [a, b] } else { [b, a] }
            .map(|it| Source::Entrant(it.entrant))
    };
    Round {
        rematches: pairs.iter().map(|(a, b)| a.meetings(b)).sum(),
        pairs: pairs.iter().map(sides).collect(),
    }
}

/// Returns the position in `field` of each team's opponent. Without rematches some teams may stay
/// unpaired, and then the result is too short or holds `mwmatching::SENTINEL`.
fn match_opponents(field: &[&Contender], allows_rematches: bool) -> Vec<usize> {
    let mut costs = Vec::new();
    for (a, first) in field.iter().enumerate() {
        let equals = field.iter().filter(|it| it.half_wins == first.half_wins).count();
        for (b, second) in field.iter().enumerate().skip(a + 1) {
            let meetings = first.meetings(second);
            let gap = i64::from(first.half_wins - second.half_wins);
            // Among equal records, the ideal opponent is half the group further down. Across
            // records, the lowest team of the better record ideally meets the highest team of the
            // worse.
            let displacement = (b - a).abs_diff(if gap == 0 { equals / 2 } else { 1 });
            if meetings == 0 || allows_rematches {
                costs.push((a, b, [meetings, gap * gap, displacement as i64]));
            }
        }
    }
    if costs.is_empty() {
        return Vec::new();
    }
    Matching::new(to_weights(costs, field.len() as i64 / 2)).max_cardinality().solve()
}

/// Combines the three costs of each possible match into one weight, which is higher for a better
/// match. One unit of a cost outweighs the later costs summed over all `pairs` matches of the
/// round. The last cost loses precision until the weights fit within `MAX_WEIGHT`.
fn to_weights(costs: Vec<(usize, usize, [i64; 3])>, pairs: i64) -> Vec<(usize, usize, i32)> {
    let most = |at: usize| costs.iter().map(|(_, _, cost)| cost[at]).max().unwrap_or(0);
    let [meetings, gap, displacement] = [0, 1, 2].map(most);
    let scales = |shift: u32| {
        let gap_scale = pairs * (displacement >> shift) + 1;
        let meeting_scale = (pairs * gap + 1) * gap_scale;
        (meeting_scale, gap_scale, meetings * meeting_scale + (gap + 1) * gap_scale)
    };
    let shift = (0..i16::BITS).find(|&shift| scales(shift).2 <= MAX_WEIGHT).unwrap_or(i16::BITS);
    let (meeting_scale, gap_scale, ceiling) = scales(shift);
    let weight = |[meetings, gap, displacement]: [i64; 3]| {
        (ceiling - meetings * meeting_scale - gap * gap_scale - (displacement >> shift)) as i32
    };
    costs.into_iter().map(|(a, b, cost)| (a, b, weight(cost))).collect()
}
