//! The players, actions, decisions and pots of a hand.

use async_graphql::{List, Object, SimpleObject};
use podium_holdem::{self as holdem, Action, Made, Play, Table, Turn};

use super::cards;
use super::enums::{HandActionKind, MadeHandCategory, PokerPosition, Street};
use crate::scalar::Amount;

pub(super) struct HandPlayer<'a> {
    pub hand: &'a holdem::Hand,
    pub seat: usize,
}

impl HandPlayer<'_> {
    fn table_seat(&self) -> &holdem::Seat {
        &self.hand.table().seats[self.seat]
    }
}

/// One player of a hand.
#[Object]
impl HandPlayer<'_> {
    /// From 0, at the left of the button. The last seat has the button.
    async fn seat(&self) -> usize {
        self.seat
    }

    /// Where they sit.
    async fn position(&self) -> PokerPosition {
        self.table_seat().position.into()
    }

    /// Their position as it is written, such as `UTG+1`.
    async fn position_label(&self) -> &str {
        self.table_seat().position.label()
    }

    /// Null if they have none, or it is hidden.
    async fn name(&self) -> Option<&str> {
        self.table_seat().name.as_deref()
    }

    /// Whether the hand is told from their seat.
    async fn is_hero(&self) -> bool {
        self.hand.table().hero == Some(self.seat)
    }

    /// Before antes and blinds.
    async fn stack(&self) -> Amount {
        Amount(self.table_seat().stack)
    }

    /// The ante that is due from them.
    async fn ante(&self) -> Amount {
        Amount(self.table_seat().ante)
    }

    /// The blind, straddle or post that is due from them.
    async fn blind(&self) -> Amount {
        Amount(self.table_seat().blind + self.table_seat().post)
    }

    /// The part of `blind` that they post as a newcomer, which doesn't change the order of play.
    async fn post(&self) -> Amount {
        Amount(self.table_seat().post)
    }

    /// What they took in place of their share of the pots, if they cashed out.
    async fn cash_out(&self) -> Option<Amount> {
        self.hand.settlement().cash_out(self.seat).map(Amount)
    }

    /// Two, such as `As` and `Td`. One that is unknown or hidden is null.
    async fn cards(&self) -> List<Option<String>> {
        cards(&self.table_seat().cards)
    }

    /// Their best five cards, if all seven are known and they have not folded.
    async fn made_hand(&self) -> Option<MadeHand> {
        self.hand.made(self.seat).map(Into::into)
    }

    /// What they won or lost in all, after the rake and any cash-out. Null until the hand is complete.
    async fn net(&self) -> Option<Amount> {
        self.hand.net(self.seat).map(Amount)
    }
}

/// Five cards, and what they are called.
#[derive(SimpleObject)]
pub(super) struct MadeHand {
    /// Its kind.
    category: MadeHandCategory,
    /// Such as "a straight, Eight to Queen".
    name: String,
    /// Those that count most come first.
    cards: List<String>,
}

impl From<Made> for MadeHand {
    fn from(made: Made) -> Self {
        Self {
            category: made.category.into(),
            name: made.to_string(),
            cards: made.cards.map(Into::into).into(),
        }
    }
}

/// One action of a hand.
#[derive(SimpleObject)]
pub(super) struct HandAction {
    /// What it is. An all-in is the BET, RAISE or CALL that it came to.
    kind: HandActionKind,
    /// The street that it is on, or deals.
    street: Street,
    /// Null for a BOARD.
    seat: Option<usize>,
    /// What a CALL adds, or the total of a BET or RAISE.
    amount: Option<Amount>,
    /// Whether it took their last chip.
    is_all_in: bool,
    /// For a BOARD. One that isn't known is null.
    cards: Option<List<Option<String>>>,
    /// Such as "MP raises to $6".
    summary: String,
}

impl HandAction {
    pub fn new(table: &Table, turn: &Turn) -> Self {
        let (seat, kind, amount, board) = match turn.action {
            Action::Board(ref board) => (None, HandActionKind::Board, None, Some(cards(board))),
            Action::Play { seat, play } => {
                let (kind, amount) = match play {
                    Play::Fold => (HandActionKind::Fold, None),
                    Play::Check => (HandActionKind::Check, None),
                    Play::Call => (HandActionKind::Call, Some(turn.paid)),
                    Play::RaiseTo(total) if turn.is_bet() => (HandActionKind::Bet, Some(total)),
                    Play::RaiseTo(total) => (HandActionKind::Raise, Some(total)),
                    Play::Show => (HandActionKind::Show, None),
                    Play::Muck => (HandActionKind::Muck, None),
                };
                (Some(seat), kind, amount.map(Amount), None)
            }
        };
        let street = turn.street.into();
        let is_all_in = turn.is_all_in;
        let summary = turn.describe(table);
        Self { kind, street, seat, amount, is_all_in, cards: board, summary }
    }
}

pub(super) struct Decision(holdem::Decision, PokerPosition);

impl Decision {
    pub fn new(table: &Table, decision: holdem::Decision) -> Self {
        Self(decision, table.seats[decision.seat].position.into())
    }
}

/// What a player may do on their turn.
#[Object]
impl Decision {
    /// Whose turn it is.
    async fn seat(&self) -> usize {
        self.0.seat
    }

    /// Their position.
    async fn position(&self) -> PokerPosition {
        self.1
    }

    /// Capped by the player's stack, like the two limits.
    async fn to_call(&self) -> Amount {
        Amount(self.0.to_call)
    }

    /// Null when the player may not bet or raise: their stack covers no more than the call, betting
    /// is not reopened, or every opponent is all-in. An opponent with any chips left is enough.
    async fn min_raise_to(&self) -> Option<Amount> {
        self.0.raise_to.map(|it| Amount(it.0))
    }

    /// All-in. Null when `minRaiseTo` is.
    async fn max_raise_to(&self) -> Option<Amount> {
        self.0.raise_to.map(|it| Amount(it.1))
    }

    /// FOLD, then CHECK or CALL, and then BET or RAISE with ALL_IN if they may.
    async fn legal_actions(&self) -> List<HandActionKind> {
        use HandActionKind::*;
        let mut kinds = vec![Fold, if self.0.to_call == 0 { Check } else { Call }];
        if self.0.raise_to.is_some() {
            kinds.extend([if self.0.highest_bet == 0 { Bet } else { Raise }, AllIn]);
        }
        kinds.into()
    }

    /// All the chips in the middle, this street's bets too.
    async fn pot(&self) -> Amount {
        Amount(self.0.pot)
    }

    /// Null when they may not bet or raise.
    async fn sizes(&self) -> Option<BetSizes> {
        self.0.sizes().map(|it| BetSizes {
            third_pot: Amount(it.third_pot),
            half_pot: Amount(it.half_pot),
            pot: Amount(it.pot),
            twice_pot: Amount(it.twice_pot),
            twice_bet: it.twice_bet.map(Amount),
        })
    }
}

/// Totals to bet or raise to, each rounded to the nearest unit and kept within the limits. A raise
/// is measured against the pot as it would be after the call.
#[derive(SimpleObject)]
struct BetSizes {
    /// 1/3 pot.
    third_pot: Amount,
    /// 1/2 pot.
    half_pot: Amount,
    /// The pot.
    pot: Amount,
    /// 2× the pot.
    twice_pot: Amount,
    /// 2× the highest bet. Null when nobody has bet.
    twice_bet: Option<Amount>,
}

/// A main pot or a side pot.
#[derive(SimpleObject)]
pub(super) struct Pot {
    /// Its size.
    amount: Amount,
    /// Those who paid for it and have not folded.
    eligible_seats: List<usize>,
}

impl From<&holdem::Pot> for Pot {
    fn from(pot: &holdem::Pot) -> Self {
        Self { amount: Amount(pot.amount), eligible_seats: pot.eligible.clone().into() }
    }
}

/// What one player takes from one pot.
#[derive(SimpleObject)]
pub(super) struct HandAward {
    /// The pot's index, 0 being the main pot.
    pub pot: usize,
    /// The board that decides it: 0 for the first, and then each of `reruns`.
    pub board: usize,
    /// Who takes it.
    pub seat: usize,
    /// Their share, after the rake. A player who cashed out gets their `cashOut` in its place.
    pub amount: Amount,
    /// The winning hand. Null if everyone else folded or mucked.
    pub made_hand: Option<MadeHand>,
}
