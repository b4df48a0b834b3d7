//! A record that a game was moved here from another journal, so that it is not moved twice.

use sea_orm::entity::prelude::*;

use crate::id::GameId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "receipts")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub game_id: GameId,
    /// The game's version in the other journal.
    #[sea_orm(primary_key, auto_increment = false)]
    pub version: i32,
}

relations!();
