//! A player who played a match for a team whose roster has changed since.
//!
//! A match that has no rows for one of its teams was played by that team's present roster.

use sea_orm::entity::prelude::*;

use crate::id::{MatchId, PlayerId, TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "lineups")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub match_id: MatchId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    pub team_id: TeamId,
    pub tournament_id: TournamentId,
}

relations!(PlayerId => player);
