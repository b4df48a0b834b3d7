//! The computer player, which is an alpha-beta search on the difference between the two stores.

use crate::position::STONES;
use crate::{Position, Side};

/// The bonus for a won position, which is larger than any difference in stones.
const WIN_BONUS: i32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}

impl Strength {
    /// How many moves the search looks ahead. An extra turn counts as a move.
    fn depth(self) -> u32 {
        match self {
            Self::Easy => 1,
            Self::Medium => 4,
            Self::Hard => 10,
        }
    }
}

impl Position {
    /// The pit that the computer plays, or `None` when the game is over. `random` is any random
    /// number, and chooses among moves that are equally good.
    pub fn best_move(&self, strength: Strength, random: usize) -> Option<usize> {
        let side = self.turn?;
        let mut best = -2 * WIN_BONUS;
        let mut pits = Vec::new();
        for pit in self.legal_moves().rev() {
            // Alpha is one below the best value, to tell an equal move from a worse one.
            let value = self.apply_move(side, pit, drop).alpha_beta(
                side,
                strength.depth() - 1,
                best - 1,
                2 * WIN_BONUS,
            );
            if value > best {
                (best, pits) = (value, vec![pit]);
            } else if value == best {
                pits.push(pit);
            }
        }
        pits.get(random.checked_rem(pits.len())?).copied()
    }

    /// The value of this position for `me`, searching `depth` moves ahead. The value is exact only
    /// if it lies between `alpha` and `beta`.
    fn alpha_beta(&self, me: Side, depth: u32, mut alpha: i32, mut beta: i32) -> i32 {
        let Some(side) = self.turn.filter(|_| depth > 0) else { return self.evaluate(me) };
        // The pits nearest the store are most often best, and trying them first prunes the most.
        for pit in self.legal_moves().rev() {
            let value = self.apply_move(side, pit, drop).alpha_beta(me, depth - 1, alpha, beta);
            if side == me {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
            if alpha >= beta {
                break;
            }
        }
        if side == me { alpha } else { beta }
    }

    /// The value of this position for `me` without any search. A store with more than half of the
    /// stones has won, whatever follows.
    fn evaluate(&self, me: Side) -> i32 {
        let worth = |side| {
            i32::from(self.score(side)) + if self.score(side) > STONES / 2 { WIN_BONUS } else { 0 }
        };
        worth(me) - worth(me.other())
    }
}
