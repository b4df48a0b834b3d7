//! Draws the rounds of a full bracket and the links between them.

use super::{Address, Fixture, Format, MatchIndex, Next, Section, Seed, Side, Source};

type Round = Vec<MatchIndex>;

/// The fixtures of a bracket with `slots` places, a power of two. Numbers and the places of
/// beaten teams are left for `places` to fill in.
pub(super) fn draw(format: Format, slots: usize) -> Vec<Fixture> {
    let mut drawing = Drawing::default();
    let order = seed_order(slots);
    let pairs = order.chunks(2).map(|pair| [Source::Seed(pair[0]), Source::Seed(pair[1])]);
    let first = drawing.round(Section::Winners, 1, pairs);
    match format {
        Format::Single { third_place } => single(&mut drawing, first, third_place),
        Format::Double => double(&mut drawing, first),
    }
    drawing.fixtures
}

/// Seeds from the top of the drawing to the bottom: 1, 8, 4, 5, 2, 7, 3, 6.
fn seed_order(slots: usize) -> Vec<Seed> {
    let mut order = vec![1, 2];
    while order.len() < slots {
        let size = 2 * order.len() as u32;
        order = order.iter().flat_map(|&seed| [seed, size + 1 - seed]).collect();
    }
    order.into_iter().map(Seed).collect()
}

fn single(drawing: &mut Drawing, mut winners: Round, third_place: bool) {
    let mut round = 1;
    while winners.len() > 1 {
        if third_place && winners.len() == 2 {
            drawing.round(Section::ThirdPlace, 1, neighbours(&winners, Source::Loser));
        }
        round += 1;
        winners = drawing.round(Section::Winners, round, neighbours(&winners, Source::Winner));
    }
}

fn double(drawing: &mut Drawing, mut winners: Round) {
    // With two teams there is no losers' side, and the loser goes straight to the grand final.
    let mut challenger = Source::Loser(winners[0]);
    let mut losers = winners.clone();
    let mut round = 1;
    while winners.len() > 1 {
        let survivor = if round == 1 { Source::Loser } else { Source::Winner };
        losers = drawing.round(Section::Losers, 2 * round - 1, neighbours(&losers, survivor));
        round += 1;
        winners = drawing.round(Section::Winners, round, neighbours(&winners, Source::Winner));

        let crossing = crossing(round, winners.len());
        let drops = losers.iter().enumerate().map(|(slot, &survivor)| {
            [Source::Loser(winners[slot ^ crossing]), Source::Winner(survivor)]
        });
        losers = drawing.round(Section::Losers, 2 * round - 2, drops);
        challenger = Source::Winner(losers[0]);
    }
    let first =
        drawing.round(Section::GrandFinal, 1, [[Source::Winner(winners[0]), challenger]])[0];
    // The reset is played only when the away team has won, so both teams keep their sides.
    drawing.round(Section::GrandFinal, 2, [[Source::Loser(first), Source::Winner(first)]]);
}

/// Losers' slot `i` takes the loser of winners' match `i ^ crossing`. Changing the crossing each
/// round keeps teams away from those they have met.
fn crossing(winners_round: u32, matches: usize) -> usize {
    if matches == 1 {
        return 0;
    }
    match (winners_round - 2) % 4 {
        0 => matches - 1,
        1 => matches / 2 - 1,
        2 => matches / 2,
        _ => 0,
    }
}

fn neighbours(
    round: &[MatchIndex],
    take: fn(MatchIndex) -> Source,
) -> impl Iterator<Item = [Source; 2]> {
    round.chunks(2).map(move |pair| [take(pair[0]), take(pair[1])])
}

#[derive(Default)]
struct Drawing {
    fixtures: Vec<Fixture>,
}

impl Drawing {
    fn round(
        &mut self,
        section: Section,
        round: u32,
        pairs: impl IntoIterator<Item = [Source; 2]>,
    ) -> Round {
        (1..)
            .zip(pairs)
            .map(|(position, sources)| self.add(Address { section, round, position }, sources))
            .collect()
    }

    fn add(&mut self, address: Address, sources: [Source; 2]) -> MatchIndex {
        let index = MatchIndex(self.fixtures.len());
        for (source, side) in sources.into_iter().zip(Side::BOTH) {
            match source {
                Source::Seed(_) => {}
                Source::Winner(from) => self.fixtures[from.0].winner = Next::Match(index, side),
                Source::Loser(from) => self.fixtures[from.0].loser = Next::Match(index, side),
            }
        }
        let best = if address.section == Section::ThirdPlace { 3 } else { 1 };
        self.fixtures.push(Fixture {
            address,
            number: None,
            sources,
            winner: Next::Place(best),
            loser: Next::Place(best + 1),
        });
        index
    }
}
