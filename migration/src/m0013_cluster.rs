//! The nodes of a cluster, files that are kept in the database, and an index to prune events by.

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
        let nodes = Table::create()
            .table("nodes")
            .col(uuid("id").primary_key())
            .col(text("address"))
            .col(text("channel"))
            .col(integer("games"))
            .col(timestamp_with_time_zone("seen_at"))
            .col(timestamp_with_time_zone("abandoned_at"))
            .col(text_null("instruction"))
            .col(text_null("paused_games"))
            .take();
        let files = Table::create()
            .table("files")
            .col(text("path").primary_key())
            .col(blob("content"))
            .col(big_integer("size"))
            .col(timestamp_with_time_zone("modified_at"))
            .take();
        db.create_table(nodes).await?;
        db.create_table(files).await?;
        db.create_index(index("events", &["created_at"])).await
    }
}
