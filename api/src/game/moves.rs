//! Moves, their steps, and the positions between them.

use std::sync::Arc;

use async_graphql::{Enum, List, Object, SimpleObject};
use podium_mancala::{Played, Step};
use podium_service::game;

use crate::account::Player;
use crate::scalar::DateTime;

pub(super) struct Move {
    game: Arc<game::Game>,
    index: usize,
}

impl Move {
    /// `None` unless the game has a move with this number.
    pub fn new(game: &Arc<game::Game>, number: usize) -> Option<Self> {
        (1..=game.moves.len())
            .contains(&number)
            .then(|| Self { game: game.clone(), index: number - 1 })
    }

    fn played(&self) -> &Played {
        &self.game.moves[self.index].played
    }
}

/// One pit played.
#[Object]
impl Move {
    /// Counts from 1.
    async fn number(&self) -> usize {
        self.index + 1
    }

    /// The mover's side, 0 or 1.
    async fn side(&self) -> usize {
        self.played().side.index()
    }

    /// The mover.
    async fn player(&self) -> Player {
        Player(self.game.players[self.played().side.index()].clone())
    }

    /// From 0 to 5 on the mover's own side, 5 being next to their store.
    async fn pit(&self) -> usize {
        self.played().pit
    }

    /// After the move; on the last move, after the remaining stones are swept.
    async fn board(&self) -> List<u8> {
        self.played().after.board().into()
    }

    /// Whether the mover goes again. False on the last move.
    async fn extra_turn(&self) -> bool {
        self.played().extra_turn
    }

    /// Includes the capturing stone, never the sweep. In Mangala, an even pit's stones too.
    async fn captured(&self) -> u8 {
        self.played().captured
    }

    /// The stones that it added to the mover's store: sown, captured and swept.
    async fn stored(&self) -> u8 {
        self.played().stored()
    }

    /// Whether it ended the game.
    async fn game_over(&self) -> bool {
        self.played().after.turn().is_none()
    }

    /// When it was made.
    async fn played_at(&self) -> DateTime {
        DateTime(self.game.moves[self.index].at)
    }

    /// What happened, in order. Moving each step's stones turns the board before into `board`.
    async fn steps(&self) -> List<MoveStep> {
        self.played().steps().into_iter().map(Into::into).collect()
    }
}

/// What a step of a move does.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
enum MoveStepKind {
    /// One stone goes from the pit that was played. In Mangala the first goes back into it.
    Sow,
    /// A pit is taken into the mover's store.
    Capture,
    /// The mover goes again.
    ExtraTurn,
    /// At the end, a pit is emptied into a store.
    Sweep,
    /// The game is over.
    GameOver,
}

/// One thing to animate.
#[derive(SimpleObject)]
struct MoveStep {
    /// What it does.
    kind: MoveStepKind,
    /// Where its stones are, as an index into the board. Null when none move.
    from: Option<usize>,
    /// Where they go.
    to: Option<usize>,
    /// How many move.
    stones: u8,
}

impl From<Step> for MoveStep {
    fn from(step: Step) -> Self {
        let (kind, way, stones) = match step {
            Step::Sow { from, to } => (MoveStepKind::Sow, Some((from, to)), 1),
            Step::Capture { from, to, stones } => (MoveStepKind::Capture, Some((from, to)), stones),
            Step::Sweep { from, to, stones } => (MoveStepKind::Sweep, Some((from, to)), stones),
            Step::ExtraTurn => (MoveStepKind::ExtraTurn, None, 0),
            Step::GameOver => (MoveStepKind::GameOver, None, 0),
        };
        let (from, to) = way.unzip();
        Self { kind, from, to, stones }
    }
}

/// A game as it stood after some number of moves.
#[derive(SimpleObject)]
pub(super) struct GamePosition {
    /// How many moves had been made.
    move_number: i32,
    /// Side 0's pits 0 to 5, its store, then the same for side 1.
    board: List<u8>,
    /// The side that the rules had to move. Null after a move that ended the game.
    turn: Option<usize>,
    /// The pits that it could play.
    legal_moves: List<usize>,
    /// The move that led here. Null at the start.
    r#move: Option<Move>,
}

impl GamePosition {
    pub fn new(game: &Arc<game::Game>, move_number: i32) -> podium_service::Result<Self> {
        let position = game.position_after(move_number)?;
        Ok(Self {
            move_number,
            board: position.board().into(),
            turn: position.turn().map(|side| side.index()),
            legal_moves: position.legal_moves().collect(),
            r#move: Move::new(game, move_number as usize),
        })
    }
}
