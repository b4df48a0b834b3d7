//! Accepts TCP connections and serves HTTP on them. It replaces `axum::serve`, which has no way to
//! set these timeouts.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use super::ServerState;
use super::repoll::repolled;

/// A connection is dropped if its peer accepts no data for this long.
const WRITE_TIMEOUT: Duration = Duration::from_secs(25);
/// How long an idle connection stays open. Proxies keep idle connections for up to two minutes, and
/// answer with a 502 if the server closes one just as they reuse it.
const IDLE_TIMEOUT: Duration = Duration::from_secs(150);
/// While more HTTP connections than this are open, each is closed after its response. A browser leaves
/// up to six open, and those of a full room would take hundreds of megabytes.
const MAX_KEPT_ALIVE: usize = 1024;
/// How long requests may take to finish after shutdown begins.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(10);
/// The maximum size of a request line and its headers, which also limits a query sent by GET.
const MAX_HEADER_BYTES: usize = 128 << 10;

/// The other end of a connection, which may be a proxy.
#[derive(Debug, Clone, Copy)]
pub(super) struct Peer(pub SocketAddr);

pub(super) async fn serve(state: &Arc<ServerState>, router: Router, listener: TcpListener) {
    // Each open HTTP connection holds a clone of this, so its count of references counts them.
    let open = Arc::new(());
    while let Some(accepted) = state.stop.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => drop(state.connections.spawn(connection(
                state.clone(),
                router.clone(),
                open.clone(),
                stream,
                peer,
            ))),
            Err(error) => {
                // The process has most likely run out of file descriptors, so wait for some to be
                // freed.
                tracing::warn!(%error, "could not accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    state.connections.close();
    if timeout(SHUTDOWN_TIMEOUT, state.connections.wait()).await.is_err() {
        tracing::warn!(
            connections = state.connections.len(),
            "stopping with connections still open"
        );
    }
}

async fn connection(
    state: Arc<ServerState>,
    router: Router,
    open: Arc<()>,
    stream: TcpStream,
    peer: SocketAddr,
) {
    let _ = stream.set_nodelay(true);
    // By default the kernel buffers megabytes for a slow client. That would hide that the client is
    // slow, and delay pings behind the buffered data.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(128 << 10);
    // Detect a peer that has lost its network. It acknowledges nothing, but small writes would
    // never fill the buffer and trigger the write timeout.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(WRITE_TIMEOUT));
    // A proxy opens connections before it needs them, so the request timeout starts at the first
    // byte.
    let first_byte = timeout(IDLE_TIMEOUT, async { stream.peek(&mut [0]).await });
    if !matches!(state.stop.run_until_cancelled(first_byte).await, Some(Ok(Ok(1)))) {
        return;
    }
    let headers_received = Arc::new(Notify::new());
    let header_timeout =
        timeout(state.options.limits.request_time, headers_received.clone().notified_owned());
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(WRITE_TIMEOUT));
    let service = router.map_request(move |mut request: hyper::Request<_>| {
        headers_received.notify_one();
        request.extensions_mut().insert(Peer(peer));
        request
    });
    let references = Arc::downgrade(&open);
    let service = service.map_response(move |mut response: Response| {
        // One of the references is the listener's own.
        if references.strong_count() > MAX_KEPT_ALIVE + 1 && !response.status().is_informational() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        response
    });

    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(service))
        .with_upgrades();
    let mut connection = pin!(connection);
    let outcome = tokio::select! {
        outcome = repolled(connection.as_mut()) => outcome,
        Err(_) = header_timeout => return,
        () = state.stop.cancelled() => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = outcome {
        tracing::debug!(%peer, %error, "a connection ended badly");
    }
}
