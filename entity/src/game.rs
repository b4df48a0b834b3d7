//! A finished game. Its row is written once and never changes.

use sea_orm::entity::prelude::*;

use crate::id::{GameId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "games")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: GameId,
    pub variant: Variant,
    pub move_limit_seconds: Option<i32>,
    /// A list of `[pit, time]`, with the time in microseconds since 1970. The boards are computed
    /// by replaying these moves.
    pub moves: Json,
    pub end_reason: EndReason,
    /// The side that won.
    pub winner: Option<i32>,
    pub is_unlisted: bool,
    /// The tournament whose visibility also applies to this game.
    pub tournament_id: Option<TournamentId>,
    pub peak_spectators: i32,
    pub distinct_spectators: i32,
    pub created_at: DateTimeUtc,
    pub started_at: DateTimeUtc,
    pub ended_at: DateTimeUtc,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Variant {
    Kalah,
    Mangala,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum EndReason {
    Completed,
    Left,
    Timeout,
    Inactive,
}

relations!();
