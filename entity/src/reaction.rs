//! One player's emoji on a match.

use sea_orm::entity::prelude::*;

use crate::id::{MatchId, PlayerId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "reactions")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub match_id: MatchId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    /// The emoji, in Unicode's fully qualified form.
    #[sea_orm(primary_key, auto_increment = false)]
    pub emoji: String,
    pub tournament_id: TournamentId,
}

relations!();
