//! Hand videos: requesting one, subscribing to its progress, and serving its files. The GraphQL
//! schema calls a video an `Export`.
//!
//! A video's row holds its own [`Script`], so the video shows the hand as it was when requested.
//! The files are served only while the row exists and has not expired, and are deleted after that.
//! `podium-worker` does the rendering, and reports through [`work`].

mod files;
mod request;
mod script;
mod watch;
pub mod work;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Utc};
pub use podium_entity::video::Status;
use podium_entity::video::{Column, Entity, Model};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, Select};

pub use self::files::{Part, download, sweep};
pub(crate) use self::request::{delete, withdraw};
pub use self::request::{formats, request};
pub use self::script::{Format, Options, Script, Shape};
pub use self::watch::watch;
use super::Handle;
use crate::id::{HandId, VideoId};
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::notifier::Topic;
use crate::{App, Caller, Result};

#[derive(Debug, Clone)]
pub struct Settings {
    /// How long a video is kept after it was last requested.
    pub lifetime: Duration,
    /// Checks whether WebM can be made. The check may block.
    pub has_webm: fn() -> bool,
}

/// The default settings are for a process such as `podium admin` that renders no videos.
impl Default for Settings {
    fn default() -> Self {
        Self { lifetime: Duration::ZERO, has_webm: || false }
    }
}

/// The news that a video has been rendered.
pub(crate) struct VideoReady(pub VideoId);

/// The topic on which a video's progress is announced.
fn topic(id: VideoId) -> Topic {
    Topic::new("video", id)
}

/// What this feature keeps in memory.
pub(crate) struct State {
    settings: Settings,
    /// The time and the result of the last check for a WebM encoder.
    webm_probe: tokio::sync::Mutex<Option<(DateTime<Utc>, bool)>>,
}

impl State {
    pub fn new(settings: Settings) -> Self {
        Self { settings, webm_probe: Default::default() }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Video {
    pub id: VideoId,
    pub hand: HandId,
    pub options: Options,
    pub status: Status,
    pub percent: i32,
    pub failure: Option<String>,
    /// The size of the video file, in bytes.
    pub size: Option<i64>,
    pub expires_at: DateTime<Utc>,
    token: String,
}

impl Video {
    fn of(mut row: Model) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            id: row.id,
            hand: row.hand_id,
            options: serde_json::from_value(row.script["options"].take())?,
            status: row.status,
            percent: row.percent,
            failure: row.failure,
            size: row.size,
            expires_at: row.expires_at,
            token: row.token,
        }))
    }

    /// The URL of the video or its poster, or `None` until rendering is done.
    pub fn url(&self, app: &App, part: Part) -> Option<String> {
        let name = part.name(self.options.format);
        (self.status == Status::Done).then(|| app.url(&format!("/exports/{}/{name}", self.token)))
    }
}

fn unexpired(app: &App) -> Select<Entity> {
    Entity::find().filter(Column::ExpiresAt.gt(app.clock.now()))
}

/// Finds a video. Only its owner can find it, and only until it expires.
#[crate::boxed]
pub async fn find(app: &App, caller: &Caller, id: VideoId) -> Result<Option<Arc<Video>>> {
    let query =
        unexpired(app).filter(Column::Id.eq(id)).filter(Column::OwnerId.is_in(caller.player()));
    query.one(&app.db.reader).await?.map(Video::of).transpose()
}

/// The newest finished video of each revision of these hands. Look up the current one by handle.
#[crate::boxed]
pub async fn latest(app: &App, hands: &[Handle]) -> Result<HashMap<Handle, Arc<Video>>> {
    let mut found = HashMap::new();
    for hands in hands.chunks(ROWS_PER_STATEMENT) {
        let query = unexpired(app).filter(Column::HandId.is_in(hands.iter().map(|it| it.id)));
        let query = query.filter(Column::Status.eq(Status::Done)).order_by_asc(Column::ExpiresAt);
        for row in query.order_by_asc(Column::Id).all(&app.db.reader).await? {
            found.insert(Handle { id: row.hand_id, revision: row.hand_revision }, Video::of(row)?);
        }
    }
    Ok(found)
}

impl App {
    fn videos(&self) -> &State {
        self.states.get()
    }
}
