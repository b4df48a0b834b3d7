//! Hand histories: PHH, PokerStars text, and what people type. Reading what was written gives the
//! same hand.

mod draft;
mod figure;
mod implied;
mod phh;
mod stars;
mod typed;

use std::borrow::Cow;

pub use self::phh::write as phh;
pub use self::stars::write as pokerstars;
pub use self::typed::{add_line, find_line, write as plain};
use crate::{Error, Fault, Hand, MAX_HANDS, Result};

#[derive(Clone, Debug)]
pub struct Reading {
    pub hand: Hand,
    pub warnings: Vec<Warning>,
}

/// A guess that was made, or something stated that doesn't add up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// From 1.
    pub line: usize,
    pub message: String,
}

/// Reads every hand in a text, whose format it recognises. A refusal has its line.
pub fn read(text: &str) -> Result<Vec<Reading>> {
    let text = tidy(text);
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

/// Without a byte order mark, and with every line ending in LF.
fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{FEFF}');
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    }
}

fn check_count(hands: usize) -> Result<()> {
    if hands > MAX_HANDS {
        return Err(Error::new(Fault::Limit, format!("A text holds at most {MAX_HANDS} hands")));
    }
    Ok(())
}

fn other_variant(name: &str) -> Error {
    Error::unreadable(format!("This hand is {name}, and only No-Limit Hold'em can be read"))
}
