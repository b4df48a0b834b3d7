//! A lone player, or a team with room, that is looking for others.

use sea_orm::entity::prelude::*;

use crate::id::{GroupId, PlayerId, TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "lfg_groups")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: GroupId,
    pub tournament_id: TournamentId,
    /// Exactly one of `player_id` and `team_id` is set.
    pub player_id: Option<PlayerId>,
    pub team_id: Option<TeamId>,
    /// A list of steps, each of which says who can see the group from what time.
    pub visibility: Json,
    pub active_at: DateTimeUtc,
}

relations!();
