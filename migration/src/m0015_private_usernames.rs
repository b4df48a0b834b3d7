//! Takes e-mail addresses out of the public names that were copied from user names.

use sea_orm_migration::prelude::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        for (table, player) in [("players", "id"), ("game_seats", "player_id")] {
            let rename = format!(
                "UPDATE {table} SET name = 'Player' WHERE name LIKE '%_@_%'
                 AND name = (SELECT username FROM accounts WHERE accounts.player_id = {table}.{player})"
            );
            db.get_connection().execute_unprepared(&rename).await?;
        }
        Ok(())
    }
}
