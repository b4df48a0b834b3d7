//! A game that is waiting, live, or finished and not yet saved.

use sea_orm::entity::prelude::*;

use crate::game::{EndReason, Variant};
use crate::id::{GameId, PlayerId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "games")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: GameId,
    /// Rises with each write. A write is made only if this is still what the writer read.
    pub version: i32,
    /// JSON with the moves and who is online. It is the only other column that a move changes.
    pub progress: String,
    pub variant: Variant,
    pub move_limit_seconds: Option<i32>,
    /// The players as they were, by side. A waiting game has only its creator.
    pub players: Json,
    pub is_quick_match: bool,
    pub rematch_of: Option<GameId>,
    /// The one player who may join.
    pub invited_id: Option<PlayerId>,
    pub creator_moves_first: bool,
    pub end_reason: Option<EndReason>,
    /// A side.
    pub winner: Option<i32>,
    pub is_unlisted: bool,
    /// The tournament that it is as visible as.
    pub tournament_id: Option<TournamentId>,
    pub spectators: i32,
    pub peak_spectators: i32,
    pub distinct_spectators: i32,
    pub created_at: DateTimeUtc,
    pub started_at: Option<DateTimeUtc>,
    pub ended_at: Option<DateTimeUtc>,
}

relations!();
