//! Finished games.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use crate::{index, reference};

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
            .col(text("variant"))
            .col(integer_null("move_limit_seconds"))
            .col(json("moves"))
            .col(text("end_reason"))
            .col(integer_null("winner"))
            .col(integer("peak_spectators"))
            .col(integer("distinct_spectators"))
            .col(timestamp_with_time_zone("created_at"))
            .col(timestamp_with_time_zone("started_at"))
            .col(timestamp_with_time_zone("ended_at"))
            .take();
        let seats = Table::create()
            .table("game_seats")
            .col(uuid("game_id"))
            .col(integer("side"))
            .col(uuid("player_id"))
            .col(text("name"))
            .col(text_null("avatar_url"))
            .col(boolean("is_guest"))
            .col(timestamp_with_time_zone("ended_at"))
            .primary_key(Index::create().col("game_id").col("side"))
            .foreign_key(&mut reference("game_id", "games", ForeignKeyAction::Cascade))
            .take();

        db.create_table(games).await?;
        db.create_table(seats).await?;
        db.create_index(index("games", &["peak_spectators", "ended_at", "id"])).await?;
        db.create_index(index("game_seats", &["player_id", "ended_at", "game_id"])).await
    }
}
