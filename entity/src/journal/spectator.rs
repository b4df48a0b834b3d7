//! A signed-in spectator, who must not be counted again after a restart.

use sea_orm::entity::prelude::*;

use crate::id::{GameId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "spectators")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub game_id: GameId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
}

#[derive(Debug, Clone, Copy, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
