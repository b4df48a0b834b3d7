//! Seeds the teams that advance, so that teams from the same group meet as late as possible.

use mwmatching::Matching;

use crate::Format;
use crate::layout::elimination;
use crate::layout::round_robin::snake_group;

/// How many teams are rearranged at once. The work grows with the cube of this number.
const BLOCK_SIZE: usize = 32;
/// The cap on a cost. It keeps weights, which multiply a cost by the square of `BLOCK_SIZE`, small
/// enough for `mwmatching` to add up.
const MAX_COST: u64 = 1 << 17;

/// Returns the seeding for a stage in `format`, as indexes into the concatenation of `tiers`.
///
/// `tiers` holds each team's group: first for the group winners in order, then for the runners-up,
/// and so on. A team is only ever moved within its tier.
pub(super) fn keep_apart(format: Format, tiers: &[Vec<usize>]) -> Vec<usize> {
    let closeness = Closeness::new(format, tiers.iter().map(Vec::len).sum());
    let mut positions_of_group: Vec<Vec<usize>> =
        vec![Vec::new(); tiers.first().map_or(0, Vec::len)];
    let mut seeding = Vec::new();
    for groups in tiers {
        let first = seeding.len();
        let cost = |team: usize, position: usize| {
            let mates = positions_of_group[groups[team]].iter();
            mates.map(|&mate| closeness.between(mate, first + position)).sum::<u64>().min(MAX_COST)
        };
        // Each team takes the best free position among those furthest from the rest of its group.
        // `optimise_block` then improves on that greedy choice.
        let mut free: Vec<usize> = (0..groups.len()).collect();
        let mut take = |team| {
            let best = (0..free.len()).min_by_key(|&at| cost(team, free[at]));
            (free.remove(best.unwrap_or(0)), team)
        };
        let mut placed: Vec<_> = (0..groups.len()).map(&mut take).collect();
        placed.rchunks_mut(BLOCK_SIZE).for_each(|block| optimise_block(block, cost));
        placed.sort_unstable();
        for (position, team) in placed {
            positions_of_group[groups[team]].push(first + position);
            seeding.push(first + team);
        }
    }
    seeding
}

/// Reassigns the positions within a block of `(position, team)` pairs so that the total cost is
/// least. Among equal assignments, it prefers the one closest to the teams' own order.
fn optimise_block(block: &mut [(usize, usize)], cost: impl Fn(usize, usize) -> u64) {
    let mut positions: Vec<usize> = block.iter().map(|&(position, _)| position).collect();
    positions.sort_unstable();
    let count = block.len();
    let mut edges = Vec::new();
    for (at, &(_, team)) in block.iter().enumerate() {
        for (to, &position) in positions.iter().enumerate() {
            let saving = (MAX_COST - cost(team, position)) as usize * BLOCK_SIZE * BLOCK_SIZE;
            edges.push((at, count + to, (saving + BLOCK_SIZE - at.abs_diff(to)) as i32));
        }
    }
    for ((position, _), mate) in
        block.iter_mut().zip(Matching::new(edges).max_cardinality().solve())
    {
        *position = positions[mate - count];
    }
}

/// Measures how soon the teams at two positions of a stage's seeding can meet.
enum Closeness {
    /// Holds each position's slot in the first round, counted from the top of the bracket.
    Elimination(Vec<usize>),
    /// Holds the number of groups.
    Groups(usize),
    /// Holds the distance in the seeding between first-round opponents.
    Swiss(usize),
}

impl Closeness {
    fn new(format: Format, teams: usize) -> Self {
        match format {
            Format::RoundRobin { groups, .. } => Self::Groups(groups as usize),
            Format::Swiss(_) => Self::Swiss(teams / 2),
            Format::Single { .. } | Format::Double { .. } => {
                let mut slots: Vec<_> =
                    elimination::seed_order(teams).into_iter().zip(0..).collect();
                slots.sort_unstable();
                Self::Elimination(slots.into_iter().map(|(_, slot)| slot).collect())
            }
        }
    }

    /// The cost of putting two teams of one group at positions `a` and `b`. In elimination, one
    /// meeting in an earlier round costs more than several in the round after it.
    fn between(&self, a: usize, b: usize) -> u64 {
        match self {
            Self::Elimination(slots) => {
                8_u64.pow(slots.len().ilog2() - 1 - (slots[a] ^ slots[b]).ilog2()) - 1
            }
            Self::Groups(groups) => (snake_group(a, *groups) == snake_group(b, *groups)).into(),
            Self::Swiss(apart) => (a.abs_diff(b) == *apart).into(),
        }
    }
}
