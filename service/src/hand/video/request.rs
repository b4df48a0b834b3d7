//! Requesting a video, and withdrawing a hand's videos.

use std::collections::BTreeSet;
use std::sync::Arc;

use podium_entity::video::{Column, Entity, Model};
use sea_orm::sea_query::Expr;
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, Set};
use sha2::{Digest, Sha256};

use super::work::{DeleteFiles, enqueue_next};
use super::{Format, Options, Script, Status, Video, unexpired};
use crate::hand::{Edit, Key};
use crate::id::HandId;
use crate::platform::rate::{self, Limit};
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

/// How long the result of a check for a WebM encoder is cached. Each check starts a program.
const WEBM_PROBE_TTL: chrono::TimeDelta = chrono::TimeDelta::minutes(1);

/// The formats that this server can make.
#[crate::boxed]
pub async fn formats(app: &App) -> Result<Vec<Format>> {
    let mut probe = app.videos().webm_probe.lock().await;
    let now = app.clock.now();
    let has_webm = match *probe {
        Some((at, answer)) if now < at + WEBM_PROBE_TTL => answer,
        _ => {
            let answer = tokio::task::spawn_blocking(app.videos().settings.has_webm).await;
            probe.insert((now, answer.map_err(Error::internal)?)).1
        }
    };
    Ok(if has_webm { vec![Format::Mp4, Format::Webm] } else { vec![Format::Mp4] })
}

/// Returns the existing video of this hand with these options, or queues a new one.
#[crate::boxed]
pub async fn request(app: &App, caller: &Caller, key: Key, options: Options) -> Result<Arc<Video>> {
    caller.signed_in()?;
    let options = options.checked()?;
    if options.format != Format::Mp4 && !formats(app).await?.contains(&options.format) {
        let problem = "must be MP4, because WebM needs ffmpeg with VP9 on this server's PATH";
        return Err(Error::invalid("options.format", problem));
    }
    let Edit { write, row: hand, play, visibility, .. } = Edit::own(app, caller, key).await?;
    let script = Script::new(&play, hand.title.as_deref(), visibility, options.clone())?;
    let fingerprint = hex::encode(Sha256::digest(serde_json::to_vec(&script)?));
    let now = app.clock.now();
    let lifetime = app.videos().settings.lifetime;

    let same = unexpired(app)
        .filter(Column::HandId.eq(hand.id))
        .filter(Column::Fingerprint.eq(&fingerprint));
    if let Some(row) = same.filter(Column::Status.ne(Status::Failed)).one(&write.txn).await? {
        let mut row = row.into_active_model();
        row.hand_revision = Set(hand.revision);
        row.expires_at = Set(now + lifetime);
        let row = row.update(&write.txn).await?;
        // The file store may be slow, so commit first, rather than make other writes wait for it.
        write.commit().await?;
        if row.status != Status::Done || app.files.has(&super::Part::Video.path(row.id)).await? {
            return Video::of(row);
        }
        // The video is done but its file is missing, as happens when a database is restored without
        // its files. Delete the row and start again.
        Entity::delete_by_id(row.id).exec(&app.db.writer).await?;
        return Box::pin(request(app, caller, key, options)).await;
    }

    let row = Model {
        id: app.new_id(),
        owner_id: hand.owner_id,
        hand_id: hand.id,
        hand_revision: hand.revision,
        script: serde_json::to_value(&script)?,
        fingerprint,
        token: app.random.text::<24>(),
        status: Status::Queued,
        percent: 0,
        attempts: 0,
        failure: None,
        size: None,
        created_at: now,
        expires_at: now + lifetime,
    };
    write.insert(Entity, [row.clone()]).await?;
    enqueue_next(&write, row.owner_id).await?;
    rate::take(app, Limit::Videos, rate::Key::Player(hand.owner_id), 1).await?;
    write.commit().await?;
    Video::of(row)
}

/// Deletes a hand's videos.
pub(crate) async fn withdraw(write: &Write<'_>, hand: HandId) -> Result<()> {
    delete(write, Column::HandId.eq(hand)).await
}

/// Deletes the videos that `which` selects. Their URLs stop working with this commit, and a job
/// deletes the files.
pub(crate) async fn delete(write: &Write<'_>, which: Expr) -> Result<()> {
    let deleted = Entity::delete_many().filter(which).exec_with_returning(&write.txn).await?;
    if deleted.is_empty() {
        return Ok(());
    }
    for owner in deleted.iter().map(|row| row.owner_id).collect::<BTreeSet<_>>() {
        enqueue_next(write, owner).await?;
    }
    let videos = deleted.iter().map(|row| row.id).collect();
    write.enqueue(&DeleteFiles { videos }, write.app.clock.now()).await
}
