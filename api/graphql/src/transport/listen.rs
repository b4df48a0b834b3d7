//! Accepts connections, with the time limits that `axum::serve` has no place for.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use super::Shared;

/// A peer that takes none of what is sent to it for this long is gone.
const WRITE_STALL: Duration = Duration::from_secs(25);
/// How long a connection may wait for a request. Proxies keep theirs for up to two minutes, and one
/// that is closed as they reuse it gives their client a 502.
const IDLE: Duration = Duration::from_secs(150);
/// How long requests may take to finish after the stop.
const DRAIN: Duration = Duration::from_secs(10);
/// The most that a request's line and headers may come to, which bounds a query sent by GET.
const MAX_HEAD: usize = 128 << 10;

/// The other end of a connection, which may be a proxy.
#[derive(Debug, Clone, Copy)]
pub(super) struct Peer(pub SocketAddr);

pub(super) async fn serve(shared: &Arc<Shared>, router: Router, listener: TcpListener) {
    while let Some(accepted) = shared.stop.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => drop(shared.connections.spawn(connection(
                shared.clone(),
                router.clone(),
                stream,
                peer,
            ))),
            Err(error) => {
                // Most likely the process is out of file descriptors, and some will come free.
                tracing::warn!(%error, "could not accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    shared.connections.close();
    if timeout(DRAIN, shared.connections.wait()).await.is_err() {
        tracing::warn!(
            connections = shared.connections.len(),
            "stopping with connections still open"
        );
    }
}

async fn connection(shared: Arc<Shared>, router: Router, stream: TcpStream, peer: SocketAddr) {
    let _ = stream.set_nodelay(true);
    // Left alone, the system would take megabytes for a slow reader, hiding that it is slow and
    // holding pings back behind them.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(128 << 10);
    // A peer whose network has gone acknowledges nothing, and small writes would never stall on it.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(WRITE_STALL));
    // A proxy opens spare connections too, so a request's time counts from its first byte.
    let first_byte = timeout(IDLE, async { stream.peek(&mut [0]).await });
    if !matches!(shared.stop.run_until_cancelled(first_byte).await, Some(Ok(Ok(1)))) {
        return;
    }
    let head_has_come = Arc::new(Notify::new());
    let slow_head =
        timeout(shared.options.limits.request_time, head_has_come.clone().notified_owned());
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(WRITE_STALL));
    let service = router.map_request(move |mut request: hyper::Request<_>| {
        head_has_come.notify_one();
        request.extensions_mut().insert(Peer(peer));
        request
    });

    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE)
        .max_buf_size(MAX_HEAD)
        .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(service))
        .with_upgrades();
    let mut connection = pin!(connection);
    let outcome = tokio::select! {
        outcome = connection.as_mut() => outcome,
        Err(_) = slow_head => return,
        () = shared.stop.cancelled() => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = outcome {
        tracing::debug!(%peer, %error, "a connection ended badly");
    }
}
