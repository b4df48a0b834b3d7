//! A set of one player's hands, such as a night's.

use sea_orm::entity::prelude::*;

use crate::id::{CollectionId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "hand_collections")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: CollectionId,
    pub owner_id: PlayerId,
    pub name: String,
    pub created_at: DateTimeUtc,
}

relations!();
