//! Server-sent events, as `graphql-sse` speaks them in distinct-connections mode.
//!
//! A stream that ends without `complete` tells the client to come back. That is how it ends on a
//! restart, and for a reader that is too slow.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::ws::Utf8Bytes;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use tokio_util::task::AbortOnDropHandle;

use super::Shared;
use super::outbox::{Ending, Outbox};
use crate::backend::Client;
use crate::engine::{Feed, Operation, Reply};

const KEEP_ALIVE: Duration = Duration::from_secs(10);
const COMPLETE: &str = "event: complete\ndata:\n\n";

/// `None` ends the stream.
type Chunks = Outbox<Option<Bytes>>;

/// One result, and then `complete`.
pub(super) fn single(reply: &Reply) -> Response {
    let retry_after = reply.retry_after.map(|wait| [(header::RETRY_AFTER, wait.as_secs())]);
    (retry_after, response((next(&reply.json) + COMPLETE).into())).into_response()
}

pub(super) async fn subscribe(
    shared: &Arc<Shared>,
    client: &Arc<dyn Client>,
    operation: Operation,
) -> Response {
    let feed = match shared.engine.subscribe(operation).await {
        Ok(feed) => feed,
        Err(failures) => return single(&Reply::refusal(failures)),
    };
    let outbox = Arc::new(Chunks::new(shared.options.limits.queue));
    // hyper drops the body as soon as the client closes, and the subscription goes with it.
    let task = AbortOnDropHandle::new(tokio::spawn(fill(
        shared.clone(),
        client.clone(),
        feed,
        outbox.clone(),
    )));
    let comment = || Bytes::from_static(b":\n\n");
    response(Body::from_stream(async_stream::stream! {
        let _task = task;
        yield Ok::<_, Infallible>(comment());
        while let Some(chunk) = tokio::time::timeout(KEEP_ALIVE, outbox.pop()).await.unwrap_or_else(|_| Some(comment())) {
            yield Ok(chunk);
        }
    }))
}

async fn fill(shared: Arc<Shared>, client: Arc<dyn Client>, mut feed: Feed, outbox: Arc<Chunks>) {
    let send = |chunk: Bytes| outbox.push(Some(chunk.clone()), chunk.len());
    // The shared bytes are queued as they are, between the two ends of the event.
    let event = |json: Utf8Bytes| {
        ["event: next\ndata: ".into(), json.into(), "\n\n".into()].into_iter().for_each(send)
    };
    let forward = async {
        loop {
            if let Err(ending) = outbox.forward(&mut feed, event).await {
                break ending;
            }
        }
    };
    let ending = tokio::select! {
        ending = forward => Some(ending),
        failure = client.signed_out() => Some(Ending::Failed(failure)),
        () = shared.stop.cancelled() => None,
    };
    match ending {
        Some(Ending::Complete) => send(COMPLETE.into()),
        Some(Ending::Failed(failure)) => {
            send((next(&Reply::refusal(failure).json) + COMPLETE).into())
        }
        Some(Ending::TooSlow) | None => {}
    }
    outbox.push(None, 0);
}

/// JSON has no line breaks in it, so it is one `data` line.
fn next(json: &str) -> String {
    format!("event: next\ndata: {json}\n\n")
}

fn response(body: Body) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/event-stream; charset=utf-8"),
        (header::CACHE_CONTROL, "no-store"),
        // Without this, nginx holds events back until its buffer is full.
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    (headers, body).into_response()
}
