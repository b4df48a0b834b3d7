//! One player's picks for an elimination stage.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, StageId, TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "predictions")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub stage_id: StageId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    pub tournament_id: TournamentId,
    /// For each match's ordinal, the seed of the team that is to win it.
    pub picks: Json,
    /// While the stage's start is undone, `picks` is empty and this column records how far each
    /// team was predicted to go.
    pub kept_picks: Option<Json>,
    /// The predicted champion, if this is the last stage. It is computed from the picks, and stored
    /// for careers.
    pub champion_id: Option<TeamId>,
    pub updated_at: DateTimeUtc,
}

relations!();
