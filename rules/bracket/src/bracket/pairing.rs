//! Pairs one Swiss round, by maximum-weight matching.
//!
//! What matters, each before all that follow it: no second bye while a team has had none; the
//! fewest rematches; the bye as low as it can go; the least sum of squared gaps between records;
//! and among equal records, the top half against the bottom half by seed.

use std::cmp::Reverse;

use mwmatching::Matching;

use crate::Source;

/// The matcher doubles its weights and adds them, in 32 bits.
const MAX_WEIGHT: i64 = 1 << 28;

#[derive(Debug, Clone)]
pub(super) struct Contender {
    pub entrant: usize,
    /// Its record, in half wins.
    pub level: u32,
    pub byes: u32,
    pub at_home: u32,
    /// One for each meeting.
    pub opponents: Vec<usize>,
}

impl Contender {
    fn meetings(&self, other: &Self) -> i64 {
        self.opponents.iter().filter(|&&it| it == other.entrant).count() as i64
    }
}

/// Takes two teams or more, best first. Gives the matches, the leaders' first and any bye last.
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
    field.sort_by_key(|it| (Reverse(it.level), it.entrant));
    // Leaving rematches out leaves more room in the weights, and nearly always works.
    let mut mates = mates(&field, false);
    if mates.len() < field.len() || mates.contains(&mwmatching::SENTINEL) {
        mates = self::mates(&field, true);
    }
    let pairs = mates.into_iter().enumerate().filter(|(a, b)| a < b);
    let pairs: Vec<_> = pairs.map(|(a, b)| (field[a], field[b])).collect();
    let sides = |&(a, b): &(&Contender, &Contender)| {
        if a.at_home <= b.at_home { [a, b] } else { [b, a] }.map(|it| Source::Entrant(it.entrant))
    };
    Round {
        rematches: pairs.iter().map(|(a, b)| a.meetings(b)).sum(),
        pairs: pairs.iter().map(sides).collect(),
    }
}

/// For each of `field`, the position of its opponent.
fn mates(field: &[&Contender], allows_rematches: bool) -> Vec<usize> {
    let mut costs = Vec::new();
    for (a, first) in field.iter().enumerate() {
        let equals = field.iter().filter(|it| it.level == first.level).count();
        for (b, second) in field.iter().enumerate().skip(a + 1) {
            let (meetings, gap) = (first.meetings(second), i64::from(first.level - second.level));
            // Between records, the lowest of the better goes down to the highest of the worse.
            let awkwardness = (b - a).abs_diff(if gap == 0 { equals / 2 } else { 1 });
            if meetings == 0 || allows_rematches {
                costs.push((a, b, [meetings, gap * gap, awkwardness as i64]));
            }
        }
    }
    if costs.is_empty() {
        return Vec::new();
    }
    Matching::new(weigh(costs, field.len() as i64 / 2)).max_cardinality().solve()
}

/// Turns costs into weights, such that one unit of a cost outweighs those after it in all `pairs`
/// together. The last cost is made coarser until they fit.
fn weigh(costs: Vec<(usize, usize, [i64; 3])>, pairs: i64) -> Vec<(usize, usize, i32)> {
    let most = |at: usize| costs.iter().map(|(_, _, cost)| cost[at]).max().unwrap_or(0);
    let [meetings, gap, awkwardness] = [0, 1, 2].map(most);
    let scales = |shift: u32| {
        let of_gap = pairs * (awkwardness >> shift) + 1;
        let of_meeting = (pairs * gap + 1) * of_gap;
        (of_meeting, of_gap, meetings * of_meeting + (gap + 1) * of_gap)
    };
    let shift = (0..i16::BITS).find(|&shift| scales(shift).2 <= MAX_WEIGHT).unwrap_or(i16::BITS);
    let (of_meeting, of_gap, ceiling) = scales(shift);
    let weight = |[meetings, gap, awkwardness]: [i64; 3]| {
        (ceiling - meetings * of_meeting - gap * of_gap - (awkwardness >> shift)) as i32
    };
    costs.into_iter().map(|(a, b, cost)| (a, b, weight(cost))).collect()
}
