//! A game that is waiting, live, or finished and not yet saved.

use sea_orm::entity::prelude::*;

use crate::game::{EndReason, Variant};
use crate::id::{GameId, PlayerId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "games")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: GameId,
    /// Increases with each write. A write succeeds only if the version is still the one that the
    /// writer read.
    pub version: i32,
    /// JSON that holds the moves and who is online. A move changes only this column and `version`.
    pub progress: String,
    pub variant: Variant,
    pub move_limit_seconds: Option<i32>,
    /// A copy of each side's player. A waiting game has only its creator.
    pub players: Json,
    pub is_quick_match: bool,
    pub rematch_of: Option<GameId>,
    /// The only player who may join, if the game is by invitation.
    pub invited_id: Option<PlayerId>,
    pub creator_moves_first: bool,
    pub end_reason: Option<EndReason>,
    /// The side that won.
    pub winner: Option<i32>,
    pub is_unlisted: bool,
    /// The tournament whose visibility also applies to this game.
    pub tournament_id: Option<TournamentId>,
    pub spectators: i32,
    pub peak_spectators: i32,
    pub distinct_spectators: i32,
    pub created_at: DateTimeUtc,
    pub started_at: Option<DateTimeUtc>,
    pub ended_at: Option<DateTimeUtc>,
}

relations!();
