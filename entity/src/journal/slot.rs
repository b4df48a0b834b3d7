//! A unique name for something that only one open game can have, such as a player. The primary key
//! enforces that.

use sea_orm::entity::prelude::*;

use crate::id::GameId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "slots")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub name: String,
    pub game_id: GameId,
}

relations!();
