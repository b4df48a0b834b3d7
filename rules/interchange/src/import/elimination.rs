//! Builds a single or double elimination stage from an export's matches.

use std::collections::HashSet;

use podium_bracket::{Address, Format, MatchIndex, Play, Section, Source, StoredFixture};

use super::entrants::Entrants;
use super::export::Tournament;
use super::parsed_match::{self, ParsedMatch, PlayedMatch};
use super::tracker::{BracketTracker, winner_first};
use super::{Error, Stage};

/// Builds a single elimination stage. Matches for fifth place and below are left out.
pub fn single(matches: Vec<ParsedMatch<'_>>, entrants: &Entrants) -> Result<Stage, Error> {
    let (for_places, winners): (Vec<_>, Vec<_>) =
        matches.into_iter().filter_map(ParsedMatch::played).partition(|it| it.round == 0);
    if let Some(PlayedMatch { source, .. }) = winners.iter().find(|it| it.round < 0) {
        return Err(Error::inconsistent(format!("{source} is on a losers' side that isn't there")));
    }
    let mut tracker = BracketTracker::new(entrants);
    let rounds = tracker.add_side(Section::Winners, winners)?;
    let lost_semi_final = |team| tracker.lost_in(team, rounds - 1);
    let third = for_places.iter().position(|it| it.teams.into_iter().all(lost_semi_final));
    let format = Format::Single { third_place: third.is_some() };
    if let Some(played) = third.and_then(|at| for_places.into_iter().nth(at)) {
        winner_first(&played)?;
        tracker.matches.push(played.record(Section::ThirdPlace, 1, 1));
    }
    Ok((format.into(), tracker.finish()?))
}

pub fn double(
    matches: Vec<ParsedMatch<'_>>,
    entrants: &Entrants,
    tournament: &Tournament,
) -> Result<Stage, Error> {
    let unplayed = matches.iter().find(|it| it.round > 0 && !it.source.is_complete());
    let unplayed =
        unplayed.filter(|_| !tournament.is_closed()).map(|it| parsed_match::unplayed(it.source));
    let played = matches.into_iter().filter_map(ParsedMatch::played).filter(|it| it.round != 0);
    let (losers, mut winners): (Vec<_>, Vec<_>) = played.partition(|it| it.round < 0);
    let modifier = tournament.grand_finals_modifier.as_deref().unwrap_or_default();
    let finals = if modifier == "skip" { Vec::new() } else { take_finals(&mut winners)? };

    let mut tracker = BracketTracker::new(entrants);
    let rounds = tracker.add_side(Section::Winners, winners)?;
    tracker.add_side(Section::Losers, losers)?;
    let [unbeaten, challenger] = tracker.finalists(rounds)?;
    let mut finals = finals.into_iter();
    let Some(first) = finals.next() else {
        tracker.add_forfeit(Section::GrandFinal, 1, [unbeaten, challenger]);
        return Ok((Format::Double { reset: false }.into(), tracker.finish()?));
    };
    let needs_reset = winner_first(&first)?[0] == challenger;
    for (round, played) in (1..).zip([first].into_iter().chain(finals)) {
        let is_theirs = winner_first(&played)?.iter().all(|it| [unbeaten, challenger].contains(it));
        if !is_theirs || round > 1 + u32::from(needs_reset) {
            let problem = format!("{} is not the grand final that was due", played.source);
            return Err(Error::inconsistent(problem));
        }
        tracker.matches.push(played.record(Section::GrandFinal, 1, round));
    }
    let was_reset = tracker.matches.last().is_some_and(|it| it.round == 2);
    if let Some(error) = unplayed.filter(|_| needs_reset && !was_reset) {
        return Err(error);
    }
    let mut stored = tracker.finish()?;
    let has_unneeded_reset = !needs_reset && modifier.is_empty();
    if has_unneeded_reset {
        let first = MatchIndex(stored.matches.len() - 1);
        let address = Address { section: Section::GrandFinal, group: 1, round: 2, position: 1 };
        let sources = [Source::Loser(first), Source::Winner(first)];
        stored.matches.push((StoredFixture { address, sources }, Play::default()));
    }
    Ok((Format::Double { reset: was_reset || has_unneeded_reset }.into(), stored))
}

/// Removes the grand finals from `winners` and returns them. An export numbers grand finals as
/// further winners' rounds. They are the last round, and also the round before it if a team that
/// has already lost plays there.
fn take_finals<'a>(winners: &mut Vec<PlayedMatch<'a>>) -> Result<Vec<PlayedMatch<'a>>, Error> {
    winners.sort_by_key(|it| it.round);
    let last = winners.last().map_or(0, |it| it.round);
    let mut beaten = HashSet::new();
    for (at, played) in winners.iter().enumerate() {
        let is_back = played.round == last - 1 && played.teams.iter().any(|it| beaten.contains(it));
        if played.round == last || is_back {
            return Ok(winners.split_off(at));
        }
        beaten.insert(winner_first(played)?[1]);
    }
    Ok(Vec::new())
}
