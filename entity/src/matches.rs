//! A match. Its row exists from the start of its stage. The module's name is plural because `match`
//! is a keyword.

use sea_orm::entity::prelude::*;

use crate::id::{GameId, MatchId, StageId, TeamId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "matches")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: MatchId,
    pub tournament_id: TournamentId,
    pub stage_id: StageId,
    /// The match's place in its stage's order of play, from 0.
    pub ordinal: i32,
    pub section: Section,
    pub group_number: i32,
    pub round: i32,
    pub position: i32,
    /// Where each of the match's two sides comes from.
    pub sources: Json,
    pub home_team_id: Option<TeamId>,
    pub away_team_id: Option<TeamId>,
    pub home_score: Option<i32>,
    pub away_score: Option<i32>,
    pub overtimes: i32,
    /// The score of each game, if the match is a best of several games.
    pub games: Option<Json>,
    /// Set only if neither the score nor a forfeit shows who won.
    pub winner_id: Option<TeamId>,
    /// If there is a forfeit, any score is only the running score at that time, and does not count.
    pub forfeit: Option<Forfeit>,
    /// Whether the forfeit follows from a team's leaving the tournament.
    pub is_walkover: bool,
    pub started_at: Option<DateTimeUtc>,
    pub ended_at: Option<DateTimeUtc>,
    /// A result that a team has proposed, who is ready, and the live games that were played.
    pub note: Option<Json>,
    /// The live game that will decide the match. `note` has this id too, but a column can be
    /// searched.
    pub game_id: Option<GameId>,
    /// Rises with each change to the match.
    pub revision: i32,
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
