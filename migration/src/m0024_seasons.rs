//! Adds seasons, the cached records that tables and ratings are computed from, and where an imported
//! tournament or a directory entry came from.
//!
//! A `tournament_id` here names a tournament of either kind, so it can't have a foreign key.

use sea_orm_migration::prelude::ForeignKeyAction::Cascade;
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
        let seasons = Table::create()
            .table("seasons")
            .col(pk_uuid("id"))
            .col(uuid("club_id"))
            .col(text("name"))
            .col(json("scoring"))
            .col(json("terms"))
            .col(boolean("is_over"))
            .col(text_null("announced"))
            .col(text_null("idempotency_key"))
            .col(text_null("request_hash"))
            .foreign_key(&mut reference("club_id", "clubs", Cascade))
            .take();
        let tournaments = Table::create()
            .table("season_tournaments")
            .col(uuid("season_id"))
            .col(uuid("tournament_id"))
            .col(double("weight"))
            .primary_key(Index::create().col("season_id").col("tournament_id"))
            .foreign_key(&mut reference("season_id", "seasons", Cascade))
            .take();
        let adjustments = Table::create()
            .table("season_adjustments")
            .col(pk_uuid("id"))
            .col(uuid("season_id"))
            .col(uuid("player_id"))
            .col(big_integer("hundredths"))
            .col(text("reason"))
            .col(timestamp_with_time_zone("created_at"))
            .col(text_null("idempotency_key"))
            .col(text_null("request_hash"))
            .foreign_key(&mut reference("season_id", "seasons", Cascade))
            .foreign_key(&mut reference("player_id", "players", Cascade))
            .take();
        let records = Table::create()
            .table("tournament_records")
            .col(pk_uuid("tournament_id"))
            .col(uuid("club_id"))
            .col(big_integer("revision"))
            .col(integer("version"))
            .col(text("body"))
            .foreign_key(&mut reference("club_id", "clubs", Cascade))
            .take();
        for table in [seasons, tournaments, adjustments, records] {
            db.create_table(table).await?;
        }
        for (table, column) in [
            ("seasons", "club_id"),
            ("season_tournaments", "tournament_id"),
            ("season_adjustments", "season_id"),
            ("season_adjustments", "player_id"),
            ("tournament_records", "club_id"),
        ] {
            db.create_index(index(table, &[column])).await?;
        }
        let mut typed = boolean("is_typed_in");
        let mut entries = Table::alter();
        db.alter_table(entries.table("directory_entries").add_column(typed.default(false)).take())
            .await?;
        let source = text_null("source");
        db.alter_table(Table::alter().table("tournaments").add_column(source).take()).await
    }
}
