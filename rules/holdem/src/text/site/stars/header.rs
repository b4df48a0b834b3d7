//! The first line of a hand, which has its number, the game and the stakes.

use crate::error::quote;
use crate::text::site::{Record, amount};
use crate::text::{fixed_point, other_variant};
use crate::{Amount, Result};

/// The site and its number for the hand, if this line is a header.
pub(super) fn number(line: &str) -> Option<String> {
    let (kind, rest) = line.split_once('#')?;
    let site = match kind {
        "Poker Hand " | "GGPoker Hand " => "GGPoker",
        _ if kind.contains(':') || !kind.starts_with("PokerStars ") => return None,
        _ if kind.ends_with("Hand ") || kind.ends_with("Game ") => "PokerStars",
        _ => return None,
    };
    Some(format!("{site} {}", rest.split([':', ' ']).next()?))
}

/// Checks that the game is No-Limit Hold'em, and reads the stakes. Returns the most that a player
/// can lose, if the game has such a cap.
pub(super) fn read(record: &mut Record, header: &str) -> Result<Option<Amount>> {
    let about = header.split_once(':').map_or("", |it| it.1);
    let plain = about.to_lowercase().replace(['\'', '’'], "").replace('-', " ");
    let is_holdem = ["holdem no limit", "no limit holdem"].iter().any(|it| plain.contains(it));
    if !is_holdem || plain.contains("6+ ") {
        return Err(other_variant(&quote(game(about))));
    }
    let words: Vec<&str> = about.split([' ', '(', ')']).collect();
    let stakes = |word: &&str| {
        let (small, rest) = word.split_once('/')?;
        let blinds = (amount(small).ok()?, amount(rest.split('/').next()?).ok()?);
        // A date starts with its year, which is larger than its month.
        (blinds.0 <= blinds.1).then(|| (blinds, fixed_point::strip_currency_sign(small).1))
    };
    let found =
        words.iter().take_while(|it| !it.contains(':') || it.contains('#')).find_map(stakes);
    (record.stakes, record.sign) = (found.map(|it| it.0), found.and_then(|it| it.1));
    let cap = words.windows(2).find(|it| it[1] == "Cap" && record.sign.is_some());
    Ok(cap.and_then(|it| amount(it[0]).ok()))
}

/// The name of the game, without the tournament, the buy-in or the stakes.
fn game(about: &str) -> &str {
    let about = about.split(" - ").next().unwrap_or_default();
    let (outside, inside) = about.split_once(" (").unwrap_or((about, ""));
    // A mixed game names the hand's own game in brackets.
    if inside.starts_with(char::is_alphabetic) {
        return inside.split([',', '(', ')']).next().unwrap_or_default().trim();
    }
    let game = outside.rsplit(", ").next().unwrap_or_default().trim();
    let mut words = game.rmatch_indices(' ').map(|(at, _)| game.split_at(at));
    let is_buy_in = |before: &str| {
        let last = before.rsplit(' ').next().unwrap_or_default();
        let is_code = last.len() == 3 && last.chars().all(|c| c.is_ascii_uppercase());
        about.contains("Tournament #") && (is_code || last.contains(|c: char| c.is_ascii_digit()))
    };
    words.find(|it| is_buy_in(it.0)).map_or(game, |it| it.1.trim())
}
