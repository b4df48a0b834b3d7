//! GraphQL over server-sent events, following the distinct connections mode of `graphql-sse`.
//!
//! A client reconnects when its stream ends without a `complete` event. The server ends a stream
//! that way when it restarts, and when the client is too slow.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::ws::Utf8Bytes;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use tokio_util::task::AbortOnDropHandle;

use super::ServerState;
use super::outbox::{Ending, Outbox};
use crate::backend::Client;
use crate::engine::{Operation, Reply, Subscription, keeping};

const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(10);
const COMPLETE: &str = "event: complete\ndata:\n\n";

/// The queue of a response body's chunks. A `None` item ends the stream.
type Chunks = Outbox<Option<Bytes>>;

/// Returns a stream that has one result, followed by `complete`.
pub(super) fn single(reply: &Reply) -> Response {
    let retry_after = reply.retry_after.map(|wait| [(header::RETRY_AFTER, wait.as_secs())]);
    let body = keeping((next_event(&reply.json) + COMPLETE).into(), reply.json.clone());
    (retry_after, response(body.into())).into_response()
}

pub(super) async fn subscribe(
    state: &Arc<ServerState>,
    client: &Arc<dyn Client>,
    operation: Operation,
) -> Response {
    let subscription = match state.engine.subscribe(operation).await {
        Ok(subscription) => subscription,
        Err(failures) => return single(&Reply::refusal(failures)),
    };
    let outbox = Arc::new(Chunks::new(state.options.limits.queue));
    // hyper drops the body as soon as the client disconnects, which aborts this task and ends the
    // subscription.
    let task = AbortOnDropHandle::new(tokio::spawn(forward_events(
        state.clone(),
        client.clone(),
        subscription,
        outbox.clone(),
    )));
    let comment = || Bytes::from_static(b":\n\n");
    response(Body::from_stream(async_stream::stream! {
        let _task = task;
        yield Ok::<_, Infallible>(comment());
        loop {
            match tokio::time::timeout(KEEP_ALIVE_INTERVAL, outbox.pop()).await {
                Ok(Some(chunk)) => yield Ok(chunk),
                Ok(None) => break,
                Err(_) => yield Ok(comment()),
            }
        }
    }))
}

async fn forward_events(
    state: Arc<ServerState>,
    client: Arc<dyn Client>,
    mut subscription: Subscription,
    outbox: Arc<Chunks>,
) {
    let send = |chunk: Bytes| outbox.push(Some(chunk.clone()), chunk.len());
    // The JSON is shared with other subscribers, so it is queued as a separate chunk to avoid
    // copying it.
    let event = |json: Utf8Bytes| {
        ["event: next\ndata: ".into(), json.into(), "\n\n".into()].into_iter().for_each(send)
    };
    let forward = async {
        loop {
            if let Err(ending) = outbox.forward(&mut subscription, event).await {
                break ending;
            }
        }
    };
    let ending = tokio::select! {
        ending = forward => Some(ending),
        failure = client.signed_out() => Some(Ending::Failed(failure)),
        () = state.stop.cancelled() => None,
    };
    match ending {
        Some(Ending::Complete) => send(COMPLETE.into()),
        Some(Ending::Failed(failure)) => {
            send((next_event(&Reply::refusal(failure).json) + COMPLETE).into())
        }
        Some(Ending::TooSlow) | None => {}
    }
    outbox.push(None, 0);
}

/// Formats a `next` event. The JSON has no line breaks, so it fits on one `data` line.
fn next_event(json: &str) -> String {
    format!("event: next\ndata: {json}\n\n")
}

fn response(body: Body) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/event-stream; charset=utf-8"),
        (header::CACHE_CONTROL, "no-store"),
        // Without this header, nginx holds events back until its buffer is full.
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    (headers, body).into_response()
}
