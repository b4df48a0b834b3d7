//! A hand's video and its poster. The files are served only while this row exists.

use sea_orm::entity::prelude::*;

use crate::id::{HandId, PlayerId, VideoId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "exports")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: VideoId,
    pub owner_id: PlayerId,
    pub hand_id: HandId,
    /// The latest revision of the hand for which this video was requested.
    pub hand_revision: i32,
    /// Everything that is drawn, as it was when the video was requested.
    pub script: Json,
    /// A hash of the script.
    pub fingerprint: String,
    /// The unguessable part of the video's URLs.
    pub token: String,
    pub status: Status,
    pub percent: i32,
    /// How many times a worker has started to render the video.
    pub attempts: i32,
    /// Why rendering failed, in words for the video's owner.
    pub failure: Option<String>,
    /// The size of the video file, in bytes.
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
