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

use self::lexicon::Key;
use self::parsed::Notes;
use self::token::Token;
pub use self::write::write;
use super::draft::amounts;
use super::{Reading, check_count, fixed_point, tidy};
use crate::{Error, Hand, MAX_ACTIONS, Result};

/// The longest line that is read, in bytes. No real line of a hand comes near this length.
const LONGEST_LINE: usize = 10_000;

pub(super) fn read(text: &str) -> Result<Vec<Reading>> {
    let lines: Vec<&str> = text.lines().collect();
    let starts = starts(&lines)?;
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    let mut readings = Vec::new();
    for (start, end) in starts.iter().copied().zip(ends) {
        let mut notes = Notes::default();
        (start..end).try_for_each(|index| parse::line(&mut notes, index + 1, lines[index]))?;
        if notes.line > 0 {
            readings.push(guess::play(&notes)?);
        }
    }
    Ok(readings)
}

/// The index of the line on which each hand starts. A new hand starts with a paragraph that gives
/// the blinds again after there has been play.
fn starts(lines: &[&str]) -> Result<Vec<usize>> {
    let (mut starts, mut paragraph, mut has_stakes, mut has_play) = (vec![0], 0, false, false);
    for (index, line) in lines.iter().enumerate() {
        let tokens = token::read(line, &[]).map_err(|error| error.at(index + 1))?;
        let has = |is: fn(&Token<'_>) -> bool| tokens.iter().any(|it| is(&it.token));
        let is_stakes = |it: &[token::Lexeme<'_>]| {
            matches!((&it[0].token, &it[1].token), (Token::Amount(_), Token::Slash))
        };
        // Two amounts with a slash are a fraction when they follow a verb, as in "bets 1/2 pot".
        let is_fraction = |at: usize| {
            let mut before = tokens[..at].iter().map(|it| &it.token);
            let last = before.rfind(|it| !matches!(it, Token::Key(Key::Filler | Key::To)));
            matches!(last, Some(Token::Key(Key::Bet | Key::Raise)))
        };
        if tokens.windows(2).enumerate().any(|(at, it)| is_stakes(it) && !is_fraction(at)) {
            if has_stakes && has_play {
                starts.push(paragraph);
                check_count(starts.len())?;
                has_play = false;
            }
            has_stakes = true;
        }
        let is_play = has(|token| matches!(token, Token::Key(key) if Key::is_play(*key)));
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
    let mut notes = Notes::continuing(hand.table());
    for (number, line) in (1..).zip(tidy(text).lines()) {
        parse::line(&mut notes, number, line)?;
    }
    let mut cues = seating::cues(&notes, hand.table())?;
    if cues.is_empty() {
        return Err(Error::unreadable("There is no action or card in this line").at(1));
    }
    let decimals = amounts(&mut cues).iter().map(|it| fixed_point::places(**it)).max();
    let hand = hand.with_decimals(decimals.unwrap_or_default())?;
    let step = fixed_point::step(hand.table().unit.decimals);
    amounts(&mut cues).into_iter().for_each(|amount| *amount /= step);

    let mut reading = Reading { hand: hand.clone(), warnings: notes.warnings };
    for (line, cue) in &cues {
        reading.follow(*line, cue)?;
    }
    reading.check_winners(&cues)?;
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
const MOST_NOTES: usize = 4 * MAX_ACTIONS;
