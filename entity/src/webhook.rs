//! A URL that is sent the chosen events of one tournament, poker tournament or club.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, WebhookId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "webhooks")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: WebhookId,
    /// The public id of the tournament, poker tournament or club whose events are sent.
    pub scope: String,
    /// The player who registered the webhook or last enabled it. The webhook works only while this
    /// player runs its `scope`.
    pub owner_id: PlayerId,
    pub url: String,
    pub format: Format,
    pub events: Json,
    pub secret: String,
    /// The previous secret, with which deliveries are also signed until `old_secret_expires_at`.
    pub old_secret: Option<String>,
    pub old_secret_expires_at: Option<DateTimeUtc>,
    /// Set while the webhook is disabled.
    pub disabled_reason: Option<String>,
    /// Nothing is sent before this time, because a delivery is in progress or the receiver has
    /// asked for a pause.
    pub busy_until: Option<DateTimeUtc>,
    pub created_at: DateTimeUtc,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Format {
    Standard,
    Discord,
}

relations!();
