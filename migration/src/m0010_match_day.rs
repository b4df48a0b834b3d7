//! Stations, teams that leave, results that teams report, and matches that are played as live games.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;
use sea_orm_migration::sea_query::ForeignKeyAction::Cascade;

use crate::{index, reference};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        for (table, column) in [
            ("tournaments", boolean("self_reporting").default(false).take()),
            ("tournaments", text("station_mode").default("manual").take()),
            ("tournaments", text_null("game_variant")),
            ("tournaments", integer_null("move_limit_seconds")),
            ("tournaments", integer_null("no_show_seconds")),
            ("teams", text_null("departure")),
            ("matches", json_null("note")),
            ("matches", uuid_null("game_id")),
        ] {
            db.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let stations = Table::create()
            .table("stations")
            .col(uuid("id").primary_key())
            .col(uuid("tournament_id"))
            .col(integer("position"))
            .col(text("name"))
            .col(uuid_null("match_id"))
            .col(timestamp_with_time_zone_null("called_at"))
            .col(json("queue"))
            .foreign_key(&mut reference("tournament_id", "tournaments", Cascade))
            .take();
        db.create_table(stations).await?;
        db.create_index(index("stations", &["tournament_id"])).await?;
        let has_game = Expr::col("game_id").is_not_null();
        db.create_index(index("matches", &["game_id"]).and_where(has_game).take()).await
    }
}
