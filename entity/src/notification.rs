//! A notification in a player's inbox. A write to the inbox locks the player's row.

use sea_orm::entity::prelude::*;

use crate::id::{NotificationId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "notifications")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: NotificationId,
    pub player_id: PlayerId,
    /// Increases with each notification in the player's inbox.
    pub sequence: i32,
    pub kind: Kind,
    /// Is the same for two notifications that say the same thing, so that a player gets only one.
    #[sea_orm(column_name = "topic")]
    pub dedup_key: String,
    pub facts: Json,
    pub created_at: DateTimeUtc,
    pub read_at: Option<DateTimeUtc>,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumIter,
    DeriveActiveEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Kind {
    LfgLiked,
    LfgTeamFormed,
    LfgChatMessage,
    TeamLeftOut,
    CheckInOpen,
    MatchReady,
    MatchCalled,
    ResultProposed,
    ResultDisputed,
    RecapReady,
    ExportDone,
    HandComment,
    WebhookDisabled,
}

relations!();
