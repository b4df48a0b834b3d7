//! Drops the `nodes` table. The nodes of a cluster own no games, so there is nothing to record
//! about them.

use sea_orm_migration::prelude::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        db.drop_table(Table::drop().table("nodes").take()).await
    }
}
