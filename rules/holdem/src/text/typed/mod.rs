//! Reads hands as people type or dictate them. The stages are:
//!
//! 1. `scan` cuts a line into words and punctuation.
//! 2. `token` turns the words into tokens, using the phrases in `lexicon`.
//! 3. `parse` reads the tokens into a [`ParsedHand`].
//! 4. `seating` builds the table, and `guess` plays the hand and fills in what was left out.
//!
//! An unknown word is refused, so that no action is ever silently skipped.

mod guess;
mod lexicon;
mod names;
mod parse;
mod parsed;
mod scan;
mod seating;
mod spoken;
mod token;
mod write;

use self::lexicon::Keyword;
use self::parsed::ParsedHand;
use self::token::Token;
pub use self::write::write;
use super::draft::amounts;
use super::{Reading, check_hand_count, fixed_point, normalise};
use crate::{Error, Hand, MAX_ACTIONS, Result};

/// The longest line that is read, in bytes. No real line of a hand comes near this length.
const MAX_LINE_BYTES: usize = 10_000;

pub(super) fn read(text: &str) -> Result<Vec<Reading>> {
    let lines: Vec<&str> = text.lines().collect();
    let starts = hand_starts(&lines)?;
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    let mut readings = Vec::new();
    for (start, end) in starts.iter().copied().zip(ends) {
        let mut parsed = ParsedHand::default();
        (start..end).try_for_each(|index| parse::line(&mut parsed, index + 1, lines[index]))?;
        if parsed.line > 0 {
            readings.push(guess::play(&parsed)?);
        }
    }
    Ok(readings)
}

/// The index of the line on which each hand starts. A new hand starts with a paragraph that gives
/// the blinds again after there has been play.
fn hand_starts(lines: &[&str]) -> Result<Vec<usize>> {
    let mut starts = vec![0];
    let mut paragraph = 0;
    let mut has_stakes = false;
    let mut has_play = false;
    for (index, line) in lines.iter().enumerate() {
        let tokens = token::read(line, &[]).map_err(|error| error.at(index + 1))?;
        let has = |is: fn(&Token<'_>) -> bool| tokens.iter().any(|it| is(&it.token));
        let is_stakes = |it: &[token::Lexeme<'_>]| {
            matches!((&it[0].token, &it[1].token), (Token::Amount(_), Token::Slash))
        };
        // Two amounts with a slash are a fraction when they follow a verb, as in "bets 1/2 pot".
        let is_fraction = |at: usize| {
            let mut before = tokens[..at].iter().map(|it| &it.token);
            let last =
                before.rfind(|it| !matches!(it, Token::Keyword(Keyword::Filler | Keyword::To)));
            matches!(last, Some(Token::Keyword(Keyword::Bet | Keyword::Raise)))
        };
        if tokens.windows(2).enumerate().any(|(at, it)| is_stakes(it) && !is_fraction(at)) {
            if has_stakes && has_play {
                starts.push(paragraph);
                check_hand_count(starts.len())?;
                has_play = false;
            }
            has_stakes = true;
        }
        let is_play =
            has(|token| matches!(token, Token::Keyword(keyword) if Keyword::is_play(*keyword)));
        has_play |= is_play;
        if is_play || line.trim().is_empty() {
            paragraph = index + 1;
        }
    }
    Ok(starts)
}

/// Adds one typed line, such as "button raises to 15" or "flop Ks 7d 2c", to a copy of `hand` as a
/// single step. The unit gains decimal places if an amount needs them.
pub fn add_line(hand: &Hand, text: &str) -> Result<Reading> {
    let mut parsed = ParsedHand::continuing(hand.table());
    for (number, line) in (1..).zip(normalise(text).lines()) {
        parse::line(&mut parsed, number, line)?;
    }
    let mut statements = seating::statements(&parsed, hand.table())?;
    if statements.is_empty() {
        return Err(Error::unreadable("There is no action or card in this line").at(1));
    }
    let decimals =
        amounts(&mut statements).iter().map(|it| fixed_point::decimal_places(**it)).max();
    let hand = hand.with_decimals(decimals.unwrap_or_default())?;
    let step = fixed_point::unit_size(hand.table().unit.decimals);
    amounts(&mut statements).into_iter().for_each(|amount| *amount /= step);

    let mut reading = Reading { hand: hand.clone(), warnings: parsed.warnings };
    for (line, statement) in &statements {
        reading.apply_statement(*line, statement)?;
    }
    reading.check_winners(&statements)?;
    reading.hand.join_from(hand.turns().len());
    Ok(reading)
}

/// Recognises a line that has already been added, as when a request is retried. If the first
/// `after` actions of `hand` are followed by everything that `text` would add, returns the hand as
/// it was just after that line.
pub fn find_line(hand: &Hand, after: usize, text: &str) -> Option<Reading> {
    let reading = add_line(&hand.truncated(after)?, text).ok()?;
    (hand.truncated(reading.hand.turns().len())? == reading.hand).then_some(reading)
}

/// The most statements in one typed hand. This is far more than a hand's actions could need.
const MAX_STATEMENTS: usize = 4 * MAX_ACTIONS;
