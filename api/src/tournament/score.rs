//! The types for scores, including the result that a team proposes.

use async_graphql::{List, SimpleObject};
use podium_bracket::Tally;
use podium_service::tournament::{Proposal, Scoreline};

use super::Team;
use super::enums::{MatchForfeit, MatchSide};
use crate::scalar::DateTime;

/// The score of one game, or of a match at one moment.
#[derive(SimpleObject)]
pub(super) struct Score {
    /// The home team's points.
    home: u32,
    /// The away team's points.
    away: u32,
    /// Periods of overtime.
    overtimes: u32,
}

impl From<podium_bracket::Score> for Score {
    fn from(podium_bracket::Score { home, away, overtimes }: podium_bracket::Score) -> Self {
        Self { home, away, overtimes }
    }
}

impl Score {
    pub fn games(tally: Option<&Tally>) -> List<Self> {
        tally.into_iter().flat_map(|tally| &tally.games).map(|&game| game.into()).collect()
    }

    pub fn of(result: Option<&Scoreline>) -> Option<Self> {
        result?.tally().map(|tally| tally.score.into())
    }
}

impl MatchForfeit {
    pub(super) fn of(result: Option<&Scoreline>) -> Option<Self> {
        if let Scoreline::Forfeit(forfeit) = result? { Some((*forfeit).into()) } else { None }
    }
}

/// A result that one team has reported, for the other to confirm.
#[derive(SimpleObject)]
pub(super) struct ResultProposal {
    /// The team that reported it.
    team: Team,
    /// The match's score.
    score: Score,
    /// Those of its games, if they were given.
    games: List<Score>,
    /// The side that it makes the winner. Null for a draw.
    winner: Option<MatchSide>,
    /// When it was reported.
    proposed_at: DateTime,
    /// Whether the other team has disputed it. Their reason is in the audit log.
    is_disputed: bool,
}

impl ResultProposal {
    pub fn new(team: Team, Proposal { result, at, is_disputed, .. }: &Proposal) -> Self {
        let score = result.score.into();
        let games = Score::games(Some(result));
        let winner = result.winner().map(Into::into);
        Self { team, score, games, winner, proposed_at: DateTime(*at), is_disputed: *is_disputed }
    }
}
