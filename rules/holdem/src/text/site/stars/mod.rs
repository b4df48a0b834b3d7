//! Hand histories in PokerStars' English text, which GGPoker and many converters write too.

mod header;
mod line;
mod write;

pub use self::write::write;
use super::{Record, unread};
use crate::Result;
use crate::text::{Reading, check_hand_count};

/// A line with its number.
type Line<'a> = (usize, &'a str);

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // Files that have been joined keep their byte order marks.
    (1..).zip(text.lines().map(|it| it.trim_start_matches('\u{FEFF}').trim()))
}

fn starts_hand(line: &str) -> bool {
    header::number(line).is_some() || unread::refusal(line).is_some()
}

/// Whether the text has a hand from any site that writes text, even one that can't be read.
pub(in crate::text) fn recognises(text: &str) -> bool {
    lines(text).any(|it| starts_hand(it.1))
}

pub(in crate::text) fn read(text: &str) -> Result<Vec<Result<Reading>>> {
    let lines: Vec<Line<'_>> = lines(text).collect();
    let starts: Vec<usize> = (0..lines.len()).filter(|&it| starts_hand(lines[it].1)).collect();
    if !starts.iter().any(|&it| header::number(lines[it].1).is_some()) {
        return Ok(starts.iter().take(1).map(|&it| read_hand(&lines[it..])).collect());
    }
    check_hand_count(starts.len())?;
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    Ok(starts.iter().zip(ends).map(|(&start, end)| read_hand(&lines[start..end])).collect())
}

fn read_hand(lines: &[Line<'_>]) -> Result<Reading> {
    let (first, text) = lines[0];
    let number = header::number(text);
    if let Some(refusal) = unread::refusal(text).filter(|_| number.is_none()) {
        return Err(refusal.at(first));
    }
    let mut record = Record { line: first, number, ..Record::default() };
    let cap = header::read(&mut record, text).map_err(|error| error.at(first))?;
    let mut reader = line::Reader::new(record);
    for &(number, text) in &lines[1..] {
        reader.read(number, text).map_err(|error| error.at(number))?;
    }
    let mut record = reader.finish();
    for player in &mut record.players {
        player.stack = player.stack.min(cap.unwrap_or(player.stack));
    }
    record.play()
}
