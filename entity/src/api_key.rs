//! An API key that has not been revoked. Its secret is signed, and is not stored.

use sea_orm::entity::prelude::*;

use crate::id::{ApiKeyId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "api_keys")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: ApiKeyId,
    pub owner_id: PlayerId,
    pub name: String,
    /// The public id of the tournament, poker tournament or club that the key may report for. It is
    /// `None` for a key that only reads.
    pub target: Option<String>,
    pub created_at: DateTimeUtc,
}

relations!();
