//! Tests of the engine, the text formats and replays, through the crate's public API.

#![allow(clippy::unwrap_used)]

mod betting;
mod entering;
mod equity;
mod phh;
mod phrasing;
mod posts;
mod pots;
mod properties;
mod random;
mod replay;
mod sites;
mod stars;
mod typed;

use podium_holdem::text::{self, Reading};
use podium_holdem::{Amount, Error, Hand, Next};

/// A hand from the button with A♠ K♥, which ends with a pot of 83.
pub const SAMPLE: &str = "Blinds 1/2
Hero: BTN with As Kh
UTG folds. MP raises to 6. CO folds. Hero raises to 18. SB folds. BB folds. MP calls 12.
Flop: Ks 7d 2c. MP checks, Hero bets 22, MP calls.
Turn: 5h. MP checks, Hero bets 55, MP folds.";

pub fn reading(text: &str) -> Reading {
    let mut readings = text::read(text).unwrap_or_else(|error| panic!("{error}\n{text}")).hands;
    assert_eq!(readings.len(), 1, "{text}");
    readings.remove(0)
}

pub fn hand(text: &str) -> Hand {
    reading(text).hand
}

pub fn refusal(text: &str) -> Error {
    text::read(text).map(drop).expect_err(text)
}

pub fn warnings(text: &str) -> Vec<String> {
    reading(text).warnings.iter().map(|it| format!("{}: {}", it.line, it.message)).collect()
}

/// The amount that the next player must call, and the least and most that they may raise to.
pub fn limits(text: &str) -> (Amount, Option<(Amount, Amount)>) {
    match hand(text).next() {
        Next::Act(decision) => (decision.to_call, decision.raise_to),
        other => panic!("nobody is to act, but {other:?}"),
    }
}

/// Who had each decision, by position.
pub fn order(text: &str) -> String {
    let hand = hand(text);
    let seats = hand.turns().iter().filter_map(|turn| turn.decision);
    seats.map(|it| hand.table().seats[it.seat].position.label()).collect::<Vec<_>>().join(" ")
}

pub fn pots(text: &str) -> Vec<(Amount, Vec<usize>)> {
    hand(text).pots().into_iter().map(|pot| (pot.amount, pot.eligible)).collect()
}

pub fn stacks(text: &str) -> Vec<Amount> {
    hand(text).finishing_stacks().unwrap_or_else(|| panic!("no result:\n{text}"))
}
