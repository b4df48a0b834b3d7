//! A player's identity at an OpenID Connect issuer. A player has at most one for each issuer.

use sea_orm::entity::prelude::*;

use crate::id::PlayerId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "identities")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub issuer: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub subject: String,
    pub player_id: PlayerId,
    pub created_at: DateTimeUtc,
}

relations!();
