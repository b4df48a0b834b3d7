#![allow(clippy::unwrap_used)]

mod amendments;
mod corrections;
mod forfeits;
mod layout;
mod places;
mod predictions;
mod round_robin;
mod sequences;
mod series;
mod stages;
mod storage;
mod swiss;
mod tie_breakers;

use chrono::{DateTime, Utc};
use podium_bracket::Downstream::*;
use podium_bracket::*;

const SINGLE: Format = Format::Single { third_place: false };
const WITH_THIRD: Format = Format::Single { third_place: true };
const DOUBLE: Format = Format::Double { reset: true };
const LEAGUE: Format = groups(1);
const NOW: DateTime<Utc> = DateTime::UNIX_EPOCH;

const fn groups(groups: u32) -> Format {
    Format::RoundRobin { groups, meetings: 1 }
}

fn swiss(rounds: u32) -> Format {
    Format::Swiss(Swiss { rounds: Some(rounds), ..Swiss::default() })
}

fn cup(plan: impl Into<Plan>, teams: usize) -> Competition {
    Competition::start(vec![plan.into()], teams, NOW).unwrap()
}

/// The key of a match in the first stage.
fn key(index: usize) -> MatchKey {
    MatchKey { stage: 0, index: MatchIndex(index) }
}

fn at(cup: &Competition, section: Section, round: u32, position: u32) -> MatchKey {
    let address = Address { section, group: 1, round, position };
    cup.matches().map(|(key, _)| key).find(|&key| cup.fixture(key).address == address).unwrap()
}

fn score(home: u32, away: u32) -> Score {
    Score { home, away, overtimes: 0 }
}

fn result(home: u32, away: u32) -> Action {
    Action::Report(score(home, away).into())
}

fn win_for(side: Side) -> Action {
    if side == Side::Home { result(2, 1) } else { result(1, 2) }
}

/// The first open match between two teams, or else the last match that they played.
fn between(cup: &Competition, a: u32, b: u32) -> MatchKey {
    let has = |state: &Match, team| state.side_of(Seed(team)).is_some();
    let theirs = || cup.matches().filter(|(_, it)| has(it, a) && has(it, b));
    let found = theirs().find(|(_, it)| it.status().is_open()).or(theirs().last());
    found.unwrap_or_else(|| panic!("{a} and {b} have no match")).0
}

/// Reports a match, given each team and its score.
fn ends(cup: &mut Competition, (a, of_a): (u32, u32), (b, of_b): (u32, u32)) -> MatchKey {
    let key = between(cup, a, b);
    let is_home = cup[key].team(Side::Home) == Some(Seed(a));
    let action = if is_home { result(of_a, of_b) } else { result(of_b, of_a) };
    cup.play(key, action, Protect, NOW).unwrap();
    key
}

fn beats(cup: &mut Competition, winner: u32, loser: u32) -> MatchKey {
    ends(cup, (winner, 2), (loser, 1))
}

fn playable(cup: &Competition) -> Vec<MatchKey> {
    cup.matches().filter(|(_, it)| it.status().is_playable()).map(|(key, _)| key).collect()
}

/// Plays the matches that are ready now, the better seed winning.
fn play_round(cup: &mut Competition) {
    for key in playable(cup) {
        let [home, away] = cup[key].teams().unwrap();
        let needed = cup.brackets()[key.stage].best_of(key.index) / 2 + 1;
        let action = if home < away { result(needed, 0) } else { result(0, needed) };
        cup.play(key, action, Protect, NOW).unwrap();
    }
}

/// Plays the current stage to its end.
fn play_out(cup: &mut Competition) {
    while !playable(cup).is_empty() {
        play_round(cup);
    }
}

/// A round of the current stage as text, such as `1-8 4-? 2-.`, where `?` is a team that is not
/// known yet and `.` is a bye.
fn round(cup: &Competition, section: Section, round: u32) -> String {
    let text = |slot| match slot {
        Slot::Team(Seed(seed)) => seed.to_string(),
        Slot::Pending => "?".into(),
        Slot::Empty => ".".into(),
    };
    let is_in = |it: Address| (it.section, it.round) == (section, round);
    let matches = cup.matches_of(cup.current()).filter(|(key, _)| is_in(cup.fixture(*key).address));
    matches.map(|(_, it)| it.slots.map(text).join("-")).collect::<Vec<_>>().join(" ")
}

/// The places, best first, with `-` for one that is not decided.
fn places(cup: &Competition) -> String {
    let place = |row: &Standing| row.place.map_or("-".into(), |place| place.to_string());
    cup.standings().iter().map(place).collect::<Vec<_>>().join(" ")
}

/// The teams, best first.
fn order(cup: &Competition) -> Vec<u32> {
    cup.standings().iter().map(|row| row.team.0).collect()
}

fn row(cup: &Competition, team: u32) -> Standing {
    cup.standings().into_iter().find(|row| row.team == Seed(team)).unwrap()
}

fn stored(bracket: &Bracket) -> StoredStage {
    let matches =
        bracket.matches().map(|(index, it)| (bracket.layout()[index].line(), it.play.clone()));
    StoredStage {
        seeding: bracket.seeding().to_vec(),
        ruling: bracket.ruling().to_vec(),
        amendments: bracket.amendments().clone(),
        matches: matches.collect(),
    }
}
