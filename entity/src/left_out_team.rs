//! A team that was left out when its tournament started. The row is kept so that undoing the start
//! can bring the team back.

use sea_orm::entity::prelude::*;

use crate::id::{TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "left_out_teams")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: TeamId,
    pub tournament_id: TournamentId,
    pub name: String,
    pub avatar_url: Option<String>,
    pub seed: i32,
    pub checked_in_at: Option<DateTimeUtc>,
    pub reason: Reason,
    /// The team's members. Each is stored as a player id, a role and `is_listed`.
    pub roster: Json,
}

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
pub enum Reason {
    TooSmall,
    NotCheckedIn,
}

relations!(TournamentId => tournament);
