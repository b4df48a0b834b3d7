//! The delivery of one event to one webhook.

use sea_orm::entity::prelude::*;

use crate::id::{DeliveryId, WebhookId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "webhook_deliveries")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: DeliveryId,
    pub webhook_id: WebhookId,
    pub event: String,
    /// The number of the event in its tournament.
    pub sequence: i32,
    /// The request's body. Every attempt sends these bytes, except that several messages for
    /// Discord may be joined into one.
    pub body: String,
    pub status: Status,
    /// The attempts so far, oldest first.
    pub attempts: Json,
    /// How many attempts have failed since the delivery was created or last resent.
    pub failures: i32,
    pub due_at: DateTimeUtc,
    pub give_up_at: DateTimeUtc,
    pub created_at: DateTimeUtc,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Status {
    Pending,
    Succeeded,
    Failed,
}

relations!();
