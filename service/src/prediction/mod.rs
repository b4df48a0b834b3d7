//! Predictions of elimination stages.
//!
//! Only picks are stored. They are fixed from a stage's first match, and until then nobody but their
//! owner reads them: [`board`] is the one way to another's, and gives none before that.

mod board;
mod pick;
mod redraw;

use std::sync::Arc;

pub(crate) use self::board::overall;
pub use self::board::{Board, RankedPrediction, Ranking, Split, board};
pub use self::pick::{Picks, count, delete, own, pick};
pub(crate) use self::redraw::tournament_changed;
use crate::App;
use crate::id::MatchId;
use crate::tournament::{Status, Tournament};

/// The picks that are kept in memory, of all stages together.
const CAPACITY: u64 = 20_000_000;

/// What this feature keeps in memory: a board for each drawing, known by its first match.
pub(crate) struct State(moka::sync::Cache<MatchId, Arc<Board>>, tokio::sync::Mutex<()>);

impl Default for State {
    fn default() -> Self {
        let weight = |_: &_, board: &Arc<Board>| board.weight().min(CAPACITY as usize / 2) as u32;
        let boards = moka::sync::Cache::builder().max_capacity(CAPACITY).weigher(weight);
        Self(
            boards.eviction_policy(moka::policy::EvictionPolicy::lru()).build(),
            Default::default(),
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Open,
    Locked,
}

/// `None` unless it is an elimination stage that has been drawn.
pub fn phase(tournament: &Tournament, stage: usize) -> Option<Phase> {
    tournament.bracket(stage).filter(|bracket| bracket.plan().format.is_elimination())?;
    let is_open = !tournament.stages[stage].has_begun && tournament.status() == Status::Running;
    Some(if is_open { Phase::Open } else { Phase::Locked })
}

impl App {
    fn predictions(&self) -> &State {
        self.states.get()
    }
}
