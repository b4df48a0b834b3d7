//! Predictions of elimination stages.
//!
//! Only picks are stored. They are locked when a stage's first match begins, and until then only
//! their owner can read them: [`board`] is the only way to read another player's picks, and it
//! returns nothing before the lock.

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
use crate::platform::lru;
use crate::tournament::{Status, Tournament};

/// The size of the cache of boards, counted in picks over all stages.
const CAPACITY: u64 = 20_000_000;

/// What this feature keeps in memory: a cache with a board for each draw of a stage, keyed by the
/// id of its first match, and a lock that is held while a board is scored.
pub(crate) struct State(moka::sync::Cache<MatchId, Arc<Board>>, tokio::sync::Mutex<()>);

impl Default for State {
    fn default() -> Self {
        Self(lru::weighted(CAPACITY, |board| board.weight()), Default::default())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Open,
    Locked,
}

/// Whether a stage takes predictions. `None` unless it is an elimination stage that has been drawn.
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
