//! A match, from the start of its stage. (`match` is a keyword, hence the plural.)

use sea_orm::entity::prelude::*;

use crate::id::{MatchId, StageId, TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "matches")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: MatchId,
    pub tournament_id: TournamentId,
    pub stage_id: StageId,
    pub section: Section,
    pub round: i32,
    pub position: i32,
    pub home_team_id: Option<TeamId>,
    pub away_team_id: Option<TeamId>,
    pub home_score: Option<i32>,
    pub away_score: Option<i32>,
    pub overtimes: i32,
    pub started_at: Option<DateTimeUtc>,
    pub ended_at: Option<DateTimeUtc>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Section {
    Winners,
    Losers,
    GrandFinal,
    ThirdPlace,
}

#[derive(Debug, Clone, Copy, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
