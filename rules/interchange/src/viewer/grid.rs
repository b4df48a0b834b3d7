//! Arranges a stage's matches in the groups and rounds that the viewer expects.
//!
//! The viewer draws the lines between rounds from the order of the matches alone, so each side of
//! an elimination bracket must be a complete tree. The tree is built backwards from the side's
//! final, and a bye is added wherever an imported bracket has no match.

use std::collections::HashMap;

use podium_bracket::{Bracket, Format, MAX_TEAMS, MatchIndex, Section, Source, Status};

use super::cell::{Cell, CellSide};

/// The rounds of one group or section. Each round lists its cells from the top.
type Rounds = Vec<Vec<Cell>>;

/// A stage's groups or sections, in the order that the viewer expects.
pub fn groups(bracket: &Bracket) -> Vec<Rounds> {
    let mut groups = match bracket.plan().format {
        Format::RoundRobin { .. } | Format::Swiss(_) => {
            return plain_groups(bracket, Section::Group);
        }
        Format::Single { .. } => {
            let mut groups = vec![tree(bracket, Section::Winners)];
            groups.extend(plain_groups(bracket, Section::ThirdPlace));
            groups
        }
        Format::Double { .. } => {
            let finals = plain_groups(bracket, Section::GrandFinal).pop().unwrap_or_default();
            let mut losers = tree(bracket, Section::Losers);
            // Two teams have no losers' side. Add one with a bye, or the viewer would mistake the
            // grand finals for the losers' side.
            if losers.is_empty() {
                losers.extend(finals.first().map(|first| vec![Cell::bye(first[0].sides[1])]));
            }
            vec![tree(bracket, Section::Winners), losers, finals]
        }
    };
    set_origins(&mut groups, bracket.plan().format);
    groups
}

/// A section's groups as they are in Podium's layout, leaving out a reset that isn't needed.
fn plain_groups(bracket: &Bracket, section: Section) -> Vec<Rounds> {
    let mut own: Vec<_> = bracket.layout().fixtures().collect();
    own.retain(|&(index, it)| {
        it.address.section == section
            && !(it.is_reset() && bracket[index].status() == Status::Skipped)
    });
    own.sort_by_key(|(_, it)| (it.address.group, it.address.round));
    let groups = own.chunk_by(|a, b| a.1.address.group == b.1.address.group).map(|group| {
        let rounds = group.chunk_by(|a, b| a.1.address.round == b.1.address.round);
        rounds
            .map(|round| round.iter().map(|&(index, _)| Cell::of(bracket, index)).collect())
            .collect()
    });
    groups.collect()
}

/// One side of an elimination bracket as a complete tree. If its matches don't fit a tree of the
/// usual shape, they are all returned as they are, and the viewer's lines will be wrong.
fn tree(bracket: &Bracket, section: Section) -> Rounds {
    let plain = plain_groups(bracket, section).pop().unwrap_or_default();
    let count = |rounds: &Rounds| rounds.iter().flatten().filter(|it| it.index.is_some()).count();
    let grown = plain.last().and_then(|last| build_tree(bracket, section, last[0].index?));
    grown.filter(|grown| count(grown) == count(&plain)).unwrap_or(plain)
}

fn build_tree(bracket: &Bracket, section: Section, last: MatchIndex) -> Option<Rounds> {
    let layout = bracket.layout();
    let is_losers = section == Section::Losers;
    // Losers' rounds come in pairs, but other programs leave out a first round that is all byes.
    let missing = if is_losers { layout.rounds(section) % 2 } else { 0 };
    let feeder = |side: &CellSide| match side.source {
        Source::Winner(from) if layout[from].address.section == section => Some(from),
        _ => None,
    };
    let mut rounds = vec![vec![Cell::of(bracket, last)]];
    for round in (1..layout.rounds(section) + missing).rev() {
        let cell = |side: CellSide| {
            let own = feeder(&side).filter(|&it| layout[it].address.round + missing == round);
            own.map_or(Cell::bye(side), |index| Cell::of(bracket, index))
        };
        let next = rounds.last()?.iter();
        let cells: Vec<_> = if is_losers && round % 2 == 1 {
            next.map(|it| cell(survivor(it, |side| feeder(side).is_some()))).collect()
        } else {
            next.flat_map(|it| it.sides.map(cell)).collect()
        };
        if cells.len() > MAX_TEAMS {
            return None;
        }
        rounds.push(cells);
    }
    rounds.reverse();
    Some(rounds)
}

/// In a round where teams drop in from the winners' side, returns the side of the cell that comes
/// from the previous losers' round. If both teams dropped in, it is the one that dropped first.
fn survivor(cell: &Cell, has_won_here: impl Fn(&CellSide) -> bool) -> CellSide {
    let [home, away] = cell.sides;
    match (home.source, away.source) {
        _ if has_won_here(&home) => home,
        (Source::Loser(first), Source::Loser(second)) if first < second => home,
        _ => away,
    }
}

/// Sets each side's origin, but only where the viewer has a label for one. On any other side in a
/// second round, the viewer would take an origin as a sign that the first round has gaps.
fn set_origins(groups: &mut [Rounds], format: Format) {
    let [winners, others @ ..] = groups else { return };
    for side in winners.iter_mut().take(1).flatten().flat_map(|cell| &mut cell.sides) {
        if let Source::Entrant(entrant) = side.source {
            side.position = Some(entrant + 1);
        }
    }
    let mut places = HashMap::new();
    for (round, cells) in (1..).zip(winners.iter()) {
        places
            .extend((1..).zip(cells).filter_map(|(number, it)| Some((it.index?, (round, number)))));
    }
    let name = |side: &mut CellSide, from_round: usize| {
        if let Source::Loser(from) = side.source {
            side.position = places.get(&from).filter(|it| it.0 == from_round).map(|it| it.1);
        }
    };
    for (round, cells) in (1..).zip(others.iter_mut().take(1).flatten()) {
        for Cell { sides, .. } in cells {
            match (format, round) {
                (Format::Single { .. }, _) => {
                    sides.iter_mut().for_each(|it| name(it, winners.len() - 1))
                }
                (_, 1) => sides.iter_mut().for_each(|it| name(it, 1)),
                _ if round % 2 == 0 => name(&mut sides[0], round / 2 + 1),
                _ => {}
            }
        }
    }
    if let Some(grand_final) = others.iter_mut().skip(1).flatten().flatten().next() {
        grand_final.sides[1].position = Some(1);
    }
}
