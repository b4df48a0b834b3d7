//! A video's files: storing, serving and sweeping them. Anyone who has a file's URL may download
//! it.

use std::collections::HashSet;

use object_store::path::Path;
use podium_entity::video::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};

use super::{Format, Status, Video, unexpired, work};
use crate::id::VideoId;
use crate::platform::write::Write;
use crate::{App, Download, Error, Result};

const FOLDER: &str = "exports";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Video,
    Poster,
}

impl Part {
    /// The file name at the end of the part's URL.
    pub(super) fn name(self, format: Format) -> &'static str {
        self.kind(format).0
    }

    fn kind(self, format: Format) -> (&'static str, &'static str) {
        match (self, format) {
            (Self::Poster, _) => ("poster.png", "image/png"),
            (Self::Video, Format::Mp4) => ("hand.mp4", "video/mp4"),
            (Self::Video, Format::Webm) => ("hand.webm", "video/webm"),
        }
    }

    pub(super) fn path(self, id: VideoId) -> Path {
        format!("{FOLDER}/{id}.{}", if self == Self::Video { "video" } else { "poster" }).into()
    }
}

/// The file at `/exports/{token}/{name}`.
#[crate::boxed]
pub async fn download(app: &App, token: &str, name: &str) -> Result<Download> {
    const MISSING: Error = Error::NotFound("file");
    if token.contains('\0') {
        return Err(MISSING);
    }
    let query =
        unexpired(app).filter(Column::Token.eq(token)).filter(Column::Status.eq(Status::Done));
    let video = Video::of(query.one(&app.db.reader).await?.ok_or(MISSING)?)?;
    let format = video.options.format;
    let part = [Part::Video, Part::Poster]
        .into_iter()
        .find(|part| part.name(format) == name)
        .ok_or(MISSING)?;
    app.files.open(&part.path(video.id), part.kind(format).1).await?.ok_or(MISSING)
}

/// Deletes the rows of expired videos, and every video file and poster that has no row.
#[crate::boxed]
pub async fn sweep(app: &App) -> Result<()> {
    let write = Write::begin(app).await?;
    super::delete(&write, Column::ExpiresAt.lte(app.clock.now())).await?;
    write.commit().await?;

    // The files are listed before the rows are read. A row is always stored before its files, so a
    // video that is finished during the sweep can't be taken for an orphan.
    let files = app.files.list(FOLDER).await?;
    let ids =
        Entity::find().select_only().column(Column::Id).into_tuple().all(&app.db.reader).await?;
    let kept: HashSet<VideoId> = ids.into_iter().collect();
    let stored =
        files.iter().filter_map(|file| file.path.filename()?.split('.').next()?.parse().ok());
    let orphans: Vec<VideoId> = stored.filter(|id| !kept.contains(id)).collect();
    work::discard(app, &orphans).await
}
