//! Reads and writes hand histories: PHH, the formats of poker sites, and the plain text that people
//! type. Reading a hand that this module wrote gives the same hand, except that PokerStars text and
//! Open Hand History move shows and mucks to the end.

mod fixed_point;
mod outcome;
mod phh;
mod site;
mod typed;

pub use self::phh::write as phh;
pub use self::site::ohh::write as open_hand_history;
pub use self::site::stars::write as pokerstars;
pub use self::typed::{add_line, find_line, write as plain};
use crate::{Error, ErrorKind, Hand, MAX_HANDS, Result};

/// The hands of a text. There is always at least one.
#[derive(Clone, Debug)]
pub struct Import {
    pub hands: Vec<Reading>,
    /// Why each of the text's other hands could not be read.
    pub left_out: Vec<Error>,
}

/// A hand that was read from a text, with any warnings about the text.
#[derive(Clone, Debug)]
pub struct Reading {
    pub hand: Hand,
    pub warnings: Vec<Warning>,
    /// The site's name and its number for the hand, if the text has them.
    pub number: Option<String>,
}

/// A guess that the reader made, or a statement in the text that doesn't match the hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The line number, counting from 1.
    pub line: usize,
    pub message: String,
}

impl Reading {
    fn new(hand: Hand) -> Self {
        Self { hand, warnings: Vec::new(), number: None }
    }

    fn warn(&mut self, line: usize, message: String) {
        self.warnings.push(Warning { line, message });
    }
}

/// Detects the format of a text and reads every hand in it. If none can be read, the error is that
/// of the first. An error gives the line that it is about, unless the text has too many hands.
pub fn read(text: &str) -> Result<Import> {
    read_as(text, None)
}

/// Like [`read`], and makes the player of this name the hero of each hand that has none.
pub fn read_as(text: &str, hero: Option<&str>) -> Result<Import> {
    let text = normalise(text);
    // A web page turns spaces into no-break ones. In typed text those can group an amount's digits.
    let spaced = text.replace('\u{A0}', " ");
    let results = if site::ohh::recognises(&spaced) {
        site::ohh::read(&spaced)?
    } else if site::pokernow::recognises(&spaced) {
        site::pokernow::read(&spaced, hero)?
    } else if phh::recognises(&spaced) {
        phh::read(&text)?
    } else if site::stars::recognises(&spaced) {
        site::stars::read(&spaced)?
    } else {
        typed::read(&text)?
    };
    let mut import = Import { hands: Vec::new(), left_out: Vec::new() };
    for result in results {
        match result.and_then(|reading| with_hero(reading, hero)) {
            Ok(reading) => import.hands.push(reading),
            Err(error) => import.left_out.push(error),
        }
    }
    if import.hands.is_empty() {
        let empty = || Error::unreadable("There is no hand in this text").at(1);
        return Err(import.left_out.into_iter().next().unwrap_or_else(empty));
    }
    Ok(import)
}

fn with_hero(reading: Reading, name: Option<&str>) -> Result<Reading> {
    let Some(name) = name.filter(|_| reading.hand.table().hero.is_none()) else {
        return Ok(reading);
    };
    let mut table = reading.hand.table().clone();
    table.hero = table.seats.iter().position(|seat| seat.name.as_deref() == Some(name));
    Ok(Reading { hand: reading.hand.with_table(table)?, ..reading })
}

/// Removes a byte order mark, changes every line ending to LF, and blanks the lines of a Markdown
/// fence, which is how people post a hand in a chat.
fn normalise(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let is_fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|it| it.chars().all(|c| c.is_ascii_lowercase()))
    };
    let lines = text.split(['\n', '\r']).map(|line| if is_fence(line) { "" } else { line });
    Vec::from_iter(lines).join("\n")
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

/// Finds the line number of a byte offset. The index of line ends is built on first use, because
/// most texts never need it.
struct LineIndex<'a> {
    text: &'a str,
    ends: std::cell::OnceCell<Vec<usize>>,
}

impl<'a> LineIndex<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, ends: Default::default() }
    }

    fn at(&self, offset: usize) -> usize {
        let ends = self.ends.get_or_init(|| self.text.match_indices('\n').map(|it| it.0).collect());
        ends.partition_point(|&end| end < offset) + 1
    }

    /// The line on which a slice of the text starts.
    fn of(&self, slice: &str) -> usize {
        self.at(slice.as_ptr().addr() - self.text.as_ptr().addr())
    }
}
