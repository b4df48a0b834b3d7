//! Adds what organisers have changed about a stage since its draw, and each match's revision.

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
        for (table, column) in [
            ("stages", json_null("amendments")),
            ("matches", integer("revision").default(0).take()),
        ] {
            db.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        Ok(())
    }
}
