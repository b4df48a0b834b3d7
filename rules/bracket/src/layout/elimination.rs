//! Draws single and double elimination brackets in the same way as start.gg and Challonge. The
//! bracket is sized for the next power of two, and the unused seeds become byes.

use super::{Address, MatchIndex, Section, Source, StoredFixture};

type Round = Vec<MatchIndex>;

pub(crate) fn single(teams: usize, third_place: bool) -> Vec<StoredFixture> {
    let (mut builder, first) = first_round(teams);
    draw_single(&mut builder, first, third_place);
    builder.lines
}

pub(crate) fn double(teams: usize, reset: bool) -> Vec<StoredFixture> {
    let (mut builder, first) = first_round(teams);
    draw_double(&mut builder, first, reset);
    builder.lines
}

fn first_round(teams: usize) -> (LayoutBuilder, Round) {
    let mut builder = LayoutBuilder::default();
    let order = seed_order(teams);
    let source = |entrant| if entrant < teams { Source::Entrant(entrant) } else { Source::Bye };
    let pairs = order.chunks(2).map(|pair| [source(pair[0]), source(pair[1])]);
    let first = builder.round(Section::Winners, 1, pairs);
    (builder, first)
}

/// The entrants of the first round, from the top of the bracket to the bottom. Written as seeds,
/// the order for eight teams is 1, 8, 4, 5, 2, 7, 3, 6.
pub(crate) fn seed_order(teams: usize) -> Vec<usize> {
    let mut order = vec![0, 1];
    while order.len() < teams {
        let last = 2 * order.len() - 1;
        order = order.iter().flat_map(|&entrant| [entrant, last - entrant]).collect();
    }
    order
}

fn draw_single(builder: &mut LayoutBuilder, mut winners: Round, third_place: bool) {
    let mut round = 1;
    while winners.len() > 1 {
        if third_place && winners.len() == 2 {
            builder.round(Section::ThirdPlace, 1, neighbours(&winners, Source::Loser));
        }
        round += 1;
        winners = builder.round(Section::Winners, round, neighbours(&winners, Source::Winner));
    }
}

fn draw_double(builder: &mut LayoutBuilder, mut winners: Round, reset: bool) {
    // With two teams there is no losers' side, and the loser goes straight to the grand final.
    let mut challenger = Source::Loser(winners[0]);
    let mut losers = winners.clone();
    let mut round = 1;
    while winners.len() > 1 {
        let survivor = if round == 1 { Source::Loser } else { Source::Winner };
        losers = builder.round(Section::Losers, 2 * round - 1, neighbours(&losers, survivor));
        round += 1;
        winners = builder.round(Section::Winners, round, neighbours(&winners, Source::Winner));

        let crossing = crossing(round, winners.len());
        let drops = losers.iter().enumerate().map(|(slot, &survivor)| {
            [Source::Loser(winners[slot ^ crossing]), Source::Winner(survivor)]
        });
        losers = builder.round(Section::Losers, 2 * round - 2, drops);
        challenger = Source::Winner(losers[0]);
    }
    let first =
        builder.round(Section::GrandFinal, 1, [[Source::Winner(winners[0]), challenger]])[0];
    // The reset is played only when the away team has won, so both teams keep their sides.
    if reset {
        builder.round(Section::GrandFinal, 2, [[Source::Loser(first), Source::Winner(first)]]);
    }
}

/// Decides where the losers of a winners' round drop to: slot `i` on the losers' side takes the
/// loser of winners' match `i ^ crossing`. The pattern changes each round, to delay rematches.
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
struct LayoutBuilder {
    lines: Vec<StoredFixture>,
}

impl LayoutBuilder {
    fn round(
        &mut self,
        section: Section,
        round: u32,
        pairs: impl IntoIterator<Item = [Source; 2]>,
    ) -> Round {
        let first = self.lines.len();
        self.lines.extend((1..).zip(pairs).map(|(position, sources)| StoredFixture {
            address: Address { section, group: 1, round, position },
            sources,
        }));
        (first..self.lines.len()).map(MatchIndex).collect()
    }
}
