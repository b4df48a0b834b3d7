//! Where rendered files are kept, and who gets them: anyone with the URL.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use bytes::Bytes;
use futures_util::{Stream, TryStreamExt};
use object_store::local::LocalFileSystem;
use object_store::memory::InMemory;
use object_store::path::Path;
use object_store::{GetOptions, ObjectStore, ObjectStoreExt};
use podium_entity::export::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};

use super::{Export, Format, Status, unexpired, work};
use crate::id::ExportId;
use crate::write::Write;
use crate::{App, Error, Result};

const FOLDER: &str = "exports";

#[derive(Debug, Clone)]
pub struct Files(Arc<dyn ObjectStore>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Video,
    Poster,
}

/// A file that is ready to be sent.
#[derive(Debug)]
pub struct Download {
    pub size: u64,
    pub media_type: &'static str,
    /// No other content ever has it.
    pub version: String,
    files: Files,
    path: Path,
}

impl Part {
    /// The end of its URL.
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

    fn path(self, id: ExportId) -> Path {
        format!("{FOLDER}/{id}.{}", if self == Self::Video { "video" } else { "poster" }).into()
    }
}

impl Files {
    /// `path` must exist.
    pub fn in_folder(path: &std::path::Path) -> Result<Self> {
        let folder = LocalFileSystem::new_with_prefix(path).map_err(Error::internal)?;
        Ok(Self(Arc::new(folder.with_fsync(true))))
    }

    pub(super) fn in_memory() -> Self {
        Self(Arc::new(InMemory::new()))
    }

    /// The file is there whole, or not at all.
    pub(super) async fn put(&self, id: ExportId, part: Part, bytes: Vec<u8>) -> Result<()> {
        self.0.put(&part.path(id), bytes.into()).await.map(drop).map_err(Error::unavailable)
    }

    pub(super) async fn has(&self, id: ExportId) -> Result<bool> {
        Ok(found(self.0.head(&Part::Video.path(id)).await)?.is_some())
    }

    pub(super) async fn delete(&self, id: ExportId) -> Result<()> {
        for part in [Part::Video, Part::Poster] {
            found(self.0.delete(&part.path(id)).await)?;
        }
        Ok(())
    }
}

fn found<T>(outcome: object_store::Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(object_store::Error::NotFound { .. }) => Ok(None),
        other => other.map(Some).map_err(Error::unavailable),
    }
}

/// The file at `/exports/{token}/{name}`.
pub async fn download(app: &App, token: &str, name: &str) -> Result<Download> {
    const MISSING: Error = Error::NotFound("file");
    if token.contains('\0') {
        return Err(MISSING);
    }
    let query =
        unexpired(app).filter(Column::Token.eq(token)).filter(Column::Status.eq(Status::Done));
    let export = Export::of(query.one(&app.db.reader).await?.ok_or(MISSING)?)?;
    let format = export.options.format;
    let part = [Part::Video, Part::Poster]
        .into_iter()
        .find(|part| part.name(format) == name)
        .ok_or(MISSING)?;
    let (files, path) = (app.exports.settings.files.clone(), part.path(export.id));
    let file = found(files.0.head(&path).await)?.ok_or(MISSING)?;
    let version = format!("{:x}-{:x}", file.size, file.last_modified.timestamp_micros());
    Ok(Download { size: file.size, media_type: part.kind(format).1, version, files, path })
}

impl Download {
    pub async fn read(
        &self,
        range: Range<u64>,
    ) -> Result<impl Stream<Item = Result<Bytes>> + use<>> {
        let options = GetOptions { range: Some(range.into()), ..GetOptions::default() };
        let file = found(self.files.0.get_opts(&self.path, options).await)?;
        Ok(file.ok_or(Error::NotFound("file"))?.into_stream().map_err(Error::unavailable))
    }
}

/// Deletes the exports that have expired, and every file that has no export.
pub async fn sweep(app: &App) -> Result<()> {
    let write = Write::begin(app).await?;
    Entity::delete_many().filter(Column::ExpiresAt.lte(app.clock.now())).exec(&write.txn).await?;
    write.commit().await?;

    // The files are listed first: an export's row is there before they are.
    let files = app.exports.settings.files.0.list(Some(&FOLDER.into()));
    let files: Vec<_> = files.try_collect().await.map_err(Error::unavailable)?;
    let ids =
        Entity::find().select_only().column(Column::Id).into_tuple().all(&app.db.reader).await?;
    let kept: HashSet<ExportId> = ids.into_iter().collect();
    let stored =
        files.iter().filter_map(|file| file.location.filename()?.split('.').next()?.parse().ok());
    let orphans: Vec<ExportId> = stored.filter(|id| !kept.contains(id)).collect();
    work::discard(app, &orphans).await
}
