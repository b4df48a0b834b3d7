//! Reads how a match ended from its winner and its `scores_csv`.
//!
//! In Podium the score decides who won, so a score that disagrees with the recorded winner has to be
//! changed. Its sides are swapped if the loser leads, and it is left out if it is level. A missing
//! score stays missing.

use podium_bracket::{Forfeit, MAX_BEST_OF, Play, Score, Side, Tally};

use super::Error;
use super::export::Match;

type Set = [i32; 2];

/// Returns the match's result, without any times. A match with no `winner` is a draw, unless it was
/// forfeited.
pub fn read(source: &Match, winner: Option<Side>) -> Result<Play, Error> {
    let sets = sets(source)?;
    let negative = Forfeit::of(|side| sets.iter().any(|set| set[side as usize] < 0));
    if negative.is_some() || source.forfeited == Some(true) {
        let forfeit = match winner {
            Some(winner) => Forfeit::of(|side| side != winner),
            None => negative.or(Some(Forfeit::Both)),
        };
        return Ok(Play { forfeit, ..Play::default() });
    }
    // Challonge leaves unplayed sets at 0–0, so 0–0 counts as a score only in a draw.
    let has_sets = !sets.is_empty();
    let sets = sets.into_iter().filter(|&set| set != [0, 0]);
    let games: Vec<_> = sets.map(|[home, away]| score(home as u32, away as u32)).collect();
    let is_scored = !games.is_empty() || winner.is_none() && has_sets;
    let tally = is_scored.then(|| tally(games)).and_then(|it| match (winner, it.score.leader()) {
        (winner, leader) if winner == leader => Some(it),
        (Some(_), Some(_)) => Some(it.with_sides_swapped()),
        _ => None,
    });
    Ok(Play { winner: winner.filter(|_| tally.is_none()), tally, ..Play::default() })
}

fn sets(source: &Match) -> Result<Vec<Set>, Error> {
    let sets = source.scores_csv.iter().flat_map(|csv| csv.split(','));
    let sets = sets.map(str::trim).filter(|set| !matches!(*set, "" | "-"));
    if sets.clone().nth(MAX_BEST_OF as usize).is_some() {
        return Err(Error::TooLarge(format!(
            "There are more than {MAX_BEST_OF} sets in {source}."
        )));
    }
    let refusal = |text| {
        Error::Unreadable(format!(
            "The score \"{text:.40}\" of {source} is not two whole numbers up to {}.",
            i32::MAX
        ))
    };
    sets.map(|text| set(text).ok_or_else(|| refusal(text))).collect()
}

/// Parses the score of one set, such as `3-1`, `-1-0` or `0--1`.
fn set(text: &str) -> Option<Set> {
    let (dash, _) = text.match_indices('-').find(|&(at, _)| at > 0)?;
    let number = |text: &str| if text.is_empty() { Some(0) } else { text.trim().parse().ok() };
    Some([number(&text[..dash])?, number(&text[dash + 1..])?])
}

/// Makes a tally from a match's games. In a series every game needs a winner, so level games are
/// left out.
fn tally(mut games: Vec<Score>) -> Tally {
    if let [only] = games[..] {
        return only.into();
    }
    games.retain(|game| game.leader().is_some());
    let won = |side| games.iter().filter(|game| game.leader() == Some(side)).count() as u32;
    Tally { score: score(won(Side::Home), won(Side::Away)), games, tie_winner: None }
}

pub fn score(home: u32, away: u32) -> Score {
    Score { home, away, overtimes: 0 }
}
