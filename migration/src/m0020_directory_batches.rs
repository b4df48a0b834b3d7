//! Adds the rows of directory imports that have been accepted but not yet added.

use sea_orm_migration::prelude::ForeignKeyAction::Cascade;
use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use crate::reference;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        let imports = Table::create()
            .table("directory_batches")
            .col(uuid("club_id"))
            .col(integer("position"))
            .col(text("records"))
            .primary_key(Index::create().col("club_id").col("position"))
            .foreign_key(&mut reference("club_id", "clubs", Cascade))
            .take();
        db.create_table(imports).await
    }
}
