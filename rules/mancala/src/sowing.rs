//! Plays a move: sowing, captures, extra turns and the sweep that ends the game.

use crate::position::STONES;
use crate::{CELLS, IllegalMove, PITS, Position, Side, Variant};

/// An upper bound on the steps of one move: every stone sown, two captures, a whole row swept, and
/// the end of the game.
pub const MAX_STEPS: usize = STONES as usize + 2 + PITS + 1;

/// One thing that happens in a move. `from` and `to` are cells of the board, and moving the stones
/// of each step in turn gives the board after the move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// One stone moves from the pit that was played. In Mangala the first of several stones goes
    /// back into that pit.
    Sow {
        from: usize,
        to: usize,
    },
    Capture {
        from: usize,
        to: usize,
        stones: u8,
    },
    ExtraTurn,
    Sweep {
        from: usize,
        to: usize,
        stones: u8,
    },
    GameOver,
}

/// A move that was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Played {
    pub side: Side,
    pub pit: usize,
    pub before: Position,
    pub after: Position,
    /// The stones captured, including the capturing stone but not the final sweep.
    pub captured: u8,
    /// Whether the same side moves again. It is false when the move ends the game.
    pub extra_turn: bool,
}

impl Played {
    /// What the move added to the mover's store: sown, captured and swept.
    pub fn stored(&self) -> u8 {
        self.after.score(self.side) - self.before.score(self.side)
    }

    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.before.apply_move(self.side, self.pit, |step| steps.push(step));
        steps
    }
}

impl Position {
    /// Plays `pit`, which counts from 0 on the side that is to move.
    pub fn play(&self, pit: usize) -> Result<Played, IllegalMove> {
        let side = self.check_move(pit)?;
        let mut captured = 0;
        let after = self.apply_move(side, pit, |step| {
            if let Step::Capture { stones, .. } = step {
                captured += stones;
            }
        });
        Ok(Played {
            side,
            pit,
            before: *self,
            after,
            captured,
            extra_turn: after.turn == Some(side),
        })
    }

    /// Returns the position after a legal move, and calls `on_step` with each step of the move.
    pub(crate) fn apply_move(
        mut self,
        side: Side,
        pit: usize,
        mut on_step: impl FnMut(Step),
    ) -> Self {
        let last = self.sow(side, side.row().start + pit, &mut on_step);
        for from in self.captured_pits(side, last).into_iter().flatten() {
            let to = side.store();
            on_step(Step::Capture { from, to, stones: self.empty_into(from, to) });
        }
        self.turn = match self.empty_row() {
            Some(emptied) => {
                self.sweep(emptied, &mut on_step);
                on_step(Step::GameOver);
                None
            }
            None if last == side.store() => {
                on_step(Step::ExtraTurn);
                Some(side)
            }
            None => Some(side.other()),
        };
        self
    }

    /// Sows the stones of the cell `from`, and returns the cell where the last one lands.
    fn sow(&mut self, side: Side, from: usize, on_step: &mut impl FnMut(Step)) -> usize {
        let stones = std::mem::take(&mut self.board[from]);
        let first_stays = self.variant == Variant::Mangala && stones > 1;
        let mut to = from;
        for stone in 0..stones {
            if stone > 0 || !first_stays {
                to = (to + 1) % CELLS;
            }
            if to == side.other().store() {
                to = (to + 1) % CELLS;
            }
            self.board[to] += 1;
            on_step(Step::Sow { from, to });
        }
        to
    }

    /// The pits that are captured when the last stone lands in the cell `last`.
    fn captured_pits(&self, side: Side, last: usize) -> [Option<usize>; 2] {
        if side.row().contains(&last) {
            let opposite = 2 * PITS - last;
            let captures = self.board[last] == 1 && self.board[opposite] > 0;
            [last, opposite].map(|cell| captures.then_some(cell))
        } else {
            let is_even_pit =
                side.other().row().contains(&last) && self.board[last].is_multiple_of(2);
            [(self.variant == Variant::Mangala && is_even_pit).then_some(last), None]
        }
    }

    fn sweep(&mut self, emptied: Side, on_step: &mut impl FnMut(Step)) {
        let to = match self.variant {
            Variant::Kalah => emptied.other().store(),
            Variant::Mangala => emptied.store(),
        };
        for from in emptied.other().row() {
            if self.board[from] > 0 {
                on_step(Step::Sweep { from, to, stones: self.empty_into(from, to) });
            }
        }
    }

    fn empty_into(&mut self, from: usize, to: usize) -> u8 {
        let stones = std::mem::take(&mut self.board[from]);
        self.board[to] += stones;
        stones
    }
}
