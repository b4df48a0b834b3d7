//! Serves rendered videos and share cards. Their URLs can't be guessed, so they need no sign-in.
//!
//! Any of these files can be withdrawn, so a cache must revalidate it on each use.

use std::ops::Range;

use axum::body::Body;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use podium_service::Download;
use podium_service::hand::video;
use podium_service::share::card;

use super::files::CountedRequest;
use crate::error::Result;

pub(super) async fn video_file(
    CountedRequest { app, .. }: CountedRequest,
    Path((token, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response> {
    send(video::download(&app, &token, &name).await?, &headers).await
}

pub(super) async fn card_file(
    CountedRequest { app, caller }: CountedRequest,
    Path((token, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response> {
    // A browser opens an SVG as a page of this origin, so the policy keeps it from running scripts.
    const POLICY: &str =
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";
    let file = send(card::download(&app, &caller, &token, &name).await?, &headers).await?;
    Ok(([(header::CONTENT_SECURITY_POLICY, POLICY)], file).into_response())
}

async fn send(file: Download, headers: &HeaderMap) -> Result<Response> {
    let size = file.size;
    let etag = format!("\"{}\"", file.version);
    let shared_headers = [
        (header::ACCEPT_RANGES, "bytes"),
        (header::CACHE_CONTROL, "private, no-cache"),
        (header::ETAG, etag.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    if text(header::IF_NONE_MATCH).is_some_and(|known| known.contains(&etag)) {
        return Ok((StatusCode::NOT_MODIFIED, shared_headers).into_response());
    }
    let asked = text(header::RANGE).filter(|_| text(header::IF_RANGE).is_none_or(|it| it == etag));
    let (status, range, content_range) = match asked.and_then(|asked| one_range(asked, size)) {
        None => (StatusCode::OK, 0..size, None),
        Some(range) if range.is_empty() => {
            let content_range = [(header::CONTENT_RANGE, format!("bytes */{size}"))];
            return Ok(
                (StatusCode::RANGE_NOT_SATISFIABLE, shared_headers, content_range).into_response()
            );
        }
        Some(range) => {
            let content_range = format!("bytes {}-{}/{size}", range.start, range.end - 1);
            (StatusCode::PARTIAL_CONTENT, range, Some([(header::CONTENT_RANGE, content_range)]))
        }
    };
    let content = [
        (header::CONTENT_TYPE, file.media_type.to_owned()),
        (header::CONTENT_LENGTH, (range.end - range.start).to_string()),
    ];
    Ok((status, shared_headers, content_range, content, Body::from_stream(file.read(range).await?))
        .into_response())
}

/// Parses a `Range` header. Returns `None` if the header is malformed or has several ranges, in
/// which case HTTP allows the whole file to be sent. The range is empty if it lies outside the
/// file.
fn one_range(header: &str, size: u64) -> Option<Range<u64>> {
    let parsed = http_range_header::parse_range_header(header).ok().filter(|it| it.len() == 1)?;
    let range = parsed.validate(size).ok().and_then(|ranges| ranges.into_iter().next());
    Some(range.map_or(0..0, |range| *range.start()..range.end() + 1))
}
