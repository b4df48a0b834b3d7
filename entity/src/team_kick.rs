//! A player who was taken off a team, and may not come back until its owner lets them.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, TeamId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "team_kicks")]
pub struct Model {
    /// This is not a foreign key, because a team that is left out at the start has no row in
    /// `teams` until the start is undone.
    #[sea_orm(primary_key, auto_increment = false)]
    pub team_id: TeamId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
}

relations!();
