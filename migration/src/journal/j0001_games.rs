//! Games in progress, and a copy of the revocations.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;
use sea_orm_migration::sea_query::ForeignKeyAction::Cascade;

use crate::reference;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        let games = Table::create()
            .table("games")
            .col(uuid("id").primary_key())
            .col(json("players"))
            .col(text("variant"))
            .col(integer_null("move_limit_seconds"))
            .col(boolean("is_quick_match"))
            .col(uuid_null("rematch_of"))
            .col(uuid_null("invited_id"))
            .col(boolean("creator_moves_first"))
            .col(text_null("end_reason"))
            .col(integer_null("winner"))
            .col(integer("peak_spectators"))
            .col(integer("distinct_spectators"))
            .col(timestamp_with_time_zone("created_at"))
            .col(timestamp_with_time_zone_null("started_at"))
            .col(timestamp_with_time_zone_null("ended_at"))
            .take();
        let moves = part_of_a_game("moves", integer("number"))
            .col(integer("pit"))
            .col(timestamp_with_time_zone("played_at"))
            .take();
        let spectators = part_of_a_game("spectators", uuid("player_id"));
        let revocations = Table::create()
            .table("revocations")
            .col(uuid("subject").primary_key())
            .col(integer("generation"))
            .col(timestamp_with_time_zone("revoked_at"))
            .take();

        for table in [games, moves, spectators, revocations] {
            db.create_table(table).await?;
        }
        Ok(())
    }
}

/// The start of a table whose rows belong to a game, and differ in `key`.
fn part_of_a_game(name: &'static str, key: ColumnDef) -> TableCreateStatement {
    Table::create()
        .table(name)
        .primary_key(Index::create().col("game_id").col(key.get_column_name()))
        .col(uuid("game_id"))
        .col(key)
        .foreign_key(&mut reference("game_id", "games", Cascade))
        .take()
}
