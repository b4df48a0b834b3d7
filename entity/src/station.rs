//! A table or a court on which a tournament's matches are played.

use sea_orm::entity::prelude::*;

use crate::id::{MatchId, StationId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "stations")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: StationId,
    pub tournament_id: TournamentId,
    /// From 1, without gaps.
    pub position: i32,
    pub name: String,
    /// The match that is on it.
    pub match_id: Option<MatchId>,
    /// When that match's teams were last called to it.
    pub called_at: Option<DateTimeUtc>,
    /// The ids of the matches that are to follow.
    pub queue: Json,
}

relations!();
