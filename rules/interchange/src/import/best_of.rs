//! Infers the best-of length of each round from its scores, because the export doesn't state it.

use std::collections::BTreeMap;

use podium_bracket::{BestOf, MAX_BEST_OF, RoundLength, Score, Side, Tally};

use super::Stage;
use super::result::score;

/// Gives each round the shortest best-of that its longest match fits in.
pub fn fit((plan, stored): &mut Stage) {
    let tallies =
        || stored.matches.iter().filter_map(|(line, it)| Some((line, it.tally.as_ref()?)));
    let is_even = tallies().any(|(_, it)| !it.games.is_empty() && it.score.leader().is_none());
    let mut rounds = BTreeMap::new();
    for (line, tally) in tallies() {
        let section = line.address.section;
        let round = line.address.round;
        let first = RoundLength { section, round: Some(round as i32), best_of: 1 };
        let length = rounds.entry((section as usize, round)).or_insert(first);
        length.best_of = length.best_of.max(shortest(tally, is_even));
    }
    let count = |best_of: &u32| rounds.values().filter(|it| it.best_of == *best_of).count();
    let usual = (1..=MAX_BEST_OF).rev().max_by_key(count).unwrap_or(1);

    for (line, play) in &mut stored.matches {
        let length = rounds.get(&(line.address.section as usize, line.address.round));
        if let Some((tally, length)) = play.tally.as_mut().zip(length) {
            count_in_games(tally, length.best_of);
        }
    }
    let rounds = rounds.into_values().filter(|it| it.best_of != usual).collect();
    plan.best_of = BestOf { usual, rounds };
}

/// The shortest best-of that can end with this tally. `is_even` says that the stage has drawn
/// series, and so uses even lengths.
fn shortest(Tally { score, games, .. }: &Tally, is_even: bool) -> u32 {
    if games.is_empty() {
        return 1;
    }
    let to_win = 2 * score.home.max(score.away) - 1 - u32::from(is_even);
    to_win.max(games.len() as u32).clamp(if is_even { 2 } else { 3 }, MAX_BEST_OF)
}

/// In a round of series, treats a single score that is too high to be a count of games won as the
/// score of one game.
fn count_in_games(tally: &mut Tally, best_of: u32) {
    let game @ Score { home, away, .. } = tally.score;
    let is_too_high = home.max(away) > best_of / 2 + 1 || home + away > best_of;
    if best_of > 1 && tally.games.is_empty() && is_too_high {
        let won = |side| (game.leader() == Some(side)).into();
        tally.score = score(won(Side::Home), won(Side::Away));
        tally.games.extend(game.leader().map(|_| game));
    }
}
