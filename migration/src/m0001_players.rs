//! Players, and the ways in which they sign in and out.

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
        let players = Table::create()
            .table("players")
            .col(uuid("id").primary_key())
            .col(text("name"))
            .col(text_null("avatar_url"))
            .col(boolean("is_guest"))
            .col(integer("token_generation"))
            .col(timestamp_with_time_zone("created_at"))
            .take();
        let accounts = Table::create()
            .table("accounts")
            .col(uuid("player_id").primary_key())
            .col(text("username"))
            .col(text_uniq("username_key"))
            .col(text("password_hash"))
            .col(boolean("approved"))
            .col(timestamp_with_time_zone("created_at"))
            .foreign_key(&mut reference("player_id", "players", ForeignKeyAction::Cascade))
            .take();
        let legacy_keys = Table::create()
            .table("legacy_keys")
            .col(text("key_hash").primary_key())
            .col(uuid_uniq("player_id"))
            .foreign_key(&mut reference("player_id", "players", ForeignKeyAction::Cascade))
            .take();
        let revocations = Table::create()
            .table("revocations")
            .col(uuid("subject").primary_key())
            .col(integer("generation"))
            .col(timestamp_with_time_zone("revoked_at"))
            .take();
        let secrets = Table::create()
            .table("secrets")
            .col(text("name").primary_key())
            .col(text("value"))
            .take();

        for table in [players, accounts, legacy_keys, revocations, secrets] {
            db.create_table(table).await?;
        }
        db.create_index(index("revocations", &["revoked_at"])).await
    }
}
