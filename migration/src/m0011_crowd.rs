//! Predictions, reactions, badges that are awarded by hand, and share cards.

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
            ("tournaments", timestamp_with_time_zone_null("first_completed_at")),
            ("tournaments", uuid_null("champion_id")),
            ("stages", boolean("has_begun").default(false).take()),
        ] {
            db.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        for table in [predictions(), reactions(), tallies(), awards(), cards()] {
            db.create_table(table).await?;
        }
        for index in [
            index("recaps", &["subject"]),
            index("predictions", &["player_id"]),
            index("predictions", &["tournament_id"]),
            index("reactions", &["player_id", "tournament_id"]),
            index("reaction_tallies", &["tournament_id", "total", "earliness"]),
            index("badge_awards", &["player_id"]),
            index("cards", &["token"]).unique().take(),
            index("cards", &["tournament", "subject"]),
            index("cards", &["replaced_at"]),
        ] {
            db.create_index(index).await?;
        }
        Ok(())
    }
}

/// The start of a table whose rows go with the rows that these columns refer to.
fn table(name: &'static str, parents: &[(&'static str, &'static str)]) -> TableCreateStatement {
    let mut table = Table::create().table(name).take();
    for &(column, parent) in parents {
        table.col(uuid(column)).foreign_key(&mut reference(column, parent, Cascade));
    }
    table
}

const PLAYER: (&str, &str) = ("player_id", "players");
const TOURNAMENT: (&str, &str) = ("tournament_id", "tournaments");
const MATCH: (&str, &str) = ("match_id", "matches");

fn predictions() -> TableCreateStatement {
    table("predictions", &[("stage_id", "stages"), PLAYER, TOURNAMENT])
        .col(json("picks"))
        .col(uuid_null("champion_id"))
        .col(timestamp_with_time_zone("updated_at"))
        .primary_key(Index::create().col("stage_id").col("player_id"))
        .take()
}

fn reactions() -> TableCreateStatement {
    table("reactions", &[MATCH, PLAYER])
        .col(text("emoji"))
        .col(uuid("tournament_id"))
        .primary_key(Index::create().col("match_id").col("player_id").col("emoji"))
        .take()
}

fn tallies() -> TableCreateStatement {
    table("reaction_tallies", &[MATCH, TOURNAMENT])
        .col(integer("earliness"))
        .col(integer("total"))
        .col(json("counts"))
        .primary_key(Index::create().col("match_id"))
        .take()
}

fn awards() -> TableCreateStatement {
    table("badge_awards", &[TOURNAMENT, PLAYER])
        .col(text("badge"))
        .col(timestamp_with_time_zone("awarded_at"))
        .primary_key(Index::create().col("tournament_id").col("player_id").col("badge"))
        .take()
}

fn cards() -> TableCreateStatement {
    table("cards", &[])
        .col(text("fingerprint").primary_key())
        .col(text("token"))
        .col(text("tournament"))
        .col(uuid("subject"))
        .col(json("content"))
        .col(timestamp_with_time_zone_null("replaced_at"))
        .take()
}
