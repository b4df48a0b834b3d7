//! A hand's video, with its poster. Its files are served only while this row is there.

use sea_orm::entity::prelude::*;

use crate::id::{HandId, PlayerId, VideoId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "exports")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: VideoId,
    pub owner_id: PlayerId,
    pub hand_id: HandId,
    /// The latest revision of the hand that it was asked for at.
    pub hand_revision: i32,
    /// Everything that is drawn, as it was when it was asked for.
    pub script: Json,
    /// A hash of the script.
    pub fingerprint: String,
    /// The unguessable part of its URLs.
    pub token: String,
    pub status: Status,
    pub percent: i32,
    /// How often a worker has begun it.
    pub attempts: i32,
    /// Why it failed, for its owner.
    pub failure: Option<String>,
    /// The video's, in bytes.
    pub size: Option<i64>,
    pub created_at: DateTimeUtc,
    pub expires_at: DateTimeUtc,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Status {
    Queued,
    Running,
    Done,
    Failed,
}

relations!();
