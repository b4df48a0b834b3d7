//! One match as the viewer draws it, with its status, its two opponents and its games.

use podium_bracket::{Bracket, Match, MatchIndex, Outcome, Side, Slot, Source, Status};
use serde::Serialize;

const LOCKED: u8 = 0;
const WAITING: u8 = 1;
const READY: u8 = 2;
const RUNNING: u8 = 3;
pub const COMPLETED: u8 = 4;

/// One side of a cell.
#[derive(Clone, Copy)]
pub struct CellSide {
    pub source: Source,
    pub slot: Slot,
    /// The seed or the match number that the viewer shows as this side's origin.
    pub position: Option<usize>,
}

impl CellSide {
    pub const EMPTY: Self = Self { source: Source::Bye, slot: Slot::Empty, position: None };
}

pub struct Cell {
    /// The match in the cell, or `None` for a bye that is added only to complete the tree.
    pub index: Option<MatchIndex>,
    pub sides: [CellSide; 2],
}

#[derive(Default, Serialize)]
pub struct Opponent {
    /// The participant's id, which is null until the team is known.
    id: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    forfeit: bool,
}

impl Cell {
    pub fn of(bracket: &Bracket, index: MatchIndex) -> Self {
        let sources = bracket.layout()[index].sources;
        let slots = bracket[index].slots;
        let side = |at: usize| CellSide { source: sources[at], slot: slots[at], position: None };
        Self { index: Some(index), sides: [side(0), side(1)] }
    }

    pub fn bye(side: CellSide) -> Self {
        Self { index: None, sides: [side, CellSide::EMPTY] }
    }

    pub fn status(&self, bracket: &Bracket) -> u8 {
        let slots = self.sides.map(|side| side.slot);
        match self.state(bracket).map_or(Status::Skipped, Match::status) {
            Status::Waiting if slots == [Slot::Pending; 2] => LOCKED,
            Status::Waiting => WAITING,
            Status::Ready => READY,
            Status::Running => RUNNING,
            Status::Skipped if slots.contains(&Slot::Pending) => LOCKED,
            Status::Ended | Status::Skipped => COMPLETED,
        }
    }

    /// The home and away opponents. `None` is a bye, which the team on the other side wins.
    pub fn opponents(&self, bracket: &Bracket) -> [Option<Opponent>; 2] {
        let state = self.state(bracket);
        Side::BOTH.map(|side| {
            let CellSide { slot, position, .. } = self.sides[side as usize];
            let id = match slot {
                Slot::Empty => return None,
                Slot::Pending => return Some(Opponent { position, ..Opponent::default() }),
                Slot::Team(seed) => Some(seed.0),
            };
            let has_bye = self.sides[side.other() as usize].slot == Slot::Empty;
            let outcome = if has_bye { Some(Outcome::Win) } else { state?.outcome(side) };
            let result = outcome.map(|outcome| match outcome {
                Outcome::Win => "win",
                Outcome::Draw => "draw",
                Outcome::Loss | Outcome::Forfeit => "loss",
            });
            let score = state.and_then(|it| it.play.score()).map(|score| score.of(side));
            Some(Opponent {
                id,
                position,
                score,
                result,
                forfeit: outcome == Some(Outcome::Forfeit),
            })
        })
    }

    /// The opponents of each game whose score is known.
    pub fn games(&self, bracket: &Bracket) -> Vec<[Opponent; 2]> {
        let Some(state) = self.state(bracket) else { return Vec::new() };
        let games = state.play.shown().into_iter().flat_map(|tally| &tally.games);
        let opponents = games.map(|game| {
            Side::BOTH.map(|side| Opponent {
                id: state.team(side).map(|seed| seed.0),
                score: Some(game.of(side)),
                result: game.leader().map(|leader| if leader == side { "win" } else { "loss" }),
                ..Opponent::default()
            })
        });
        opponents.collect()
    }

    fn state<'a>(&self, bracket: &'a Bracket) -> Option<&'a Match> {
        self.index.map(|index| &bracket[index])
    }
}
