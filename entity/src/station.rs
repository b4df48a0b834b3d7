//! A table or a court on which a tournament's matches are played.

use sea_orm::entity::prelude::*;

use crate::id::{MatchId, StationId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "stations")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: StationId,
    pub tournament_id: TournamentId,
    /// The station's place in its tournament's list, from 1 and without gaps.
    pub position: i32,
    pub name: String,
    /// The match that is on the station now.
    pub match_id: Option<MatchId>,
    /// When the teams of the current match were last called to the station.
    pub called_at: Option<DateTimeUtc>,
    /// The ids of the matches that are to be played here next.
    pub queue: Json,
}

relations!();
