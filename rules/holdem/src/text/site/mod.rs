//! The hand histories of poker sites. Each format is read into a [`Record`], which is then seated,
//! played and checked in one way for all of them.

mod hints;
pub(super) mod ohh;
mod play;
pub(super) mod pokernow;
mod seating;
pub(super) mod stars;
mod unread;
mod written;

pub(super) use self::play::apply_recorded_step;
use crate::card::partial_hole;
use crate::{Amount, Card, Error, Hole, Intent, MAX_ACTIONS, Result, Street};

/// One hand as a site describes it. Every amount is fixed-point.
#[derive(Clone, Default)]
struct Record {
    /// The line that the hand starts on.
    line: usize,
    number: Option<String>,
    table_name: String,
    /// The blinds of the table or the level. They count only for a blind that wasn't paid in full.
    stakes: Option<(Amount, Amount)>,
    sign: Option<char>,
    /// Everyone at the table, whether or not they were dealt in.
    players: Vec<Listed>,
    /// The button's seat number.
    button: Option<u32>,
    /// The hero's index in `players`.
    hero: Option<usize>,
    /// What the players did and what was dealt, each with its line number.
    events: Vec<(usize, Event)>,
    /// The stated pot and rake, each with its line number.
    pot: Option<(usize, Amount)>,
    rake: Option<(usize, Amount)>,
}

#[derive(Clone)]
struct Listed {
    seat_number: u32,
    name: String,
    stack: Amount,
    is_sitting_out: bool,
}

#[derive(Clone)]
enum Event {
    /// What the player with this index in `players` does.
    By(usize, Deed),
    /// A street of the board that has this index, where 0 is the first.
    Deal(usize, Street, Vec<Option<Card>>),
}

#[derive(Clone, Copy)]
enum Deed {
    Post(Forced, Amount),
    Play(Intent),
    /// A call that brings the player's bet on this street to this total.
    CallTo(Amount),
    /// A bet or a raise that adds this much to the player's bet on this street.
    Add(Amount),
    Hold(Hole),
    Collect(Amount),
    /// A payment by the site, such as for a cash-out or insurance. It is negative for a charge.
    CashOut(Amount),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Forced {
    Ante,
    SmallBlind,
    BigBlind,
    Straddle,
    /// Money that goes into the pot and doesn't count towards a call, such as a missed small blind.
    Dead,
    /// A live blind by a player who joins or comes back.
    Extra,
    /// A dead small blind and a live big one, given as one amount.
    Both,
}

impl Record {
    fn push(&mut self, line: usize, event: Event) -> Result<()> {
        if self.events.len() > 2 * MAX_ACTIONS {
            return Err(Error::too_many_actions());
        }
        self.events.push((line, event));
        Ok(())
    }

    fn seat(&mut self, player: Listed) -> Result<()> {
        self.players.push(player);
        // Those who are waiting to be dealt in may be listed too.
        match self.players.len() > 2 * crate::MAX_PLAYERS {
            true => crate::table::check_player_count(self.players.len()),
            false => Ok(()),
        }
    }

    fn deeds(&self) -> impl Iterator<Item = (usize, Deed)> {
        self.events.iter().filter_map(|(_, event)| match *event {
            Event::By(player, deed) => Some((player, deed)),
            Event::Deal(..) => None,
        })
    }
}

fn hole(cards: &[Option<Card>]) -> Result<Hole> {
    partial_hole(cards).ok_or_else(|| Error::unreadable("A player holds two cards in Hold'em"))
}

/// Reads the amount at the start of `text`, in which a comma only groups thousands.
fn amount(text: &str) -> Result<Amount> {
    let word = text.trim_start_matches('(').split([' ', ')']).next().unwrap_or_default();
    let digits = super::fixed_point::strip_currency_sign(word.trim_end_matches([',', '.'])).0;
    match digits.split_once('.') {
        Some((_, fraction)) if fraction.len() == 3 => {
            super::fixed_point::parse_plain(&digits.replace(',', ""), 0)
        }
        _ => super::fixed_point::parse_grouped(digits, 0),
    }
}

fn added_money(what: &str) -> Error {
    Error::unreadable(format!("This hand has {what}, which can't be read"))
}
