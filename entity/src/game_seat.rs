//! A player of a finished game, with the name and picture that they had at the time. The computer
//! has no row in `players`.

use sea_orm::entity::prelude::*;

use crate::id::{GameId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "game_seats")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub game_id: GameId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub side: i32,
    pub player_id: PlayerId,
    pub name: String,
    pub avatar_url: Option<String>,
    pub is_guest: bool,
    /// A copy of the game's `ended_at`, so that one index is enough to page a player's history.
    pub ended_at: DateTimeUtc,
}

relations!();
