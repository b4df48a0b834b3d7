//! The numbered event log.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        let events = Table::create()
            .table("events")
            .col(text("topic"))
            .col(integer("sequence"))
            .col(json("body"))
            .col(timestamp_with_time_zone("created_at"))
            .primary_key(Index::create().col("topic").col("sequence"))
            .take();
        db.create_table(events).await
    }
}
