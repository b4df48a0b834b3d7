//! Everything about a hand that is settled before the first action.

use serde::{Deserialize, Serialize};

use crate::card::repeated;
use crate::error::quote;
use crate::{Amount, Card, Error, Hole, Position, Result, Unit};
use crate::{MAX_AMOUNT, MAX_DECIMALS, MAX_NAME, MAX_PLAYERS};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// The seats, from the left of the button. Heads-up, the big blind is first and the button
    /// second.
    pub seats: Vec<Seat>,
    pub min_bet: Amount,
    /// Whether a player who can't pay a whole ante can still win all of the other players' antes.
    /// An ante that one player pays for the table is always dead.
    pub dead_antes: bool,
    /// Whether a raise of any size is allowed, and reopens the betting. It is set for a hand from a
    /// site whose rule for raising over a short all-in or a straddle is not the TDA's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub any_raise: bool,
    pub hero: Option<usize>,
    pub unit: Unit,
}

/// A player at the start of the hand. `ante`, `blind` and `post` are the amounts that are due,
/// which a short stack may not cover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub position: Position,
    pub name: Option<String>,
    pub stack: Amount,
    pub ante: Amount,
    /// A blind or a straddle. The action starts on the left of the largest straddle, or of the big
    /// blind if nobody straddles.
    pub blind: Amount,
    /// A blind that a newcomer posts. It is a live bet, but doesn't change the order of play.
    pub post: Amount,
    pub cards: Hole,
}

impl Seat {
    pub(crate) fn new(position: Position, stack: Amount) -> Self {
        Self { position, name: None, stack, ante: 0, blind: 0, post: 0, cards: [None; 2] }
    }

    /// The player's name, or else their position.
    pub fn label(&self) -> &str {
        self.name.as_deref().unwrap_or(self.position.label())
    }

    pub(crate) fn has_known_card(&self) -> bool {
        self.cards != [None; 2]
    }

    /// Both cards, if both are known.
    pub(crate) fn known_cards(&self) -> Option<[Card; 2]> {
        Some([self.cards[0]?, self.cards[1]?])
    }
}

impl Table {
    /// A table under the usual rules, with no hero.
    pub(crate) fn new(seats: Vec<Seat>, min_bet: Amount, unit: Unit) -> Self {
        Self { seats, min_bet, dead_antes: false, any_raise: false, hero: None, unit }
    }

    pub fn seat_of(&self, position: Position) -> Option<usize> {
        let is_button = position == Position::Sb && self.is_heads_up();
        let position = if is_button { Position::Btn } else { position };
        self.seats.iter().position(|seat| seat.position == position)
    }

    /// The small blind, or zero if nobody posts one.
    pub fn small_blind(&self) -> Amount {
        self.seat_of(Position::Sb).map_or(0, |seat| self.seats[seat].blind)
    }

    pub fn big_blind(&self) -> Amount {
        self.seat_of(Position::Bb).map_or(0, |seat| self.seats[seat].blind)
    }

    /// Whether what this seat posts is a straddle, and not one of the two blinds.
    pub fn is_straddle(&self, seat: usize) -> bool {
        let Seat { position, blind, .. } = self.seats[seat];
        blind > 0 && position > Position::Bb && !self.is_heads_up()
    }

    /// The blinds as text, such as `$1/$2`.
    pub fn stakes(&self) -> String {
        format!("{}/{}", self.unit.show(self.small_blind()), self.unit.show(self.big_blind()))
    }

    pub(crate) fn is_heads_up(&self) -> bool {
        self.seats.len() == 2
    }

    /// Whether one player pays the ante for all.
    pub(crate) fn has_lone_ante(&self) -> bool {
        self.seats.iter().filter(|seat| seat.ante > 0).count() == 1
    }

    pub(crate) fn known_cards(&self) -> impl Iterator<Item = Card> {
        self.seats.iter().flat_map(|seat| seat.cards).flatten()
    }

    pub(crate) fn amounts_mut(&mut self) -> impl Iterator<Item = &mut Amount> {
        let seats = self.seats.iter_mut();
        seats
            .flat_map(|seat| [&mut seat.stack, &mut seat.ante, &mut seat.blind, &mut seat.post])
            .chain([&mut self.min_bet])
    }

    /// Validates the table and normalises its names and `dead_antes`, so that tables that mean the
    /// same compare as equal.
    pub(crate) fn checked(mut self) -> Result<Self> {
        self.check_positions()?;
        self.check_amounts()?;
        for seat in &mut self.seats {
            let name = seat.name.as_deref().map(str::trim);
            let is_name = |name: &&str| !name.is_empty() && *name != seat.position.label();
            seat.name = name.filter(is_name).map(str::to_owned);
        }
        self.check_names()?;
        if let Some(card) = repeated(self.known_cards()) {
            return Err(Error::invalid("players", format!("must not hold {card} twice")));
        }
        if self.hero.is_some_and(|hero| hero >= self.seats.len()) {
            return Err(Error::invalid("hero", "must be one of the players"));
        }
        let has_antes = self.seats.iter().any(|seat| seat.ante > 0);
        self.dead_antes = has_antes && (self.dead_antes || self.has_lone_ante());
        Ok(self)
    }

    fn check_positions(&self) -> Result<()> {
        check_player_count(self.seats.len())?;
        let problem = if !self.seats.is_sorted_by(|a, b| a.position < b.position) {
            "must each have a position of their own, in order"
        } else if self.seat_of(Position::Bb).is_none() {
            "must include the big blind"
        } else if self.is_heads_up() && self.seats[1].position != Position::Btn {
            "must be the big blind and the button when there are two"
        } else {
            return Ok(());
        };
        Err(Error::invalid("players", problem))
    }

    fn check_amounts(&self) -> Result<()> {
        if self.unit.decimals > MAX_DECIMALS {
            return Err(Error::invalid("decimals", format!("must be from 0 to {MAX_DECIMALS}")));
        }
        if self.unit.sign.is_some_and(|sign| !Unit::SIGNS.contains(&sign)) {
            let signs = String::from_iter(Unit::SIGNS);
            return Err(Error::invalid("currencySign", format!("must be one of {signs}")));
        }
        let within = |field, what: &str, least, amount| {
            if (least..=MAX_AMOUNT).contains(&amount) {
                return Ok(());
            }
            let least = self.unit.plain(least);
            let most = self.unit.plain(MAX_AMOUNT);
            Err(Error::invalid(field, format!("must {what} from {least} to {most}")))
        };
        within("minBet", "be", 1, self.min_bet)?;
        for seat in &self.seats {
            within("players", "have stacks", 1, seat.stack)?;
            if seat.blind > 0 && seat.post > 0 {
                return Err(Error::invalid("players", "must each post one blind at most"));
            }
            for due in [seat.ante, seat.blind, seat.post] {
                within("players", "post antes, blinds and straddles", 0, due)?;
            }
        }
        Ok(())
    }

    fn check_names(&self) -> Result<()> {
        for (index, seat) in self.seats.iter().enumerate() {
            let label = seat.label();
            let problem = if label.chars().nth(MAX_NAME).is_some() {
                format!("must have names of at most {MAX_NAME} characters")
            } else if label
                .contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'))
            {
                "must have names on one line, without control characters".to_owned()
            } else if self.seats[..index].iter().any(|other| other.label() == label) {
                format!("must have different names, but two are {}", quote(label))
            } else {
                continue;
            };
            return Err(Error::invalid("players", problem));
        }
        Ok(())
    }
}

pub(crate) fn check_player_count(players: usize) -> Result<()> {
    if (2..=MAX_PLAYERS).contains(&players) {
        return Ok(());
    }
    Err(Error::invalid("players", format!("must number from 2 to {MAX_PLAYERS}, not {players}")))
}
