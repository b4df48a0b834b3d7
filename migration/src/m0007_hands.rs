//! Poker hands, with their library, their audience and their videos.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;
use sea_orm_migration::sea_query::ForeignKeyAction::{Cascade, NoAction, SetNull};

use crate::{index, reference};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        for table in [collections(), hands(), tags(), comments(), likes(), exports()] {
            db.create_table(table).await?;
        }
        for index in [
            index("hand_collections", &["owner_id", "id"]),
            index("hands", &["owner_id", "id"]),
            index("hands", &["collection_id", "id"]),
            index("hands", &["link"]).unique().take(),
            index("hands", &["desk_id"]),
            index("hand_comments", &["hand_id", "id"]),
            index("exports", &["hand_id"]),
            index("exports", &["token"]).unique().take(),
            index("exports", &["expires_at"]),
        ] {
            db.create_index(index).await?;
        }
        Ok(())
    }
}

/// The start of a table whose rows have ids and name a player in `column`.
fn owned(name: &'static str, column: &'static str) -> TableCreateStatement {
    Table::create()
        .table(name)
        .col(uuid("id").primary_key())
        .col(uuid(column))
        .col(timestamp_with_time_zone("created_at"))
        .foreign_key(&mut reference(column, "players", NoAction))
        .take()
}

/// Adds the hand that each row belongs to, and goes with.
fn of_hand(table: &mut TableCreateStatement) -> &mut TableCreateStatement {
    table.col(uuid("hand_id")).foreign_key(&mut reference("hand_id", "hands", Cascade))
}

fn collections() -> TableCreateStatement {
    owned("hand_collections", "owner_id").col(text("name")).take()
}

fn hands() -> TableCreateStatement {
    owned("hands", "owner_id")
        .col(text_null("title"))
        .col(json("record"))
        .col(json("visibility"))
        .col(integer("revision"))
        .col(text("search"))
        .col(text_null("currency_sign"))
        .col(integer("decimals"))
        .col(big_integer_null("net"))
        .col(uuid_null("collection_id"))
        .col(uuid_null("link"))
        .col(uuid_null("desk_id"))
        .col(integer_null("desk_action"))
        .col(integer("like_count"))
        .col(integer("comment_count"))
        .foreign_key(&mut reference("collection_id", "hand_collections", SetNull))
        .foreign_key(&mut reference("desk_id", "desks", SetNull))
        .take()
}

fn tags() -> TableCreateStatement {
    of_hand(Table::create().table("hand_tags"))
        .col(text("tag"))
        .primary_key(Index::create().col("hand_id").col("tag"))
        .take()
}

fn comments() -> TableCreateStatement {
    of_hand(&mut owned("hand_comments", "author_id")).col(text("text")).take()
}

fn likes() -> TableCreateStatement {
    of_hand(Table::create().table("hand_likes"))
        .col(uuid("player_id"))
        .primary_key(Index::create().col("hand_id").col("player_id"))
        .foreign_key(&mut reference("player_id", "players", NoAction))
        .take()
}

fn exports() -> TableCreateStatement {
    of_hand(&mut owned("exports", "owner_id"))
        .col(integer("hand_revision"))
        .col(json("script"))
        .col(text("fingerprint"))
        .col(text("token"))
        .col(text("status"))
        .col(integer("percent"))
        .col(integer("attempts"))
        .col(text_null("failure"))
        .col(big_integer_null("size"))
        .col(timestamp_with_time_zone("expires_at"))
        .take()
}
