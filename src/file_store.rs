//! Opens the folder or the bucket that holds videos and cards.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use object_store::client::HttpError;
use object_store::local::LocalFileSystem;
use object_store::path::Path;
use object_store::prefix::PrefixStore;
use object_store::{ObjectStore, ObjectStoreExt};
use podium_service::{Files, Random};
use url::Url;

const PROBE_TIMEOUT: Duration = Duration::from_secs(8);

/// Opens the file store at a `file:` or `s3:` URL. S3's options come from the `AWS_` variables and
/// from the URL's query. A bucket that refuses access is an error. A bucket that is down causes
/// only a warning, because games must be able to go on.
pub async fn open(url: &Url) -> Result<Files> {
    if url.scheme() == "file" {
        return folder(&url.to_file_path().map_err(|()| anyhow!("expected file:///FOLDER"))?);
    }
    let variables = std::env::vars().filter(|(name, _)| name.starts_with("AWS_"));
    // Some stores have no bulk delete.
    let options = [("aws_disable_bulk_delete".to_owned(), "true".to_owned())]
        .into_iter()
        .chain(variables.map(|(name, value)| (name.to_lowercase(), value)))
        .chain(url.query_pairs().into_owned());
    let (store, prefix) = object_store::parse_url_opts(url, options)?;
    let store = PrefixStore::new(store, prefix);
    match tokio::time::timeout(PROBE_TIMEOUT, probe(&store)).await {
        Ok(Ok(())) => {}
        Ok(Err(error)) if !is_outage(&error) => {
            let rights = "s3:PutObject, s3:GetObject, s3:DeleteObject and s3:ListBucket";
            bail!("{error}; Podium needs {rights}: {}", error.root_cause());
        }
        _ => {
            tracing::warn!("the bucket is down; videos and cards are unavailable until it is back")
        }
    }
    Ok(Files::Store(Arc::new(store)))
}

pub fn folder(path: &std::path::Path) -> Result<Files> {
    Ok(Files::Store(Arc::new(LocalFileSystem::new_with_prefix(path)?.with_fsync(true))))
}

/// Whether an error is a network failure or a 5xx status. object_store gives the status only as
/// text.
fn is_outage(error: &anyhow::Error) -> bool {
    error.chain().any(<dyn Error>::is::<HttpError>)
        || error.root_cause().to_string().contains("status code: 5")
}

/// Checks each permission that Podium needs, by writing, reading, listing and deleting a temporary
/// file.
async fn probe(store: &impl ObjectStore) -> Result<()> {
    let folder = Path::from(format!("exports/probe-{}", Random::system().text::<12>()));
    let file = Path::from(format!("{folder}/empty"));
    store.put(&file, "".into()).await.context("can't write to the bucket")?;
    let read = store.head(&file).await.context("can't read from the bucket");
    let listed = store.list_with_delimiter(Some(&folder)).await.context("can't list the bucket");
    store.delete(&file).await.context("can't delete from the bucket")?;
    read.and(listed).map(drop)
}
