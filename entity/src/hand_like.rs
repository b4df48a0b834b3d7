//! A player's like of a shared hand.

use sea_orm::entity::prelude::*;

use crate::id::{HandId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "hand_likes")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub hand_id: HandId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
}

relations!();
