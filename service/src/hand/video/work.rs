//! The steps that a worker takes to render a video. Each step is harmless if the video has
//! meanwhile been finished, failed or deleted.

use podium_entity::video::{ActiveModel, Column, Entity};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Set};
use serde::{Deserialize, Serialize};

use super::{Part, Script, Status, unexpired};
use super::{VideoReady, topic};
use crate::id::{PlayerId, VideoId};
use crate::platform::job::{Job, Queue};
use crate::platform::write::Write;
use crate::{App, Result};

/// A video that has been started this many times without finishing may be crashing the workers.
const MAX_ATTEMPTS: i32 = 5;

/// The job that renders a video.
#[derive(Debug, Serialize, Deserialize)]
pub struct RenderVideo {
    #[serde(rename = "export")]
    pub video: VideoId,
}

impl Job for RenderVideo {
    const KIND: &'static str = "render_export";
    const QUEUE: Queue = Queue::Render;

    fn key(&self) -> Option<String> {
        Some(self.video.to_string())
    }
}

/// Makes sure that a player's oldest unfinished video has its job. Their later videos get theirs one
/// by one, so players take turns in the queue. Call this whenever a video is added, ends or is deleted.
pub(super) async fn enqueue_next(write: &Write<'_>, owner: PlayerId) -> Result<()> {
    let own = unexpired(write.app).filter(Column::OwnerId.eq(owner)).filter(is_unfinished());
    // The lock keeps that video from ending before this write's new video can be seen.
    match own.order_by_asc(Column::Id).lock_exclusive().one(&write.txn).await? {
        Some(next) => write.enqueue(&RenderVideo { video: next.id }, write.app.clock.now()).await,
        None => Ok(()),
    }
}

fn is_unfinished() -> Expr {
    Column::Status.is_in([Status::Queued, Status::Running])
}

/// Marks a video as running and returns its script, or `None` if it no longer needs rendering.
#[crate::boxed]
pub async fn begin(app: &App, id: VideoId) -> Result<Option<Script>> {
    let Some(row) = Entity::find_by_id(id).one(&app.db.reader).await? else { return Ok(None) };
    if row.expires_at <= app.clock.now() {
        fail(app, id, "The video expired before it was begun.").await?;
        return Ok(None);
    }
    if row.attempts >= MAX_ATTEMPTS {
        fail(app, id, "The video was begun several times and never finished.").await?;
        return Ok(None);
    }
    let change = ActiveModel {
        status: Set(Status::Running),
        attempts: Set(row.attempts + 1),
        ..Default::default()
    };
    let is_wanted = update_unfinished(app, id, change).await?;
    Ok(is_wanted.then(|| serde_json::from_value(row.script)).transpose()?)
}

/// Records the progress of rendering, and returns whether the video is still wanted.
#[crate::boxed]
pub async fn report(app: &App, id: VideoId, percent: i32) -> Result<bool> {
    let change = ActiveModel { percent: Set(percent.clamp(0, 99)), ..Default::default() };
    update_unfinished(app, id, change).await
}

#[crate::boxed]
pub async fn finish(app: &App, id: VideoId, video: Vec<u8>, poster: Vec<u8>) -> Result<()> {
    let settings = &app.videos().settings;
    let size = video.len() as i64;
    app.files.put(&Part::Poster.path(id), poster).await?;
    app.files.put(&Part::Video.path(id), video).await?;
    let done = ActiveModel {
        status: Set(Status::Done),
        percent: Set(100),
        size: Set(Some(size)),
        expires_at: Set(app.clock.now() + settings.lifetime),
        ..Default::default()
    };
    let is_gone = !update_unfinished(app, id, done).await?
        && Entity::find_by_id(id).one(&app.db.reader).await?.is_none();
    if is_gone { discard(app, &[id]).await } else { Ok(()) }
}

/// Marks a video as failed. The `reason` is shown to its owner.
#[crate::boxed]
pub async fn fail(app: &App, id: VideoId, reason: &str) -> Result<()> {
    let failed = ActiveModel {
        status: Set(Status::Failed),
        failure: Set(Some(reason.to_owned())),
        ..Default::default()
    };
    update_unfinished(app, id, failed).await.map(drop)
}

/// The job that runs [`discard`], for videos whose rows have been deleted.
#[derive(Debug, Serialize, Deserialize)]
pub struct DeleteFiles {
    #[serde(rename = "exports")]
    pub videos: Vec<VideoId>,
}

impl Job for DeleteFiles {
    const KIND: &'static str = "delete_files";
    const QUEUE: Queue = Queue::Quick;
}

/// Deletes the files of videos whose rows have been deleted.
#[crate::boxed]
pub async fn discard(app: &App, ids: &[VideoId]) -> Result<()> {
    for &id in ids {
        app.files.delete(&Part::Video.path(id)).await?;
        app.files.delete(&Part::Poster.path(id)).await?;
    }
    Ok(())
}

/// Updates a video that is queued or running, and notifies its subscribers. Returns `false` if
/// there is no such video.
async fn update_unfinished(app: &App, id: VideoId, change: ActiveModel) -> Result<bool> {
    let write = Write::begin(app).await?;
    let update = Entity::update_many().set(change).filter(Column::Id.eq(id));
    let Some(row) = update.filter(is_unfinished()).exec_with_returning(&write.txn).await?.pop()
    else {
        return Ok(false);
    };
    if row.status != Status::Running {
        enqueue_next(&write, row.owner_id).await?;
    }
    if row.status == Status::Done {
        write.publish(&VideoReady(id)).await?;
    }
    write.signal(topic(id));
    write.commit().await?;
    Ok(true)
}
