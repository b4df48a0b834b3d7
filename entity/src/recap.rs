//! Precomputed recaps. This is a cache: any row may be deleted at any time.

use sea_orm::entity::prelude::*;

use crate::id::TournamentId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "recaps")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub tournament_id: TournamentId,
    /// The id of a player, of the tournament itself for the overall recap, or of a team for the
    /// results that careers use.
    #[sea_orm(primary_key, auto_increment = false)]
    pub subject: Uuid,
    /// The tournament's `sequence` when the facts were computed.
    pub sequence: i32,
    /// The version of the rules that computed the facts.
    pub version: i32,
    pub facts: Json,
}

relations!();
