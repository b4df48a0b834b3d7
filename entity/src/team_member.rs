//! A place on a team's roster. A player has at most one in a tournament.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "team_members")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub team_id: TeamId,
    /// The member's place on the roster. The longest-standing member has position 0.
    #[sea_orm(primary_key, auto_increment = false)]
    pub position: i32,
    pub tournament_id: TournamentId,
    pub player_id: PlayerId,
    pub role: Role,
    /// True if an organiser put the player on the team, and false if the player joined by themself.
    pub is_listed: bool,
}

/// Each role may do everything that the roles listed before it may do. A team has one owner.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumIter,
    DeriveActiveEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Role {
    Regular,
    Manager,
    Owner,
}

relations!(PlayerId => player, TournamentId => tournament);
