//! Arranges a stage's matches in the groups and rounds that the viewer expects.
//!
//! The viewer draws the lines between rounds from the order of the matches alone, so each side of
//! an elimination bracket must be a complete tree. The tree is built backwards from the side's
//! final, and a bye is added wherever an imported bracket has no match.

use std::collections::HashMap;

use podium_bracket::{Bracket, Format, MAX_TEAMS, MatchIndex, Section, Source, Status};

use super::cell::{Cell, Seat};

/// The rounds of one group or section. Each round lists its cells from the top.
type Rounds = Vec<Vec<Cell>>;

/// A stage's groups or sections, in the order that the viewer expects.
pub fn groups(bracket: &Bracket) -> Vec<Rounds> {
    let mut groups = match bracket.plan().format {
        Format::RoundRobin { .. } | Format::Swiss(_) => return listed(bracket, Section::Group),
        Format::Single { .. } => {
            let mut groups = vec![tree(bracket, Section::Winners)];
            groups.extend(listed(bracket, Section::ThirdPlace));
            groups
        }
        Format::Double { .. } => {
            let finals = listed(bracket, Section::GrandFinal).pop().unwrap_or_default();
            let mut losers = tree(bracket, Section::Losers);
            // Two teams have no losers' side. Add one with a bye, or the viewer would mistake the
            // grand finals for the losers' side.
            if losers.is_empty() {
                losers.extend(finals.first().map(|first| vec![Cell::bye(first[0].seats[1])]));
            }
            vec![tree(bracket, Section::Winners), losers, finals]
        }
    };
    name_origins(&mut groups, bracket.plan().format);
    groups
}

/// A section's groups as they are in Podium's layout, leaving out a reset that isn't needed.
fn listed(bracket: &Bracket, section: Section) -> Vec<Rounds> {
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
    let plain = listed(bracket, section).pop().unwrap_or_default();
    let count = |rounds: &Rounds| rounds.iter().flatten().filter(|it| it.index.is_some()).count();
    let grown = plain.last().and_then(|last| grow(bracket, section, last[0].index?));
    grown.filter(|grown| count(grown) == count(&plain)).unwrap_or(plain)
}

fn grow(bracket: &Bracket, section: Section, last: MatchIndex) -> Option<Rounds> {
    let layout = bracket.layout();
    let is_losers = section == Section::Losers;
    // Losers' rounds come in pairs, but other programs leave out a first round that is all byes.
    let missing = if is_losers { layout.rounds(section) % 2 } else { 0 };
    let feeder = |seat: &Seat| match seat.source {
        Source::Winner(from) if layout[from].address.section == section => Some(from),
        _ => None,
    };
    let mut rounds = vec![vec![Cell::of(bracket, last)]];
    for round in (1..layout.rounds(section) + missing).rev() {
        let cell = |seat: Seat| {
            let own = feeder(&seat).filter(|&it| layout[it].address.round + missing == round);
            own.map_or(Cell::bye(seat), |index| Cell::of(bracket, index))
        };
        let next = rounds.last()?.iter();
        let cells: Vec<_> = if is_losers && round % 2 == 1 {
            next.map(|it| cell(survivor(it, |seat| feeder(seat).is_some()))).collect()
        } else {
            next.flat_map(|it| it.seats.map(cell)).collect()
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
fn survivor(cell: &Cell, has_won_here: impl Fn(&Seat) -> bool) -> Seat {
    let [home, away] = cell.seats;
    match (home.source, away.source) {
        _ if has_won_here(&home) => home,
        (Source::Loser(first), Source::Loser(second)) if first < second => home,
        _ => away,
    }
}

/// Sets each side's origin, but only where the viewer has a label for one. On any other side in a
/// second round, the viewer would take an origin as a sign that the first round has gaps.
fn name_origins(groups: &mut [Rounds], format: Format) {
    let [winners, others @ ..] = groups else { return };
    for seat in winners.iter_mut().take(1).flatten().flat_map(|cell| &mut cell.seats) {
        if let Source::Entrant(entrant) = seat.source {
            seat.position = Some(entrant + 1);
        }
    }
    let mut places = HashMap::new();
    for (round, cells) in (1..).zip(winners.iter()) {
        places
            .extend((1..).zip(cells).filter_map(|(number, it)| Some((it.index?, (round, number)))));
    }
    let name = |seat: &mut Seat, from_round: usize| {
        if let Source::Loser(from) = seat.source {
            seat.position = places.get(&from).filter(|it| it.0 == from_round).map(|it| it.1);
        }
    };
    for (round, cells) in (1..).zip(others.iter_mut().take(1).flatten()) {
        for Cell { seats, .. } in cells {
            match (format, round) {
                (Format::Single { .. }, _) => {
                    seats.iter_mut().for_each(|it| name(it, winners.len() - 1))
                }
                (_, 1) => seats.iter_mut().for_each(|it| name(it, 1)),
                _ if round % 2 == 0 => name(&mut seats[0], round / 2 + 1),
                _ => {}
            }
        }
    }
    if let Some(grand_final) = others.iter_mut().skip(1).flatten().flatten().next() {
        grand_final.seats[1].position = Some(1);
    }
}
