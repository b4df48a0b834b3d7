//! A board, and whose turn it is.

use std::cmp::Ordering;

pub const PITS: usize = 6;
pub const CELLS: usize = 2 * (PITS + 1);
pub(crate) const STONES: u8 = 48;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variant {
    Kalah,
    Mangala,
}

/// South is side 0, and moves first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    South,
    North,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::South, Self::North];

    pub fn other(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// The cell of this side's store.
    pub fn store(self) -> usize {
        self.row().end
    }

    /// The cells of this side's pits.
    pub(crate) fn row(self) -> std::ops::Range<usize> {
        let first = self.index() * (PITS + 1);
        first..first + PITS
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("The game is over.")]
    GameOver,
    #[error(
        "There is no such pit. Pits count from 0 to 5 on your own side, 5 being next to your store."
    )]
    NoSuchPit,
    #[error("That pit is empty.")]
    EmptyPit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(crate) variant: Variant,
    pub(crate) board: [u8; CELLS],
    /// The side to move. It is `None` when the game is over, and every stone is then in a store.
    pub(crate) turn: Option<Side>,
}

impl Position {
    pub fn start(variant: Variant) -> Self {
        Self { variant, board: [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], turn: Some(Side::South) }
    }

    /// Makes a position in the middle of a game. Returns `None` unless the board has all 48 stones
    /// and each side has some in its pits.
    pub fn set_up(variant: Variant, board: [u8; CELLS], turn: Side) -> Option<Self> {
        let position = Self { variant, board, turn: Some(turn) };
        let is_whole = board.iter().copied().map(u32::from).sum::<u32>() == u32::from(STONES);
        (is_whole && position.empty_row().is_none()).then_some(position)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn board(&self) -> [u8; CELLS] {
        self.board
    }

    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// The stones in a side's store.
    pub fn score(&self, side: Side) -> u8 {
        self.board[side.store()]
    }

    /// The side with the fuller store.
    pub fn leader(&self) -> Option<Side> {
        match self.score(Side::South).cmp(&self.score(Side::North)) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }

    /// The pits that the side to move may play, counted on its own side.
    pub fn legal_moves(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let position = *self;
        (0..PITS).filter(move |&pit| position.check_move(pit).is_ok())
    }

    /// Checks that playing `pit` is legal, and returns the side whose turn it is.
    pub(crate) fn check_move(&self, pit: usize) -> Result<Side, IllegalMove> {
        let side = self.turn.ok_or(IllegalMove::GameOver)?;
        let cell = side.row().nth(pit).ok_or(IllegalMove::NoSuchPit)?;
        if self.board[cell] == 0 { Err(IllegalMove::EmptyPit) } else { Ok(side) }
    }

    pub(crate) fn empty_row(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.board[side.row()].iter().all(|&stones| stones == 0))
    }
}
