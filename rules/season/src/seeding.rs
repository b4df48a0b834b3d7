//! Lets seeds trade places, so that the first matches keep some teams apart.
//!
//! Seeds are counted from 0 here. A team is named by the seed that it has before any trade.

use std::ops::Range;

use itertools::Itertools;
use mwmatching::Matching;

/// The most seeds that trade among themselves. The time to solve a tier is cubic in its size.
const MAX_TIER: usize = 128;
/// One unit of cost outweighs all the distances that a tier's teams move.
const COST_SCALE: u32 = (MAX_TIER * MAX_TIER) as u32;
/// The most that one seed's matches can cost, which keeps the solver's weights from overflowing.
const MAX_COST: u32 = 20_000;
const MAX_PASSES: usize = 3;

/// The ranges of seeds that are expected to have the same finish. Counted from 1, those are 1, 2,
/// 3, 4, 5 to 6, 7 to 8, 9 to 12, 13 to 16 and so on. The first `regulars` seeds never share a
/// range with the others.
pub fn tiers(teams: usize, regulars: usize) -> Vec<Range<usize>> {
    let is_boundary = |&seed: &usize| {
        let size = ((seed + 1).next_power_of_two() / 4).clamp(1, MAX_TIER);
        seed.is_multiple_of(size) || seed == regulars || seed == teams
    };
    (0..=teams).filter(is_boundary).tuple_windows().map(|(start, end)| start..end).collect()
}

/// Returns the team for each seed, such that the `matches`, which are pairs of seeds, cost as little
/// as they can. `cost` gives the cost of a match between two teams. Teams trade seeds only within
/// their tier, and as little as they must.
///
/// Each tier in turn is solved exactly, as an assignment of its teams to its seeds. In a bracket the
/// opponents of a tier's seeds all come from one lower tier, so that is enough.
pub fn arrange(
    teams: usize,
    regulars: usize,
    matches: &[[usize; 2]],
    cost: impl Fn(usize, usize) -> u32,
) -> Vec<usize> {
    let mut opponents = vec![Vec::new(); teams];
    for &[home, away] in matches {
        opponents[home].push(away);
        opponents[away].push(home);
    }
    let cost_at = |order: &[usize], seed: usize, team: usize| -> u32 {
        opponents[seed].iter().map(|&other| cost(team, order[other])).sum()
    };
    let total = |order: &[usize]| -> u64 {
        matches.iter().map(|&[home, away]| u64::from(cost(order[home], order[away]))).sum()
    };
    let mut order = Vec::from_iter(0..teams);
    let mut best = total(&order);
    let tiers = tiers(teams, regulars);
    for tier in tiers.iter().rev().cycle().take(MAX_PASSES * tiers.len()) {
        if tier.len() > 1 && tier.clone().any(|seed| cost_at(&order, seed, order[seed]) > 0) {
            let assigned = assign(tier, |seed, team| cost_at(&order, seed, team));
            let traded = [&order[..tier.start], &assigned, &order[tier.end..]].concat();
            // When two seeds of one tier meet, the assignment has only guessed at their cost.
            if total(&traded) < best {
                (best, order) = (total(&traded), traded);
            }
        }
    }
    order
}

/// The team for each of a tier's seeds that makes the sum of `cost(seed, team)` least.
fn assign(tier: &Range<usize>, cost: impl Fn(usize, usize) -> u32) -> Vec<usize> {
    let size = tier.len();
    let edges = (0..size).cartesian_product(0..size).map(|(seed, team)| {
        let cost = cost(tier.start + seed, tier.start + team).min(MAX_COST);
        let weight = (MAX_COST + 1 - cost) * COST_SCALE - seed.abs_diff(team) as u32;
        (seed, size + team, weight as i32)
    });
    let partners = Matching::new(edges.collect()).max_cardinality().solve();
    partners[..size].iter().map(|partner| tier.start + partner - size).collect()
}
