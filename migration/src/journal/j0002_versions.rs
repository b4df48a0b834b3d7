//! Lets any node write any game, by adding a version to each game and a table of unique slots. It
//! also adds the columns that say who may see a game.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;
use sea_orm_migration::sea_orm::DbBackend;
use sea_orm_migration::sea_query::ForeignKeyAction::Cascade;

use crate::{index, reference};

/// Fills in the new columns and tables. Only a SQLite journal can have games at this point.
const CONVERT: &str = "
    UPDATE games SET progress = json_object('moves', json((
        SELECT json_group_array(json_array(pit, unixepoch(substr(played_at, 1, 16)) * 1000000
            + CAST(round(CAST(substr(played_at, 18) AS REAL) * 1000000) AS INTEGER)) ORDER BY number)
        FROM moves WHERE game_id = games.id)));
    INSERT OR IGNORE INTO slots (name, game_id)
        SELECT 'player_' || replace(player.value ->> 'id', '-', ''), games.id
        FROM games, json_each(players) AS player
        WHERE ended_at IS NULL AND player.value ->> 'id' NOT LIKE '00000000-%'
        UNION ALL
        SELECT 'rematch of game_' || lower(hex(rematch_of)), id
        FROM games WHERE ended_at IS NULL AND rematch_of IS NOT NULL
        UNION ALL
        SELECT format('quick %s %d', variant, coalesce(move_limit_seconds, 0)), id
        FROM games WHERE started_at IS NULL AND is_quick_match";

const FINISH: &str = "
    DROP TABLE moves;
    CREATE INDEX live_games ON games (spectators, started_at, id)
        WHERE started_at IS NOT NULL AND ended_at IS NULL;
    CREATE INDEX finished_games ON games (ended_at) WHERE ended_at IS NOT NULL";

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        for column in [
            integer("version").default(1).take(),
            text("progress").default("").take(),
            integer("spectators").default(0).take(),
            boolean("is_unlisted").default(false).take(),
            uuid_null("tournament_id"),
        ] {
            db.alter_table(Table::alter().table("games").add_column(column).take()).await?;
        }
        let slots = Table::create()
            .table("slots")
            .col(text("name").primary_key())
            .col(uuid("game_id"))
            .foreign_key(&mut reference("game_id", "games", Cascade))
            .take();
        let receipts = Table::create()
            .table("receipts")
            .primary_key(Index::create().col("game_id").col("version"))
            .col(uuid("game_id"))
            .col(integer("version"))
            .take();
        let uptime = Table::create()
            .table("uptime")
            .col(integer("id").primary_key())
            .col(timestamp_with_time_zone("checked_at"))
            .col(timestamp_with_time_zone("resumed_at"))
            .col(timestamp_with_time_zone_null("redis_missed_at"))
            .take();
        let secrets = Table::create()
            .table("secrets")
            .col(text("name").primary_key())
            .col(text("value"))
            .take();
        for table in [slots, receipts, uptime, secrets] {
            db.create_table(table).await?;
        }
        db.create_index(index("slots", &["game_id"])).await?;
        if db.get_database_backend() == DbBackend::Sqlite {
            db.get_connection().execute_unprepared(CONVERT).await?;
        }
        db.get_connection().execute_unprepared(FINISH).await.map(drop)
    }
}
