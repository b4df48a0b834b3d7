//! The idempotency key that a hand was created with.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use crate::index;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        for column in [text_null("idempotency_key"), text_null("request_hash")] {
            db.alter_table(Table::alter().table("hands").add_column(column).take()).await?;
        }
        // The key is first, so that pruning reads only the hands that have one.
        db.create_index(index("hands", &["idempotency_key", "owner_id"]).unique().take()).await
    }
}
