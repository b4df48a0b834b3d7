//! Works out which matches of a layout are byes, and which place the loser of each match gets.

use super::{Fixture, Next, Section, Source};

/// Numbers the matches that two teams will reach, and leaves the byes without a number.
pub(super) fn number_matches(fixtures: &mut [Fixture]) {
    let mut arrivals: Vec<usize> = Vec::with_capacity(fixtures.len());
    let mut numbers = 1..;
    for fixture in fixtures {
        let arrives = |source: &&Source| match **source {
            Source::Entrant(_) => true,
            Source::Bye => false,
            Source::Winner(from) => arrivals[from.0] >= 1,
            Source::Loser(from) => arrivals[from.0] == 2,
        };
        let count = fixture.sources.iter().filter(arrives).count();
        arrivals.push(count);
        if count == 2 {
            fixture.number = numbers.next();
        }
    }
}

/// Sets the place of each match's loser. The teams that go out in one round share the place just
/// below all the teams that remain.
pub(super) fn award_places(fixtures: &mut [Fixture], teams: usize) {
    let mut left = teams as u32;
    let same_round = |a: &Fixture, b: &Fixture| {
        (a.address.section, a.address.round) == (b.address.section, b.address.round)
    };
    for round in fixtures.chunk_by_mut(same_round) {
        let played = round.iter().filter(|fixture| !fixture.is_bye()).count() as u32;
        if round[0].address.section == Section::ThirdPlace {
            left = 2;
        } else if let Next::Place(_) = round[0].loser {
            left = left.saturating_sub(played);
            for fixture in round {
                fixture.loser = Next::Place(left + 1);
            }
        }
    }
}
