//! Round robin: snake-seeded groups, each scheduled by the circle method.

use std::collections::{HashMap, HashSet};

use super::{Address, Section, Source, StoredFixture};

/// An entrant's group, from 0. Seeds go across the groups and back: A, B, C, C, B, A.
pub(crate) fn snake_group(entrant: usize, groups: usize) -> usize {
    let step = entrant % (2 * groups);
    step.min(2 * groups - 1 - step)
}

/// Draws every match, ordered by round and then by group. Each pair meets `meetings` times.
pub(crate) fn draw(teams: usize, groups: usize, meetings: u32) -> Vec<StoredFixture> {
    let mut members = vec![Vec::new(); groups];
    for entrant in 0..teams {
        members[snake_group(entrant, groups)].push(entrant);
    }
    let mut lines = Vec::new();
    for (group, members) in (1..).zip(&members) {
        let circle = circle_schedule(members.len());
        let legs = (0..meetings).flat_map(|leg| circle.iter().map(move |pairs| (leg, pairs)));
        for (round, (leg, pairs)) in (1..).zip(legs) {
            lines.extend((1..).zip(pairs).map(|(position, &[home, away])| {
                let sides = if leg % 2 == 0 { [home, away] } else { [away, home] };
                let address = Address { section: Section::Group, group, round, position };
                StoredFixture {
                    address,
                    sources: sides.map(|member| Source::Entrant(members[member])),
                }
            }));
        }
    }
    lines.sort_by_key(|line| line.address.round);
    lines
}

/// A match of a group that is being scheduled again.
pub(crate) struct Meeting {
    pub entrants: [usize; 2],
    /// The match's round if it must stay there, and otherwise `None`.
    pub round: Option<u32>,
}

/// Returns a round for each of a group's matches. Those that may move are taken in the order of the
/// circle method, and each goes in the first round in which neither of its teams plays.
pub(crate) fn schedule(meetings: &[Meeting]) -> Vec<u32> {
    let mut members: Vec<usize> = meetings.iter().flat_map(|it| it.entrants).collect();
    members.sort_unstable();
    members.dedup();
    let pair = |[a, b]: [usize; 2]| [a.min(b), a.max(b)];
    let mut turns = HashMap::new();
    for (turn, pairs) in circle_schedule(members.len()).into_iter().enumerate() {
        turns.extend(pairs.into_iter().map(|it| (pair(it.map(|at| members[at])), turn)));
    }
    // A pair's second match comes after every pair's first.
    let mut order = Vec::new();
    for (at, meeting) in meetings.iter().enumerate() {
        let turn = turns.entry(pair(meeting.entrants)).or_default();
        order.push((meeting.round.is_none(), *turn, at));
        *turn += members.len();
    }
    order.sort_unstable();

    let mut busy = HashSet::new();
    let mut rounds = vec![0; meetings.len()];
    for (.., at) in order {
        let Meeting { entrants, round } = meetings[at];
        let is_free = |&round: &u32| entrants.iter().all(|&it| !busy.contains(&(it, round)));
        rounds[at] = round.or_else(|| (1..u32::MAX).find(is_free)).unwrap_or(1);
        busy.extend(entrants.map(|it| (it, rounds[at])));
    }
    rounds
}

/// The pairs of each round, by the circle method. The top seed stays fixed while the others rotate,
/// so it meets them from the lowest seed up and the top two meet last. In a group of odd size every
/// team rotates, and the team left over sits out. Home and away alternate as evenly as they can.
fn circle_schedule(members: usize) -> Vec<Vec<[usize; 2]>> {
    let turning = members.next_multiple_of(2) - 1;
    let round = |round: usize| {
        let member = |place: usize| (place + turning - round) % turning + members - turning;
        let last = turning - 1;
        let fixed = if round.is_multiple_of(2) { [0, member(last)] } else { [member(last), 0] };
        let others = (0..turning / 2).map(|step| {
            let (a, b) = (member(step), member(last - 1 - step));
            if step % 2 == 0 { [b, a] } else { [a, b] }
        });
        members.is_multiple_of(2).then_some(fixed).into_iter().chain(others).collect()
    };
    (0..turning).map(round).collect()
}
