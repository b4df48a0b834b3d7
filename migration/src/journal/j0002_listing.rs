//! Who may see a game.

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
        for column in [boolean("is_unlisted").default(false).take(), uuid_null("tournament_id")] {
            db.alter_table(Table::alter().table("games").add_column(column).take()).await?;
        }
        Ok(())
    }
}
