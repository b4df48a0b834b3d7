//! Tokens that were signed out before they expired.

use sea_orm::entity::prelude::*;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "revocations")]
pub struct Model {
    /// A session, an API key, a player's ban, or a player for all of their sessions.
    #[sea_orm(primary_key, auto_increment = false)]
    pub subject: Uuid,
    /// The subject's tokens below this generation are void.
    pub generation: i32,
    pub revoked_at: DateTimeUtc,
}

relations!();
