//! Reads hands as people type or dictate them, in three stages:
//!
//! 1. `words` cuts the text into words, and says what a phrase, an amount or a card means.
//! 2. `clauses` reads the words into a [`story::Story`], which is what the text says and no more.
//! 3. `play` tries each way of filling in what the story leaves out, and keeps the legal ones.
//!
//! A text is refused if its best readings disagree about the money. So is one with words that might
//! be an action, unless the hand plays the same without them.

mod clauses;
mod play;
mod story;
mod words;
mod write;

use std::ops::Range;

pub use self::write::write;
use super::{LineIndex, Reading, check_hand_count, normalise};
use crate::{Error, Hand, Result};

/// The longest text of one hand, in bytes. The longest that [`write`] makes is far shorter.
const MAX_HAND_BYTES: usize = 30_000;

/// A range of bytes in the text.
type Span = Range<usize>;

/// The text that is being read.
struct Source<'a> {
    text: &'a str,
    lines: LineIndex<'a>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, lines: LineIndex::new(text) }
    }

    fn line(&self, span: &Span) -> usize {
        self.lines.at(span.start)
    }

    /// Makes an error mark these words, unless it marks some already.
    fn mark(&self, error: Error, span: &Span) -> Error {
        if error.line.is_some() {
            return error;
        }
        let before = self.text[..span.start].rsplit('\n').next().unwrap_or_default();
        let marked = self.text[span.clone()].lines().next().unwrap_or_default();
        let start = before.chars().count();
        Error { columns: Some(start..start + marked.chars().count()), ..error.at(self.line(span)) }
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Result<Reading>>> {
    let source = Source::new(text);
    let budget = play::Budget::default();
    let mut readings = Vec::new();
    for span in hand_spans(text)? {
        let story =
            words::cut(&source, span).and_then(|words| clauses::read(&source, &words, None));
        if !story.as_ref().is_ok_and(story::Story::is_blank) {
            readings.push(story.and_then(|story| play::whole(&source, &story, &budget)));
        }
    }
    Ok(readings)
}

/// The part of the text that each hand takes. A new hand starts with a paragraph that gives the
/// blinds again after there has been play.
fn hand_spans(text: &str) -> Result<Vec<Span>> {
    let mut starts = vec![0];
    let (mut offset, mut paragraph) = (0, 0);
    let (mut has_stakes, mut has_play) = (false, false);
    for line in text.split_inclusive('\n') {
        offset += line.len();
        if offset - starts[starts.len() - 1] > 2 * MAX_HAND_BYTES {
            break;
        }
        let (is_stakes, is_play) = clauses::glance(&words::of_line(line.trim_end(), 0));
        if is_stakes && has_stakes && has_play {
            starts.push(paragraph);
            check_hand_count(starts.len())?;
            has_play = false;
        }
        has_stakes |= is_stakes;
        has_play |= is_play && has_stakes;
        if is_play || line.trim().is_empty() {
            paragraph = offset;
        }
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    Ok(starts.iter().zip(ends).map(|(&start, end)| start..end).collect())
}

/// Adds one typed line, such as "button raises to 15" or "flop Ks 7d 2c", to a copy of `hand` as a
/// single step. The unit gains decimal places if an amount needs them. Nothing is left out of such a
/// line or read into it, apart from suits.
pub fn add_line(hand: &Hand, text: &str) -> Result<Reading> {
    let text = normalise(text);
    let source = Source::new(&text);
    let story = clauses::read(&source, &words::cut(&source, 0..text.len())?, Some(hand))?;
    let mut reading = play::continued(&source, &story, hand)?;
    if reading.hand == *hand {
        return Err(Error::unreadable("There is no action or card in this line").at(1));
    }
    reading.hand.join_from(hand.turns().len());
    Ok(reading)
}

/// Recognises a line that has already been added, as when a request is retried. If the first
/// `after` actions of `hand` are followed by everything that `text` would add, returns the hand as
/// it was just after that line.
pub fn find_line(hand: &Hand, after: usize, text: &str) -> Option<Reading> {
    let before = hand.truncated(after)?.with_settlement(Default::default()).ok()?;
    let reading = add_line(&before, text).ok()?;
    let now = hand.truncated(reading.hand.turns().len())?;
    let is_settled = reading.hand.settlement() != before.settlement();
    let now = if is_settled { now } else { now.with_settlement(Default::default()).ok()? };
    (now == reading.hand).then_some(reading)
}
