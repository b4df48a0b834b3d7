//! What happens in a hand, and what may happen next.

use serde::{Deserialize, Serialize};

use crate::{Amount, Card};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Play {
        seat: usize,
        play: Play,
    },
    /// The cards of one street.
    Board(Vec<Option<Card>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    Fold,
    Check,
    Call,
    /// A bet or a raise, to this total for the street.
    RaiseTo(Amount),
    Show,
    Muck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Street {
    Preflop,
    Flop,
    Turn,
    River,
}

impl Street {
    /// The street on which the board has this many cards.
    pub(crate) fn with_board(cards: usize) -> Self {
        match cards {
            0 => Self::Preflop,
            1..=3 => Self::Flop,
            4 => Self::Turn,
            _ => Self::River,
        }
    }

    /// How many cards this street adds to the board.
    pub fn cards(self) -> usize {
        [0, 3, 1, 1][self as usize]
    }

    /// How many cards the board has before this street.
    pub(crate) fn cards_before(self) -> usize {
        [0, 0, 3, 4][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Preflop", "Flop", "Turn", "River"][self as usize]
    }
}

/// What a hand is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Act(Decision),
    Deal(Street),
    /// The betting and the board are complete, but a card that decides a pot isn't known.
    Showdown,
    Over,
}

/// The choices of the player who is to act. The player may always fold, and may check if there is
/// nothing to call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub seat: usize,
    /// What a call would add, capped by the player's stack.
    pub to_call: Amount,
    /// The least and the most that the player may bet or raise to, capped by their stack. `None` if
    /// they may not raise.
    pub raise_to: Option<(Amount, Amount)>,
    /// The highest bet on this street.
    pub highest_bet: Amount,
    /// All the chips in the middle, including this street's bets.
    pub pot: Amount,
}

/// The usual bet sizes. Each is a total to bet or raise to, clamped to the legal range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    pub third_pot: Amount,
    pub half_pot: Amount,
    pub pot: Amount,
    pub twice_pot: Amount,
    /// `None` when nobody has bet.
    pub twice_bet: Option<Amount>,
}

impl Decision {
    /// The usual sizes, or `None` if the player may not raise. A raise is measured against the pot
    /// as it would be after the call.
    pub fn sizes(&self) -> Option<Sizes> {
        let (least, most) = self.raise_to?;
        let of_pot = |times: Amount, parts: Amount| {
            let rounded = ((self.pot + self.to_call) * times + parts / 2) / parts;
            (self.highest_bet + rounded).clamp(least, most)
        };
        Some(Sizes {
            third_pot: of_pot(1, 3),
            half_pot: of_pot(1, 2),
            pot: of_pot(1, 1),
            twice_pot: of_pot(2, 1),
            twice_bet: (self.highest_bet > 0).then(|| (self.highest_bet * 2).clamp(least, most)),
        })
    }
}
