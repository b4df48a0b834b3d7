//! File uploads, following the GraphQL multipart request specification. The parts are `operations`,
//! then `map`, then the files. Each file is saved to a temporary file, which is deleted when the
//! request ends.

use std::collections::HashMap;

use async_graphql::UploadValue;
use axum::body::BodyDataStream;
use multer::{Constraints, Field, Multipart, SizeLimit};
use tempfile::NamedTempFile;
use tokio::io::AsyncWriteExt;

use super::body::{Rejection, Requests};
use crate::Limits;
use crate::error::Failure;

/// The most files in one request. Each file uses a file descriptor.
const MAX_FILES: usize = 100;

pub(super) async fn read(
    chunks: &mut BodyDataStream,
    boundary: &str,
    content_length: usize,
    limits: &Limits,
) -> Result<Requests, Rejection> {
    // Besides the files there are `operations` and `map`, each of which may be as large as a
    // request body.
    let max_total = limits.upload.saturating_add(limits.body.saturating_mul(2));
    if content_length > max_total {
        return Err(Rejection::too_large("An upload", limits.upload));
    }
    let body = limits.body as u64;
    let sizes = SizeLimit::new()
        .whole_stream(max_total as u64)
        .for_field("operations", body)
        .for_field("map", body);
    let mut parts =
        Multipart::with_constraints(chunks, boundary, Constraints::new().size_limit(sizes));
    let to_rejection = |error| to_rejection(error, limits);

    let mut text = async |name: &str| match parts.next_field().await.map_err(to_rejection)? {
        Some(part) if part.name() == Some(name) => part.bytes().await.map_err(to_rejection),
        _ => Err(Failure::invalid(
            "A multipart request must start with `operations`, and then `map`.",
        )
        .into()),
    };
    let mut requests = Requests::parse(&text("operations").await?, limits)?;
    let mut map: HashMap<String, Vec<String>> = serde_json::from_slice(&text("map").await?)
        .map_err(|_| Failure::invalid("`map` must be a JSON object of lists of paths."))?;
    if map.values().map(|paths| paths.len().max(1)).sum::<usize>() > MAX_FILES {
        return Err(Failure::limit(format!("A request may have at most {MAX_FILES} files.")).into());
    }

    let mut bytes_left = limits.upload;
    while let Some(part) = parts.next_field().await.map_err(to_rejection)? {
        let paths = part.name().and_then(|name| map.remove(name));
        let paths = paths
            .ok_or_else(|| Failure::invalid("The request has a file that `map` doesn't name."))?;
        let filename = part.file_name().unwrap_or_default().to_owned();
        let content_type = part.content_type().map(ToString::to_string);
        let file = save(part, &mut bytes_left, limits).await?;
        for path in paths {
            // The file is reopened for each variable that uses it, so that each reads from the
            // start.
            let content = file.reopen().map_err(Failure::internal)?;
            attach(
                &mut requests,
                &path,
                UploadValue {
                    filename: filename.clone(),
                    content_type: content_type.clone(),
                    content,
                },
            )?;
        }
    }
    if !map.is_empty() {
        return Err(Failure::invalid("`map` names a file that was not sent.").into());
    }
    Ok(requests)
}

async fn save(
    mut part: Field<'_>,
    bytes_left: &mut usize,
    limits: &Limits,
) -> Result<NamedTempFile, Rejection> {
    let file = NamedTempFile::new().map_err(Failure::internal)?;
    let mut writer = tokio::fs::File::from_std(file.reopen().map_err(Failure::internal)?);
    while let Some(chunk) = part.chunk().await.map_err(|error| to_rejection(error, limits))? {
        *bytes_left = bytes_left
            .checked_sub(chunk.len())
            .ok_or_else(|| Rejection::too_large("An upload", limits.upload))?;
        writer.write_all(&chunk).await.map_err(Failure::internal)?;
    }
    writer.flush().await.map_err(Failure::internal)?;
    Ok(file)
}

/// Attaches a file to the variable at `path`. In a batch, a path starts with the request's index,
/// as in `0.variables.file`.
fn attach(requests: &mut Requests, path: &str, file: UploadValue) -> Result<(), Failure> {
    let target = match requests {
        Requests::Single(request) => Some((request, path)),
        Requests::Batch(batch) => path
            .split_once('.')
            .and_then(|(index, rest)| Some((batch.get_mut(index.parse::<usize>().ok()?)?, rest))),
    };
    let (request, path) = target
        .ok_or_else(|| Failure::invalid("`map` puts a file in a request that isn't there."))?;
    request.attach(path, file)
}

fn to_rejection(error: multer::Error, limits: &Limits) -> Rejection {
    match error {
        multer::Error::FieldSizeExceeded { .. } => {
            Rejection::too_large("Each of `operations` and `map`", limits.body)
        }
        multer::Error::StreamSizeExceeded { .. } => {
            Rejection::too_large("An upload", limits.upload)
        }
        other => Failure::invalid(format!("The multipart request can't be read: {other}.")).into(),
    }
}
