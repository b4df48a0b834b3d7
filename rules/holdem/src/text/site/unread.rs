//! Recognises the hand histories of the sites that can't be read, in order to name them.

use crate::Error;
use crate::error::quote;

/// How the first line of a site's hand starts, something else that it holds, and the site's name.
const SITES: &[(&str, &str, &str)] = &[
    ("Winamax Poker", "HandId", "Winamax"),
    ("*****", "888", "888poker"),
    ("*****", "Pacific", "888poker"),
    ("#Game No", ":", "888poker"),
    ("*****", "Hand History for Game", "partypoker"),
    ("*****", "Hand History For Game", "partypoker"),
    ("*****", "History for hand", "Ongame"),
    ("*****", "Betfair", "Betfair"),
    ("Full Tilt Poker", "Game #", "Full Tilt"),
    ("Game Hand #", " - ", "the Winning Poker Network (ACR)"),
    ("Hand #", " - Holdem", "the Winning Poker Network (ACR)"),
    ("Game started at", ":", "the Winning Poker Network (ACR)"),
    ("GAME #", "Hold'em", "iPoker"),
    ("<session", "sessioncode", "iPoker"),
    ("<?xml", "sessioncode", "iPoker"),
    ("Ignition Hand", "#", "Ignition"),
    ("Bovada Hand", "#", "Bovada"),
    ("<game", "gamecode", "iPoker"),
    ("Stage #", "Holdem", "Absolute Poker"),
    ("Run It Once Poker", "#", "Run It Once"),
    ("PokerStars Tournament #", ",", "PokerStars' summary of a tournament"),
];

/// The refusal for a hand that starts with this line, if the line is the header of another site.
pub(super) fn refusal(line: &str) -> Option<Error> {
    let listed = SITES.iter().find(|it| line.starts_with(it.0) && line.contains(it.1));
    let site = listed.map(|it| it.2.to_owned()).or_else(|| by_its_header(line))?;
    Some(Error::unreadable(format!(
        "This is from {site}, which can't be read. The formats that can are those of PokerStars in \
         English, GGPoker and PokerNow, Open Hand History, and PHH"
    )))
}

/// Many sites start a hand with their name, "Hand #" and a long number.
fn by_its_header(line: &str) -> Option<String> {
    let (before, after) = line.split_once(['#', '№', '°']).or_else(|| line.split_once(" Nr. "))?;
    let digits = after.chars().take(24).filter(char::is_ascii_digit).count();
    if before.len() > 40 || digits < 8 || !after.trim_start().starts_with(char::is_alphanumeric) {
        return None;
    }
    if before.contains("PokerStars") {
        return Some("PokerStars in another language".to_owned());
    }
    let name = before.strip_suffix(" Hand ").or_else(|| before.strip_suffix(" Game "))?;
    (!name.contains([':', '"'])).then(|| quote(name))
}
