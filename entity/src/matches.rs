//! A match, from the start of its stage. (`match` is a keyword, hence the plural.)

use sea_orm::entity::prelude::*;

use crate::id::{GameId, MatchId, StageId, TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "matches")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: MatchId,
    pub tournament_id: TournamentId,
    pub stage_id: StageId,
    /// From 0 in its stage's order of play.
    pub ordinal: i32,
    pub section: Section,
    pub group_number: i32,
    pub round: i32,
    pub position: i32,
    /// Where each of its two sides comes from.
    pub sources: Json,
    pub home_team_id: Option<TeamId>,
    pub away_team_id: Option<TeamId>,
    pub home_score: Option<i32>,
    pub away_score: Option<i32>,
    pub overtimes: i32,
    /// The scores of its games, in a best of several.
    pub games: Option<Json>,
    /// Present if it was won without a score or a forfeit.
    pub winner_id: Option<TeamId>,
    /// With one, any score is the running score that the match had, and counts for nothing.
    pub forfeit: Option<Forfeit>,
    /// Whether the forfeit follows from a team's leaving the tournament.
    pub is_walkover: bool,
    pub started_at: Option<DateTimeUtc>,
    pub ended_at: Option<DateTimeUtc>,
    /// A result that a team has proposed, who is ready, and the live games that were played.
    pub note: Option<Json>,
    /// The live game whose end it waits for. It is in the note too, and here to be looked up.
    pub game_id: Option<GameId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Section {
    Group,
    Winners,
    Losers,
    GrandFinal,
    ThirdPlace,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Forfeit {
    Home,
    Away,
    Both,
}

relations!();
