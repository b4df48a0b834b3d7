//! The handler for `/graphql`. It answers GraphQL over HTTP, and passes WebSocket and event-stream
//! requests on to `socket` and `sse`.

use std::sync::Arc;
use std::time::Duration;

use async_graphql::parser::types::OperationType;
use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::accept::{AcceptHeader, Media, prefers_html};
use super::body::{self, Rejection, Requests};
use super::listen::Peer;
use super::{ServerState, caching, client, socket, sse};
use crate::backend::Client;
use crate::engine::{self, Engine, Reply, keeping};
use crate::error::{Code, Failure};
use crate::limits;

pub(super) async fn graphql(
    State(state): State<Arc<ServerState>>,
    Extension(peer): Extension<Peer>,
    request: Request,
) -> Response {
    let client = client::identify(&state, peer, request.headers());
    let accept = AcceptHeader::new(request.headers());
    let answer = match request.headers().get(header::UPGRADE) {
        Some(protocol) if protocol.as_bytes().eq_ignore_ascii_case(b"websocket") => {
            socket::upgrade(state.clone(), client.clone(), request).await
        }
        _ => answer(&state, &client, &accept, request).await,
    };
    if answer.is_err() {
        // The engine counts requests against the rate limit, so one that was rejected earlier is
        // counted here.
        let _ = client.count_requests(1).await;
    }
    answer.unwrap_or_else(|Rejection(status, failure)| {
        let status = if failure.code() == Code::INTERNAL {
            StatusCode::INTERNAL_SERVER_ERROR
        } else {
            status
        };
        let media = accept.best_json();
        let mut response = json(status, media, Reply::refusal(failure).json.into(), None);
        if status == StatusCode::METHOD_NOT_ALLOWED {
            response.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, POST"));
        }
        response
    })
}

async fn answer(
    state: &Arc<ServerState>,
    client: &Arc<dyn Client>,
    accept: &AcceptHeader,
    request: Request,
) -> Result<Response, Rejection> {
    let engine = &state.engine;
    let (head, body) = request.into_parts();
    let not_allowed = |advice| Rejection(StatusCode::METHOD_NOT_ALLOWED, Failure::invalid(advice));
    if head.method == Method::GET && head.uri.query().is_none() && prefers_html(&head.headers) {
        return Ok(state.backend.explorer());
    }
    let media =
        accept.best(&[Media::Json, Media::GraphqlJson, Media::EventStream]).ok_or_else(|| {
            let advice =
                "Accept application/graphql-response+json, application/json or text/event-stream.";
            Rejection(StatusCode::NOT_ACCEPTABLE, Failure::invalid(advice))
        })?;
    let requests = match head.method {
        Method::GET => {
            Requests::Single(body::from_url(head.uri.query().unwrap_or_default(), &engine.limits)?)
        }
        Method::POST => body::from_body(&head.headers, body, &engine.limits).await?,
        _ => return Err(not_allowed("Use GET or POST.")),
    };
    let json_media = accept.best_json();
    let request = match requests {
        Requests::Single(request) => request,
        Requests::Batch(requests) => return Ok(batch(engine, client, requests, json_media).await),
    };

    let reply = match engine.prepare(client, request).await {
        Ok(operation)
            if operation.kind() == OperationType::Mutation && head.method == Method::GET =>
        {
            return Err(not_allowed("A mutation must be sent by POST."));
        }
        Ok(operation)
            if operation.kind() == OperationType::Subscription && accept.names_event_stream() =>
        {
            return Ok(sse::subscribe(state, client, operation).await);
        }
        Ok(operation) => engine.execute(operation).await,
        Err(failures) => Reply::refusal(failures),
    };
    if media == Media::EventStream && reply.refusal != Some(Code::RATE_LIMITED) {
        return Ok(sse::single(&reply));
    }
    let body = reply.json.clone().into();
    let mut response = json(status(reply.refusal, json_media), json_media, body, reply.retry_after);
    if head.method == Method::GET && reply.refusal.is_none() {
        caching::make_conditional(&mut response, &reply, &head.headers);
    }
    caching::compress_once(&mut response, &reply, &head.headers);
    Ok(response)
}

/// Runs a batch's requests one after another, and returns an array of their results.
async fn batch(
    engine: &Arc<Engine>,
    client: &Arc<dyn Client>,
    requests: Vec<engine::Request>,
    media: Media,
) -> Response {
    let mut body = String::new();
    let mut replies = Vec::new();
    let mut retry_after = None;
    let mut all_limited = true;
    for request in requests {
        let prepared = if body.len() > engine.limits.response {
            Err(limits::response_too_large(engine.limits.response).into())
        } else {
            engine.prepare(client, request).await
        };
        let reply = match prepared {
            Ok(operation) => engine.execute(operation).await,
            Err(failures) => Reply::refusal(failures),
        };
        body.push(if body.is_empty() { '[' } else { ',' });
        body.push_str(&reply.json);
        retry_after = retry_after.max(reply.retry_after);
        all_limited &= reply.refusal == Some(Code::RATE_LIMITED);
        replies.push(reply);
    }
    body.push(']');
    let body = keeping(body.into(), replies);
    json(status(all_limited.then_some(Code::RATE_LIMITED), media), media, body, retry_after)
}

fn status(refusal: Option<Code>, media: Media) -> StatusCode {
    match refusal {
        Some(Code::RATE_LIMITED) => StatusCode::TOO_MANY_REQUESTS,
        // An unknown hash is a normal step of the persisted query protocol, and some clients only
        // retry if the status is 200.
        None | Some(Code::PERSISTED_QUERY_NOT_FOUND) => StatusCode::OK,
        Some(_) if media == Media::Json => StatusCode::OK,
        Some(Code::UNAVAILABLE) => StatusCode::SERVICE_UNAVAILABLE,
        Some(Code::INTERNAL) => StatusCode::INTERNAL_SERVER_ERROR,
        Some(_) => StatusCode::BAD_REQUEST,
    }
}

/// Lets the application's other routes, such as those that serve files, return errors in the same
/// JSON format as GraphQL.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self.code() {
            Code::UNAUTHENTICATED => StatusCode::UNAUTHORIZED,
            Code::FORBIDDEN => StatusCode::FORBIDDEN,
            Code::NOT_FOUND => StatusCode::NOT_FOUND,
            Code::RATE_LIMITED => StatusCode::TOO_MANY_REQUESTS,
            Code::UNAVAILABLE => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let reply = Reply::refusal(self);
        json(status, Media::Json, reply.json.into(), reply.retry_after)
    }
}

fn json(status: StatusCode, media: Media, body: Bytes, retry_after: Option<Duration>) -> Response {
    let content_type = match media {
        Media::GraphqlJson => "application/graphql-response+json; charset=utf-8",
        _ => "application/json; charset=utf-8",
    };
    let headers = [(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, "no-store")];
    let retry_after = retry_after.map(|wait| [(header::RETRY_AFTER, wait.as_secs())]);
    (status, headers, retry_after, body).into_response()
}
