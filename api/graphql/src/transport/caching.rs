//! The parts of an HTTP response that spare a client a download: its `ETag`, 304 Not Modified, and a
//! compressed body that all readers of a public answer or of a static file share.

use std::collections::HashMap;
use std::io::Write;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use crate::engine::{Encodings, Reply, keeping};

/// A body of up to this many bytes is not worth compressing.
pub(super) const MAX_UNCOMPRESSED: u16 = 1024;

/// Gives the response to a GET its `ETag`, and turns it into a 304 if the client has that already.
pub(super) fn make_conditional(response: &mut Response, reply: &Reply, request: &HeaderMap) {
    let own = Encodings::default();
    let etag = reply.public.as_deref().unwrap_or(&own).etag.get_or_init(|| etag_of(&reply.json));
    let policy = if reply.public.is_some() { "public, no-cache" } else { "private, no-store" };
    let headers = response.headers_mut();
    headers.insert(header::ETAG, etag.clone());
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(policy));
    headers.append(header::VARY, HeaderValue::from_static("accept, accept-encoding"));

    let strong = |tag| str::trim_start_matches(tag, "W/");
    let current = strong(etag.to_str().unwrap_or_default());
    if items(request, header::IF_NONE_MATCH).any(|tag| tag == "*" || strong(tag) == current) {
        *response.status_mut() = StatusCode::NOT_MODIFIED;
        *response.body_mut() = Body::empty();
    }
}

/// Gives a public answer its shared compressed body. Other responses are compressed one by one, by
/// the router's middleware.
pub(super) fn compress_once(response: &mut Response, reply: &Reply, request: &HeaderMap) {
    if let Some(encodings) = &reply.public
        && response.status() == StatusCode::OK
        && reply.json.len() > MAX_UNCOMPRESSED.into()
        && accepts_gzip(request)
        && let Some(body) =
            encodings.gzip.get_or_init(|| gzip(reply.json.as_bytes(), Compression::fast()))
    {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        *response.body_mut() = keeping(body.clone(), reply.json.clone()).into();
    }
}

/// The tag is weak, because the compressed body has the same one. It is a hash of the body, so every
/// node gives the same tag.
fn etag_of(json: &str) -> HeaderValue {
    let tag = format!(r#"W/"{}""#, hex::encode(&Sha256::digest(json)[..16]));
    HeaderValue::try_from(tag).expect("hex digits are valid in a header")
}

/// Compresses files that never change, each of them once.
#[derive(Debug, Default)]
pub struct CompressedFiles(Mutex<HashMap<usize, Option<Bytes>>>);

impl CompressedFiles {
    /// Returns a response with the file as its body, compressed if the client accepts that.
    pub fn respond(&self, file: &'static [u8], request: &HeaderMap) -> Response {
        let compress = || gzip(file, Compression::default()).filter(|it| it.len() < file.len());
        let compressed =
            || self.0.lock().entry(file.as_ptr().addr()).or_insert_with(compress).clone();
        let vary = (header::VARY, "accept-encoding");
        match accepts_gzip(request).then(compressed).flatten() {
            Some(body) => ([vary, (header::CONTENT_ENCODING, "gzip")], body).into_response(),
            None => ([vary], file).into_response(),
        }
    }
}

fn gzip(bytes: &[u8], level: Compression) -> Option<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes).ok()?;
    encoder.finish().ok().map(Bytes::from)
}

/// A client that gives gzip a weight is left to the middleware, which knows how to rank codings.
fn accepts_gzip(request: &HeaderMap) -> bool {
    items(request, header::ACCEPT_ENCODING).any(|coding| coding.eq_ignore_ascii_case("gzip"))
}

/// The items of a header whose value is a list with commas between them.
fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}
