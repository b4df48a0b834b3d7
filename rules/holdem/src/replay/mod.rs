//! A hand as a sequence of frames. Each frame describes the whole table, so a client can draw it
//! without knowing the rules of poker.

mod caption;
mod frames;
mod spot;

pub use self::spot::Spot;
use crate::{Amount, Card, Hand, Hole, Made, Position, Pot, Result, Street, Unit, Visibility};

#[derive(Clone, Debug)]
pub struct Replay {
    pub unit: Unit,
    /// The blinds, such as `$1/$2`.
    pub stakes: String,
    /// A description that does not reveal the result, such as "6 players · Hero on the BTN · 100
    /// BB".
    pub summary: String,
    /// The players by seat. The last one has the button.
    pub players: Vec<ReplayPlayer>,
    /// The frames in order. There are always at least two: the forced bets and the deal.
    pub frames: Vec<Frame>,
    /// Every hole card that shows in some frame, by seat.
    cards: Vec<Hole>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayPlayer {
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
    /// The later boards of a hand that is run more than once, as far as they have been dealt.
    pub reruns: Vec<Vec<Option<Card>>>,
    /// The rake, from the frame that takes it out of the pots.
    pub rake: Amount,
    /// The pots in the middle, without this street's bets. A pot is listed until the frame that
    /// awards it.
    pub pots: Vec<Pot>,
    /// Everything that was put in, including this street's bets. Awards don't lower the total.
    pub total_pot: Amount,
    pub seats: Vec<SeatFrame>,
    /// The seat that acts in this frame.
    pub actor: Option<usize>,
    /// The seat that acts next.
    pub to_act: Option<usize>,
    /// The index of the hand's action that this frame shows.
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
    /// The rake leaves the pots.
    Rake,
    /// A player takes an amount in place of their share of the pots.
    CashOut,
    /// One pot goes to its winners, or the part of it that one board decides.
    Award,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatFrame {
    pub stack: Amount,
    /// The chips in front of the player on this street.
    pub bet: Amount,
    pub status: SeatStatus,
    /// `None` if the player has no cards on the table. Within the pair, a face-down card is `None`.
    pub cards: Option<Hole>,
    /// What the player last did on this street.
    pub badge: Option<Badge>,
    /// What the player has been awarded so far, which `stack` already includes.
    pub won: Amount,
    /// The player's best five cards, once their hole cards are face up at a showdown.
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
    /// The player's total bet on this street, or what they won.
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
    /// Builds the replay of `hand`. The replay holds nothing that `visibility` hides.
    pub fn new(hand: &Hand, visibility: Visibility) -> Result<Self> {
        let hand = hand.masked(visibility)?;
        let table = hand.table();
        let players = table.seats.iter().enumerate().map(|(index, seat)| ReplayPlayer {
            position: seat.position,
            name: seat.name.clone(),
            is_hero: table.hero == Some(index),
        });
        Ok(Self {
            unit: table.unit,
            stakes: table.stakes(),
            summary: caption::summary(table),
            players: players.collect(),
            frames: frames::build(&hand, visibility),
            cards: table.seats.iter().map(|seat| seat.cards).collect(),
        })
    }
}
