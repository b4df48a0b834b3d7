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
        // A team that was formed by looking for a group is named after its owner.
        for table in ["teams", "left_out_teams"] {
            let owner = format!(
                "SELECT username FROM accounts WHERE username LIKE '%_@_%'
                 AND substr({table}.name, 1, length(username) + 7) = username || '''s Team' LIMIT 1"
            );
            let rename = format!(
                "UPDATE {table} SET name = coalesce('Player' || substr(name, length(({owner})) + 1), name)
                 WHERE name LIKE '%@%''s Team%'"
            );
            db.get_connection().execute_unprepared(&rename).await?;
        }
        // Share cards that show such an address are deleted. A card is made again, under another
        // URL, when it is next requested.
        let withdraw = "DELETE FROM cards WHERE CAST(content AS TEXT) LIKE '%@%' AND EXISTS (
            SELECT 1 FROM accounts WHERE username LIKE '%_@_%'
            AND replace(CAST(content AS TEXT), username, '') <> CAST(content AS TEXT))";
        db.get_connection().execute_unprepared(withdraw).await?;
        Ok(())
    }
}
