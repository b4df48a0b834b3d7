//! A kind of notification that a player has switched off.

use sea_orm::entity::prelude::*;

use crate::id::PlayerId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "notification_mutes")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub kind: super::notification::Kind,
}

relations!();
