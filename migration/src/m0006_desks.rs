//! Poker tournaments, with their logs and entrants.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;
use sea_orm_migration::sea_query::ForeignKeyAction::{Cascade, NoAction};

use crate::{index, reference};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        for table in [desks(), actions(), numbered("desk_entrants", "player_id")] {
            db.create_table(table).await?;
        }
        for index in [
            index("desks", &["club_id", "id"]),
            index("desks", &["visibility", "id"]),
            index("desk_actions", &["desk_id", "idempotency_key"]).unique().take(),
            index("desk_actions", &["actor_id"]),
            index("desk_entrants", &["player_id"]),
        ] {
            db.create_index(index).await?;
        }
        Ok(())
    }
}

fn desks() -> TableCreateStatement {
    Table::create()
        .table("desks")
        .col(uuid("id").primary_key())
        .col(uuid("club_id"))
        .col(text("name"))
        .col(text_null("description"))
        .col(timestamp_with_time_zone_null("starts_at"))
        .col(text("visibility"))
        .col(text("currency"))
        .col(integer("currency_decimals"))
        .col(json("config"))
        .col(text("status"))
        .col(timestamp_with_time_zone_null("started_at"))
        .col(integer_null("level"))
        .col(boolean("registration_has_closed"))
        .col(timestamp_with_time_zone_null("wake_at"))
        .col(integer("sequence"))
        .col(big_integer("revision"))
        .col(timestamp_with_time_zone("created_at"))
        .foreign_key(&mut reference("club_id", "clubs", NoAction))
        .take()
}

/// The start of a table whose rows are numbered within a desk and name a player in `column`.
fn numbered(name: &'static str, column: &'static str) -> TableCreateStatement {
    Table::create()
        .table(name)
        .col(uuid("desk_id"))
        .col(integer("number"))
        .col(uuid(column))
        .primary_key(Index::create().col("desk_id").col("number"))
        .foreign_key(&mut reference("desk_id", "desks", Cascade))
        .foreign_key(&mut reference(column, "players", NoAction))
        .take()
}

fn actions() -> TableCreateStatement {
    numbered("desk_actions", "actor_id")
        .col(json("body"))
        .col(text_null("idempotency_key"))
        .col(text_null("request_hash"))
        .col(timestamp_with_time_zone("created_at"))
        .take()
}
