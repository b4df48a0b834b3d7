//! A hand's replay, and its equities.

use async_graphql::{List, Object, SimpleObject};
use podium_holdem::{Frame, SeatFrame};

use super::cards;
use super::enums::{HandBadgeKind, HandFrameKind, HandSeatStatus, Street};
use super::play::{MadeHand, Pot};
use crate::scalar::Amount;

pub(super) struct HandFrame(pub Frame);

/// The table just after one step. It is complete in itself: a client draws it without knowing poker.
#[Object]
impl HandFrame {
    /// The step.
    async fn kind(&self) -> HandFrameKind {
        self.0.kind.into()
    }

    /// The step in a line of English, such as "MP raises to $6".
    async fn caption(&self) -> &str {
        &self.0.caption
    }

    /// The street that it is on.
    async fn street(&self) -> Street {
        self.0.street.into()
    }

    /// The cards so far. One that isn't known is null.
    async fn board(&self) -> List<Option<String>> {
        cards(&self.0.board)
    }

    /// The later boards of a hand that is run more than once, as far as they have been dealt.
    async fn reruns(&self) -> List<List<Option<String>>> {
        self.0.reruns.iter().map(|it| cards(it)).collect()
    }

    /// The rake, from the frame that takes it out of the pots.
    async fn rake(&self) -> Amount {
        Amount(self.0.rake)
    }

    /// Those in the middle, without this street's bets. Each is there until the frame that awards it.
    async fn pots(&self) -> List<Pot> {
        self.0.pots.iter().map(Into::into).collect()
    }

    /// Everything that was put in, this street's bets too. Awards don't lower it.
    async fn total_pot(&self) -> Amount {
        Amount(self.0.total_pot)
    }

    /// In the order of the hand's `players`.
    async fn seats(&self) -> List<HandFrameSeat> {
        self.0.seats.iter().enumerate().map(|(seat, it)| HandFrameSeat::new(seat, it)).collect()
    }

    /// The seat whose step this is.
    async fn acting_seat(&self) -> Option<usize> {
        self.0.actor
    }

    /// The seat that acts next.
    async fn next_seat(&self) -> Option<usize> {
        self.0.to_act
    }

    /// The index in the hand's `actions` of the one that it shows.
    async fn action_index(&self) -> Option<usize> {
        self.0.action
    }
}

/// One seat in one frame.
#[derive(SimpleObject)]
struct HandFrameSeat {
    /// Which seat.
    seat: usize,
    /// What they have behind.
    stack: Amount,
    /// What is in front of them on this street.
    bet: Amount,
    /// Whether they are still in.
    status: HandSeatStatus,
    /// Null if they have none on the table. A card that is face down is null.
    cards: Option<List<Option<String>>>,
    /// What they last did on this street.
    badge: Option<HandBadge>,
    /// What they have been awarded so far. It is in their stack.
    won: Amount,
    /// Their best five cards, once those are face up at a showdown.
    made_hand: Option<MadeHand>,
}

impl HandFrameSeat {
    fn new(seat: usize, frame: &SeatFrame) -> Self {
        Self {
            seat,
            stack: Amount(frame.stack),
            bet: Amount(frame.bet),
            status: frame.status.into(),
            cards: frame.cards.map(|hole| cards(&hole)),
            badge: frame.badge.map(|it| HandBadge {
                kind: it.kind.into(),
                label: it.kind.label(),
                amount: it.amount.map(Amount),
            }),
            won: Amount(frame.won),
            made_hand: frame.made.map(Into::into),
        }
    }
}

/// A word beside a seat.
#[derive(SimpleObject)]
struct HandBadge {
    /// What it says.
    kind: HandBadgeKind,
    /// The word, such as "Raise".
    label: &'static str,
    /// Their total for the street, or what they won.
    amount: Option<Amount>,
}

/// One hand's chances over every board that can still come.
#[derive(SimpleObject)]
pub(super) struct Equity {
    /// Boards won outright.
    wins: u32,
    /// Boards shared with another hand.
    ties: u32,
    /// How many boards there are.
    boards: u32,
    /// From 0 to 1, ties shared equally.
    share: f64,
}

impl From<&podium_holdem::Equity> for Equity {
    fn from(it: &podium_holdem::Equity) -> Self {
        Self { wins: it.wins, ties: it.ties, boards: it.boards, share: it.share }
    }
}

/// The equities of the known hands over a run of frames. A new run starts with each street, and
/// when a known hand folds or mucks. Other cards that are known are out of the deck.
#[derive(SimpleObject)]
pub(super) struct HandEquities {
    /// The street.
    pub street: Street,
    /// The index of the pot that they play for, 0 being the main pot.
    pub pot: usize,
    /// The index of its first frame.
    pub first_frame: usize,
    /// The index of its last frame.
    pub last_frame: usize,
    /// The seats whose cards are known and still in.
    pub seats: List<usize>,
    /// One for each of `seats`.
    pub equities: List<Equity>,
}
