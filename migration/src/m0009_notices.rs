//! Notifications, Web Push and webhooks.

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
        for table in [notifications(), mutes(), push_subscriptions(), webhooks(), deliveries()] {
            db.create_table(table).await?;
        }
        for index in [
            index("notifications", &["player_id", "sequence"]).unique().take(),
            index("notifications", &["player_id", "topic"]),
            index("notifications", &["created_at"]),
            index("push_subscriptions", &["player_id"]),
            index("push_subscriptions", &["endpoint"]).unique().take(),
            index("webhooks", &["scope"]),
            index("webhooks", &["owner_id"]),
            index("webhook_deliveries", &["webhook_id", "id"]),
            index("webhook_deliveries", &["webhook_id", "status", "due_at"]),
            index("webhook_deliveries", &["give_up_at"]),
        ] {
            db.create_index(index).await?;
        }
        Ok(())
    }
}

/// The start of a table whose rows belong to the player in `column`.
fn of_a_player(name: &'static str, column: &'static str) -> TableCreateStatement {
    Table::create()
        .table(name)
        .col(uuid(column))
        .foreign_key(&mut reference(column, "players", Cascade))
        .take()
}

fn notifications() -> TableCreateStatement {
    of_a_player("notifications", "player_id")
        .col(uuid("id").primary_key())
        .col(integer("sequence"))
        .col(text("kind"))
        .col(text("topic"))
        .col(json("facts"))
        .col(timestamp_with_time_zone("created_at"))
        .col(timestamp_with_time_zone_null("read_at"))
        .take()
}

fn mutes() -> TableCreateStatement {
    of_a_player("notification_mutes", "player_id")
        .col(text("kind"))
        .primary_key(Index::create().col("player_id").col("kind"))
        .take()
}

fn push_subscriptions() -> TableCreateStatement {
    of_a_player("push_subscriptions", "player_id")
        .col(uuid("id").primary_key())
        .col(text("endpoint"))
        .col(text("p256dh"))
        .col(text("auth"))
        .take()
}

fn webhooks() -> TableCreateStatement {
    of_a_player("webhooks", "owner_id")
        .col(uuid("id").primary_key())
        .col(text("scope"))
        .col(text("url"))
        .col(text("format"))
        .col(json("events"))
        .col(text("secret"))
        .col(text_null("old_secret"))
        .col(timestamp_with_time_zone_null("old_secret_expires_at"))
        .col(text_null("disabled_reason"))
        .col(timestamp_with_time_zone_null("busy_until"))
        .col(timestamp_with_time_zone("created_at"))
        .take()
}

fn deliveries() -> TableCreateStatement {
    Table::create()
        .table("webhook_deliveries")
        .col(uuid("id").primary_key())
        .col(uuid("webhook_id"))
        .col(text("event"))
        .col(integer("sequence"))
        .col(text("body"))
        .col(text("status"))
        .col(json("attempts"))
        .col(integer("failures"))
        .col(timestamp_with_time_zone("due_at"))
        .col(timestamp_with_time_zone("give_up_at"))
        .col(timestamp_with_time_zone("created_at"))
        .foreign_key(&mut reference("webhook_id", "webhooks", Cascade))
        .take()
}
