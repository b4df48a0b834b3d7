//! A spectator who has been counted, and must not be counted again.

use sea_orm::entity::prelude::*;

use crate::id::GameId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "spectators")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub game_id: GameId,
    #[sea_orm(primary_key, auto_increment = false)]
    /// The spectator's player id or, for a visitor with no token, an id for their connection.
    pub player_id: Uuid,
}

relations!();
