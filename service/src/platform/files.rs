//! Where rendered files are kept: a folder, S3-compatible storage, or the database.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use chrono::{DateTime, Utc};
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use object_store::memory::InMemory;
use object_store::path::Path;
use object_store::{GetOptions, ObjectStore, ObjectStoreExt};
use podium_entity::file::{Column, Entity, Model};
use sea_orm::sea_query::{Expr, Func, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QuerySelect};

use super::db::Db;
use crate::{Clock, Error, Result};

/// The timeout for an operation that a request waits for. Without it, an object store would retry
/// for minutes.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// The timeout for an upload or a listing, which only a job waits for.
const JOB_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Debug, Clone)]
pub enum Files {
    Store(Arc<dyn ObjectStore>),
    /// For a cluster that has no other storage that all of its nodes can reach.
    Database(Db, Clock),
}

#[derive(Debug)]
pub(crate) struct File {
    pub path: Path,
    size: u64,
    pub modified_at: DateTime<Utc>,
}

/// A file that is ready to be sent.
#[derive(Debug)]
pub struct Download {
    pub size: u64,
    pub media_type: &'static str,
    /// A value that changes whenever the file's content does.
    pub version: String,
    files: Files,
    path: Path,
}

impl Files {
    /// A store that keeps nothing, for a process such as `podium admin` that renders no files.
    pub fn in_memory() -> Self {
        Self::Store(Arc::new(InMemory::new()))
    }

    /// Stores a file atomically, so that a reader never sees only a part of it.
    #[crate::boxed]
    pub async fn put(&self, path: &Path, content: Vec<u8>) -> Result<()> {
        match self {
            Self::Store(store) => with_timeout(JOB_TIMEOUT, store.put(path, content.into()))
                .await?
                .map(drop)
                .map_err(Error::unavailable),
            Self::Database(db, clock) => {
                let row = Model {
                    path: path.to_string(),
                    size: content.len() as i64,
                    content,
                    modified_at: clock.now(),
                };
                let mut replace = OnConflict::column(Column::Path);
                replace.update_columns([Column::Content, Column::Size, Column::ModifiedAt]);
                Entity::insert(row.into_active_model())
                    .on_conflict(replace)
                    .exec_without_returning(&db.writer)
                    .await?;
                Ok(())
            }
        }
    }

    pub(crate) async fn has(&self, path: &Path) -> Result<bool> {
        Ok(self.find(path).await?.is_some())
    }

    pub(crate) async fn open(
        &self,
        path: &Path,
        media_type: &'static str,
    ) -> Result<Option<Download>> {
        Ok(self.find(path).await?.map(|File { path, size, modified_at }| {
            let version = format!("{size:x}-{:x}", modified_at.timestamp_micros());
            Download { size, media_type, version, files: self.clone(), path }
        }))
    }

    /// Lists the files directly in `folder`. The operator may keep unrelated files there, so the
    /// caller must check each name.
    pub(crate) async fn list(&self, folder: &str) -> Result<Vec<File>> {
        match self {
            Self::Store(store) => {
                let listing =
                    with_timeout(JOB_TIMEOUT, store.list_with_delimiter(Some(&folder.into())))
                        .await?;
                Ok(listing
                    .map_err(Error::unavailable)?
                    .objects
                    .into_iter()
                    .map(File::from)
                    .collect())
            }
            Self::Database(db, _) => rows(db, Column::Path.starts_with(format!("{folder}/"))).await,
        }
    }

    pub(crate) async fn delete(&self, path: &Path) -> Result<()> {
        match self {
            Self::Store(store) => {
                found(with_timeout(REQUEST_TIMEOUT, store.delete(path)).await?).map(drop)
            }
            Self::Database(db, _) => {
                Ok(Entity::delete_by_id(path.to_string()).exec(&db.writer).await.map(drop)?)
            }
        }
    }

    async fn find(&self, path: &Path) -> Result<Option<File>> {
        match self {
            Self::Store(store) => {
                Ok(found(with_timeout(REQUEST_TIMEOUT, store.head(path)).await?)?.map(File::from))
            }
            Self::Database(db, _) => Ok(rows(db, Column::Path.eq(path.to_string())).await?.pop()),
        }
    }
}

impl Download {
    #[crate::boxed]
    pub async fn read(&self, range: Range<u64>) -> Result<BoxStream<'static, Result<Bytes>>> {
        const MISSING: Error = Error::NotFound("file");
        match &self.files {
            Files::Store(store) => {
                let options = GetOptions { range: Some(range.into()), ..GetOptions::default() };
                let file = found(
                    with_timeout(REQUEST_TIMEOUT, store.get_opts(&self.path, options)).await?,
                )?
                .ok_or(MISSING)?;
                let chunks = stream::try_unfold(file.into_stream(), async |mut chunks| {
                    let chunk = with_timeout(REQUEST_TIMEOUT, chunks.try_next())
                        .await?
                        .map_err(Error::unavailable)?;
                    Ok(chunk.map(|chunk| (chunk, chunks)))
                });
                Ok(chunks.boxed())
            }
            Files::Database(db, _) => {
                let start = range.start as i32 + 1;
                let length = (range.end - range.start) as i32;
                let part = Func::cust("substr").args([
                    Expr::col(Column::Content),
                    start.into(),
                    length.into(),
                ]);
                let query = Entity::find_by_id(self.path.to_string()).select_only().expr(part);
                let part: Vec<u8> = query.into_tuple().one(&db.reader).await?.ok_or(MISSING)?;
                Ok(stream::iter([Ok(part.into())]).boxed())
            }
        }
    }
}

impl From<object_store::ObjectMeta> for File {
    fn from(meta: object_store::ObjectMeta) -> Self {
        Self { path: meta.location, size: meta.size, modified_at: meta.last_modified }
    }
}

async fn rows(db: &Db, wanted: Expr) -> Result<Vec<File>> {
    let query =
        Entity::find().select_only().columns([Column::Path, Column::Size, Column::ModifiedAt]);
    let rows: Vec<(String, i64, DateTime<Utc>)> =
        query.filter(wanted).into_tuple().all(&db.reader).await?;
    Ok(rows
        .into_iter()
        .map(|(path, size, modified_at)| File { path: path.into(), size: size as u64, modified_at })
        .collect())
}

async fn with_timeout<T>(limit: Duration, step: impl Future<Output = T>) -> Result<T> {
    let late = |_| Error::unavailable(format!("the file store did not answer within {limit:?}"));
    tokio::time::timeout(limit, step).await.map_err(late)
}

fn found<T>(outcome: object_store::Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(object_store::Error::NotFound { .. }) => Ok(None),
        other => other.map(Some).map_err(Error::unavailable),
    }
}
