//! API keys, identities at an OpenID Connect issuer, server admins, bans and deleted players.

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
        for column in [
            boolean("is_admin").default(false).take(),
            timestamp_with_time_zone_null("banned_at"),
            text_null("ban_reason"),
            timestamp_with_time_zone_null("deleted_at"),
        ] {
            db.alter_table(Table::alter().table("players").add_column(column).take()).await?;
        }
        let keys = Table::create()
            .table("api_keys")
            .col(uuid("id").primary_key())
            .col(uuid("owner_id"))
            .col(text("name"))
            .col(text_null("target"))
            .col(timestamp_with_time_zone("created_at"))
            .foreign_key(&mut reference("owner_id", "players", Cascade))
            .take();
        let identities = Table::create()
            .table("identities")
            .col(text("issuer"))
            .col(text("subject"))
            .col(uuid("player_id"))
            .col(timestamp_with_time_zone("created_at"))
            .primary_key(Index::create().col("issuer").col("subject"))
            .foreign_key(&mut reference("player_id", "players", Cascade))
            .take();
        for table in [keys, identities] {
            db.create_table(table).await?;
        }
        for index in [
            index("api_keys", &["owner_id"]),
            index("identities", &["player_id", "issuer"]).unique().take(),
            index("players", &["deleted_at"]),
        ] {
            db.create_index(index).await?;
        }
        Ok(())
    }
}
