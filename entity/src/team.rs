//! A team in one tournament.

use sea_orm::entity::prelude::*;

use crate::id::{TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "teams")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: TeamId,
    pub tournament_id: TournamentId,
    pub name: String,
    pub avatar_url: Option<String>,
    /// The team's seed, from 1 and without gaps.
    pub seed: i32,
    /// Anyone who has this code can join the team while registration is open.
    pub invite_code: Option<String>,
    pub checked_in_at: Option<DateTimeUtc>,
    /// Why the team left the tournament, if it left after the start.
    pub departure: Option<Departure>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Departure {
    Withdrawn,
    Disqualified,
}

relations!();
