//! A hand as a row of pictures, each complete in itself, which a client draws without knowing poker.

mod caption;
mod projector;
mod spot;

pub use self::spot::Spot;
use crate::{Amount, Card, Hand, Hole, Made, Position, Pot, Result, Street, Unit, Visibility};

#[derive(Clone, Debug)]
pub struct Replay {
    pub unit: Unit,
    /// `$1/$2`
    pub stakes: String,
    /// A line that gives nothing away, such as "6 players · Hero on the BTN · 100 BB".
    pub summary: String,
    /// By seat. The last has the button.
    pub players: Vec<Sitter>,
    /// There are at least two: the forced bets and the deal.
    pub frames: Vec<Frame>,
    /// Every hole card that shows in some frame, by seat.
    cards: Vec<Hole>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitter {
    pub position: Position,
    pub name: Option<String>,
    pub is_hero: bool,
}

/// The table just after one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub kind: FrameKind,
    pub street: Street,
    pub board: Vec<Option<Card>>,
    /// Those in the middle, without this street's bets. A pot is there until the frame that awards it.
    pub pots: Vec<Pot>,
    /// Everything that was put in, this street's bets too. Awards don't lower it.
    pub total_pot: Amount,
    pub seats: Vec<SeatFrame>,
    /// The seat whose step this is.
    pub actor: Option<usize>,
    /// The seat that acts next.
    pub to_act: Option<usize>,
    /// The index of the action that it shows.
    pub action: Option<usize>,
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameKind {
    /// Antes, blinds and straddles.
    Post,
    /// Hole cards.
    Deal,
    /// A fold, check, call, bet or raise.
    Bet,
    /// An uncalled bet goes back.
    Return,
    Board,
    /// Cards are turned face up.
    Show,
    Muck,
    /// One pot goes to its winners.
    Award,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatFrame {
    pub stack: Amount,
    /// In front of them on this street.
    pub bet: Amount,
    pub status: SeatStatus,
    /// Missing if they have none on the table. A card that is face down is `None`.
    pub cards: Option<Hole>,
    /// What they last did on this street.
    pub badge: Option<Badge>,
    /// What they have been awarded so far. It is in their stack.
    pub won: Amount,
    /// Their best five cards, once those are face up at a showdown.
    pub made: Option<Made>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatStatus {
    Active,
    AllIn,
    Folded,
    Mucked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub kind: BadgeKind,
    /// Their total for the street, or what they won.
    pub amount: Option<Amount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadgeKind {
    Blind,
    Straddle,
    Fold,
    Check,
    Call,
    Bet,
    Raise,
    AllIn,
    Muck,
    Win,
}

impl BadgeKind {
    pub fn label(self) -> &'static str {
        ["Blind", "Straddle", "Fold", "Check", "Call", "Bet", "Raise", "All-in", "Muck", "Win"]
            [self as usize]
    }
}

impl Replay {
    /// What `visibility` hides is nowhere in it.
    pub fn new(hand: &Hand, visibility: Visibility) -> Result<Self> {
        let hand = hand.masked(visibility)?;
        let table = hand.table();
        let players = table.seats.iter().enumerate().map(|(index, seat)| Sitter {
            position: seat.position,
            name: seat.name.clone(),
            is_hero: table.hero == Some(index),
        });
        Ok(Self {
            unit: table.unit,
            stakes: table.stakes(),
            summary: caption::summary(table),
            players: players.collect(),
            frames: projector::frames(&hand, visibility),
            cards: table.seats.iter().map(|seat| seat.cards).collect(),
        })
    }
}
