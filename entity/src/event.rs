//! The log of what happened, numbered from 1 without gaps within each topic.

use sea_orm::entity::prelude::*;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "events")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub topic: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub sequence: i32,
    /// An object with a `kind`, and the facts of that kind.
    pub body: Json,
    pub created_at: DateTimeUtc,
}

relations!();
