//! Where rendered files are kept.

use std::ops::Range;
use std::sync::Arc;

use bytes::Bytes;
use futures_util::{Stream, TryStreamExt};
use object_store::local::LocalFileSystem;
use object_store::memory::InMemory;
use object_store::path::Path;
use object_store::{GetOptions, ObjectMeta, ObjectStore, ObjectStoreExt};

use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Files(Arc<dyn ObjectStore>);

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

impl Files {
    /// `path` must exist.
    pub fn in_folder(path: &std::path::Path) -> Result<Self> {
        let folder = LocalFileSystem::new_with_prefix(path).map_err(Error::internal)?;
        Ok(Self(Arc::new(folder.with_fsync(true))))
    }

    /// For a process that renders nothing.
    pub fn in_memory() -> Self {
        Self(Arc::new(InMemory::new()))
    }

    /// The file is there whole, or not at all.
    pub(crate) async fn put(&self, path: &Path, bytes: Vec<u8>) -> Result<()> {
        self.0.put(path, bytes.into()).await.map(drop).map_err(Error::unavailable)
    }

    pub(crate) async fn has(&self, path: &Path) -> Result<bool> {
        Ok(found(self.0.head(path).await)?.is_some())
    }

    pub(crate) async fn open(
        &self,
        path: &Path,
        media_type: &'static str,
    ) -> Result<Option<Download>> {
        Ok(found(self.0.head(path).await)?.map(|file| Download {
            size: file.size,
            media_type,
            version: format!("{:x}-{:x}", file.size, file.last_modified.timestamp_micros()),
            files: self.clone(),
            path: file.location,
        }))
    }

    pub(crate) async fn list(&self, folder: &str) -> Result<Vec<ObjectMeta>> {
        self.0.list(Some(&folder.into())).try_collect().await.map_err(Error::unavailable)
    }

    pub(crate) async fn delete(&self, path: &Path) -> Result<()> {
        found(self.0.delete(path).await).map(drop)
    }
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

fn found<T>(outcome: object_store::Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(object_store::Error::NotFound { .. }) => Ok(None),
        other => other.map(Some).map_err(Error::unavailable),
    }
}
