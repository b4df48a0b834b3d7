//! Middleware that gives each HTTP request an id, logs the request and counts it in the metrics.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use tracing::Instrument;

use super::ServerState;
use crate::error::REQUEST_ID;

pub(super) const X_REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Logs the matched route instead of the URL, because a URL may contain a query or a secret token.
pub(super) async fn middleware(
    State(state): State<Arc<ServerState>>,
    request: Request,
    next: Next,
) -> Response {
    let id = uuid::Uuid::new_v4();
    let start = Instant::now();
    let route = request.extensions().get::<MatchedPath>().map(MatchedPath::as_str);
    let span = tracing::info_span!("request", request_id = %id, method = %request.method(), route);
    let mut response = REQUEST_ID.scope(id, next.run(request)).instrument(span.clone()).await;
    state.engine.metrics.count_request(response.status());
    let status = response.status().as_u16();
    let ms = start.elapsed().as_millis() as u64;
    span.in_scope(|| tracing::debug!(target: "podium::requests", status, ms, "answered"));
    response
        .headers_mut()
        .extend(HeaderValue::try_from(id.to_string()).map(|id| (X_REQUEST_ID, id)));
    response
}
