#![allow(clippy::unwrap_used)]

mod corrections;
mod layout;
mod places;
mod sequences;

use chrono::{DateTime, Utc};
use podium_bracket::*;

const SINGLE: Format = Format::Single { third_place: false };
const WITH_THIRD: Format = Format::Single { third_place: true };
const NOW: DateTime<Utc> = DateTime::UNIX_EPOCH;

fn bracket(format: Format, teams: usize) -> Bracket {
    Bracket::new(Layout::new(format, teams).unwrap())
}

fn at(bracket: &Bracket, section: Section, round: u32, position: u32) -> MatchIndex {
    let address = Address { section, round, position };
    bracket.layout().fixtures().find(|(_, fixture)| fixture.address == address).unwrap().0
}

fn win_for(side: Side) -> Score {
    match side {
        Side::Home => Score { home: 2, away: 1, overtimes: 0 },
        Side::Away => Score { home: 1, away: 2, overtimes: 0 },
    }
}

/// Reports the winner's next match, which must be against the loser.
fn beats(bracket: &mut Bracket, winner: u32, loser: u32) -> MatchIndex {
    let index = bracket.next_match(Seed(winner)).unwrap();
    let side =
        if bracket[index].team(Side::Home) == Some(Seed(winner)) { Side::Home } else { Side::Away };
    assert_eq!(bracket[index].team(side.other()), Some(Seed(loser)));
    bracket.report(index, win_for(side), Downstream::Protect, NOW).unwrap();
    index
}

/// Plays every open match in order, the better seed winning.
fn play_out(bracket: &mut Bracket) {
    let count = bracket.layout().fixtures().len();
    for index in (0..count).map(MatchIndex) {
        let it = bracket[index];
        if it.status().is_open() {
            let side =
                if it.team(Side::Home) < it.team(Side::Away) { Side::Home } else { Side::Away };
            bracket.report(index, win_for(side), Downstream::Protect, NOW).unwrap();
        }
    }
}

/// A round as text: `1-8 4-? 2-.`, where `?` is not known yet and `.` is nobody.
fn round(bracket: &Bracket, section: Section, round: u32) -> String {
    let text = |slot| match slot {
        Slot::Team(Seed(seed)) => seed.to_string(),
        Slot::Pending => "?".into(),
        Slot::Empty => ".".into(),
    };
    let fixtures = bracket.layout().fixtures();
    fixtures
        .filter(|(_, fixture)| (fixture.address.section, fixture.address.round) == (section, round))
        .map(|(index, _)| bracket[index].slots.map(text).join("-"))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The places, best first, with `-` for one that is not decided.
fn places(bracket: &Bracket) -> String {
    let place = |row: &Standing| row.place.map_or("-".into(), |place| place.to_string());
    bracket.standings().iter().map(place).collect::<Vec<_>>().join(" ")
}
