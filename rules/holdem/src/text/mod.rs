//! Reads and writes hand histories in three formats: PHH, PokerStars text, and the plain text that
//! people type. Reading a hand that this module wrote gives the same hand, except that PokerStars
//! text moves shows and mucks to the end.

mod draft;
mod fixed_point;
mod implied;
mod phh;
mod stars;
mod typed;

use std::borrow::Cow;

pub use self::phh::write as phh;
pub use self::stars::write as pokerstars;
pub use self::typed::{add_line, find_line, write as plain};
use crate::{Error, ErrorKind, Hand, MAX_HANDS, Result};

/// A hand that was read from a text, with any warnings about the text.
#[derive(Clone, Debug)]
pub struct Reading {
    pub hand: Hand,
    pub warnings: Vec<Warning>,
}

/// A guess that the reader made, or a statement in the text that doesn't match the hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The line number, counting from 1.
    pub line: usize,
    pub message: String,
}

/// Detects the format of a text and reads every hand in it. An error gives the line that it is
/// about, unless the text has too many hands.
pub fn read(text: &str) -> Result<Vec<Reading>> {
    let text = normalise(text);
    let readings = if phh::recognises(&text) {
        phh::read(&text)?
    } else if stars::recognises(&text) {
        stars::read(&text)?
    } else {
        typed::read(&text)?
    };
    if readings.is_empty() {
        return Err(Error::unreadable("There is no hand in this text").at(1));
    }
    Ok(readings)
}

/// Removes a byte order mark, and changes every line ending to LF.
fn normalise(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{FEFF}');
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    }
}

fn check_hand_count(hands: usize) -> Result<()> {
    if hands > MAX_HANDS {
        return Err(Error::new(
            ErrorKind::Limit,
            format!("A text holds at most {MAX_HANDS} hands"),
        ));
    }
    Ok(())
}

fn other_variant(name: &str) -> Error {
    Error::unreadable(format!("This hand is {name}, and only No-Limit Hold'em can be read"))
}
