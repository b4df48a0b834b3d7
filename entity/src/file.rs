//! A rendered file, in a cluster that has no other place for them.

use sea_orm::entity::prelude::*;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "files")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub path: String,
    pub content: Vec<u8>,
    pub size: i64,
    pub modified_at: DateTimeUtc,
}

relations!();
