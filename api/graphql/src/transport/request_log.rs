//! What an operator sees of requests: an id for each, a line in the log, and a count.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use tracing::Instrument;

use super::Shared;
use crate::error::REQUEST_ID;

pub(super) const X_REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// The log has the route and not the URL, which may hold a query or a link's secret.
pub(super) async fn request(
    State(shared): State<Arc<Shared>>,
    request: Request,
    next: Next,
) -> Response {
    let (id, start) = (uuid::Uuid::new_v4(), Instant::now());
    let route = request.extensions().get::<MatchedPath>().map(MatchedPath::as_str);
    let span = tracing::info_span!("request", request_id = %id, method = %request.method(), route);
    let mut response = REQUEST_ID.scope(id, next.run(request)).instrument(span.clone()).await;
    shared.engine.metrics.count_request(response.status());
    let (status, ms) = (response.status().as_u16(), start.elapsed().as_millis() as u64);
    span.in_scope(|| tracing::debug!(target: "podium::requests", status, ms, "answered"));
    response
        .headers_mut()
        .extend(HeaderValue::try_from(id.to_string()).map(|id| (X_REQUEST_ID, id)));
    response
}
