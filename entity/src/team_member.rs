//! A place on a team's roster. A player has at most one in a tournament.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "team_members")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub team_id: TeamId,
    /// From 0, the longest-standing.
    #[sea_orm(primary_key, auto_increment = false)]
    pub position: i32,
    pub tournament_id: TournamentId,
    pub player_id: PlayerId,
    pub role: Role,
    /// Whether an organiser gave this place, and its player didn't join by themself.
    pub is_listed: bool,
}

/// Each may do all that those before it may. A team has one owner.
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
