//! The counts of a match's reactions. A write to the match's reactions locks this row.

use sea_orm::entity::prelude::*;

use crate::id::{MatchId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "reaction_tallies")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub match_id: MatchId,
    pub tournament_id: TournamentId,
    /// Greater for an earlier match, so that one index finds the match with the most reactions and
    /// breaks a tie in favour of the earliest.
    pub earliness: i32,
    pub total: i32,
    /// Pairs of an emoji and its count, in the order in which they were first used.
    pub counts: Json,
}

relations!();
