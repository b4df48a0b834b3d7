//! A player's user name and password.

use sea_orm::entity::prelude::*;

use crate::id::PlayerId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "accounts")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    pub username: String,
    /// The user name with case folded away. Unique.
    pub username_key: String,
    /// Argon2id, in PHC form.
    pub password_hash: String,
    /// Whether an operator has let this account create tournaments.
    pub approved: bool,
    pub created_at: DateTimeUtc,
}

relations!(PlayerId => player);
