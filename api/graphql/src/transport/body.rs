//! Reads the requests out of a URL or a body, within the limits on size and time.

use std::time::Duration;

use axum::body::{Body, BodyDataStream};
use axum::http::{HeaderMap, StatusCode, header};
use futures_util::StreamExt;
use mediatype::{MediaType, ReadParams, names};
use serde_json::{Map, Value};

use super::multipart;
use crate::engine::Request;
use crate::error::Failure;
use crate::{Limits, limits};

/// An HTTP request that is refused before it reaches the engine.
pub(super) struct Rejection(pub StatusCode, pub Failure);

impl From<Failure> for Rejection {
    fn from(failure: Failure) -> Self {
        Self(StatusCode::BAD_REQUEST, failure)
    }
}

impl Rejection {
    pub fn too_large(what: &str, limit: usize) -> Self {
        Self(
            StatusCode::PAYLOAD_TOO_LARGE,
            Failure::limit(format!("{what} may be at most {}.", limits::format_size(limit))),
        )
    }
}

pub(super) enum Requests {
    Single(Request),
    Batch(Vec<Request>),
}

impl Requests {
    pub fn parse(json: &[u8], limits: &Limits) -> Result<Self, Rejection> {
        let json = serde_json::from_slice(json)
            .map_err(|error| Failure::invalid(format!("This is not JSON: {error}.")))?;
        Ok(match json {
            Value::Array(batch) if batch.is_empty() => {
                Err(Failure::invalid("A batch must hold a request."))?
            }
            Value::Array(batch) if batch.len() > limits.batch => {
                Err(Failure::limit(format!("A batch may hold at most {} requests.", limits.batch)))?
            }
            Value::Array(batch) => {
                Self::Batch(batch.into_iter().map(Request::from_json).collect::<Result<_, _>>()?)
            }
            single => Self::Single(Request::from_json(single)?),
        })
    }
}

pub(super) fn from_url(query: &str, limits: &Limits) -> Result<Request, Rejection> {
    if query.len() > limits.body {
        return Err(Rejection::too_large("A request", limits.body));
    }
    let pairs: Vec<(String, String)> = serde_urlencoded::from_str(query)
        .map_err(|_| Failure::invalid("The URL's parameters can't be read."))?;
    let mut fields = Map::new();
    for (name, text) in pairs.into_iter().filter(|(_, text)| !text.is_empty()) {
        let value = match name.as_str() {
            "variables" | "extensions" => serde_json::from_str(&text)
                .map_err(|error| Failure::invalid(format!("`{name}` is not JSON: {error}.")))?,
            _ => Value::String(text),
        };
        fields.insert(name, value);
    }
    Ok(Request::from_json(fields.into())?)
}

pub(super) async fn from_body(
    headers: &HeaderMap,
    body: Body,
    limits: &Limits,
) -> Result<Requests, Rejection> {
    let mut chunks = body.into_data_stream();
    let outcome = read(headers, &mut chunks, limits).await;
    if outcome.is_err() {
        // Read and discard the rest of the body for a short time. Closing a connection that has
        // unread bytes resets it, and the client may then never see the response.
        tokio::spawn(tokio::time::timeout(Duration::from_secs(2), async move {
            while let Some(Ok(_)) = chunks.next().await {}
        }));
    }
    outcome
}

async fn read(
    headers: &HeaderMap,
    chunks: &mut BodyDataStream,
    limits: &Limits,
) -> Result<Requests, Rejection> {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let length = text(header::CONTENT_LENGTH).and_then(|length| length.parse().ok()).unwrap_or(0);
    let content_type = text(header::CONTENT_TYPE).and_then(|value| MediaType::parse(value).ok());
    let is_utf8 = |it: &MediaType<'_>| {
        it.get_param(names::CHARSET)
            .is_none_or(|it| it.unquoted_str().eq_ignore_ascii_case("utf-8"))
    };
    match content_type
        .filter(|_| text(header::CONTENT_ENCODING).is_none_or(|encoding| encoding == "identity"))
    {
        Some(it)
            if it.essence() == MediaType::new(names::APPLICATION, names::JSON) && is_utf8(&it) =>
        {
            Requests::parse(
                &with_timeout(limits.request_time, json(chunks, length, limits.body)).await?,
                limits,
            )
        }
        Some(it) if it.essence() == MediaType::new(names::MULTIPART, names::FORM_DATA) => {
            let boundary = it
                .get_param(names::BOUNDARY)
                .map(|boundary| boundary.unquoted_str().into_owned())
                .unwrap_or_default();
            with_timeout(limits.upload_time, multipart::read(chunks, &boundary, length, limits))
                .await
        }
        _ => Err(Rejection(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Failure::invalid(
                "Send `Content-Type: application/json` in UTF-8, or `multipart/form-data`, \
                 uncompressed.",
            ),
        )),
    }
}

async fn json(
    chunks: &mut BodyDataStream,
    content_length: usize,
    limit: usize,
) -> Result<Vec<u8>, Rejection> {
    let mut bytes = Vec::new();
    while content_length.max(bytes.len()) <= limit {
        match chunks.next().await {
            Some(chunk) => bytes.extend_from_slice(
                &chunk.map_err(|_| Failure::invalid("The body was cut short."))?,
            ),
            None => return Ok(bytes),
        }
    }
    Err(Rejection::too_large("A request's body", limit))
}

async fn with_timeout<T>(
    limit: Duration,
    reading: impl Future<Output = Result<T, Rejection>>,
) -> Result<T, Rejection> {
    tokio::time::timeout(limit, reading).await.unwrap_or_else(|_| {
        Err(Rejection(
            StatusCode::REQUEST_TIMEOUT,
            Failure::limit(format!("A request must be sent within {limit:?}.")),
        ))
    })
}
