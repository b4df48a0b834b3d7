//! Serves `/graphql` over HTTP, server-sent events and WebSocket.

mod accept;
mod body;
mod caching;
mod client;
mod http;
mod listen;
mod multipart;
mod outbox;
mod repoll;
mod request_log;
mod socket;
mod sse;

use std::sync::{Arc, Once};

use async_graphql::{ObjectType, SchemaBuilder, SubscriptionType};
use axum::Router;
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, header};
use axum::routing::any;
use futures_util::future::BoxFuture;
use ipnet::IpNet;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

pub use self::accept::prefers_html;
pub use self::caching::CompressedFiles;
use self::listen::Peer;
use crate::Limits;
use crate::backend::{Backend, Client};
use crate::engine::Engine;
use crate::error::{Failure, Result};

#[derive(Debug, Clone)]
pub struct Options {
    pub limits: Limits,
    /// The origins whose pages may call the API, such as `https://example.com`. `None` allows any.
    pub cors_origins: Option<Vec<String>>,
    /// The proxies whose `X-Forwarded-For` header is trusted.
    pub trusted_proxies: Vec<IpNet>,
}

/// Serves one schema.
#[derive(Clone)]
pub struct Server(Arc<ServerState>);

struct ServerState {
    backend: Arc<dyn Backend>,
    engine: Arc<Engine>,
    options: Options,
    stop: CancellationToken,
    /// The tasks of all open connections, including WebSockets. Shutdown waits for them.
    connections: TaskTracker,
    /// Ensures that the warning about an untrusted proxy is logged only once.
    proxy_warning: Once,
}

impl std::fmt::Debug for Server {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Server").field(&self.0.options).finish()
    }
}

impl Server {
    pub fn new<Q, M, S>(
        backend: Arc<dyn Backend>,
        schema: impl Fn() -> SchemaBuilder<Q, M, S>,
        options: Options,
        stop: CancellationToken,
    ) -> Self
    where
        Q: ObjectType + 'static,
        M: ObjectType + 'static,
        S: SubscriptionType + 'static,
    {
        let engine = Engine::new(backend.clone(), options.limits, schema);
        let connections = TaskTracker::new();
        let proxy_warning = Once::new();
        Self(Arc::new(ServerState { backend, engine, options, stop, connections, proxy_warning }))
    }

    /// Serves `/graphql` and the application's `routes` until the `stop` token is cancelled. It
    /// then lets requests finish, and tells subscribers to reconnect.
    pub fn serve(&self, routes: Router, listener: TcpListener) -> BoxFuture<'_, ()> {
        let worth_compressing = SizeAbove::new(caching::MAX_UNCOMPRESSED)
            .and(NotForContentType::SSE)
            .and(NotForContentType::IMAGES)
            .and(NotForContentType::const_new("video/"));
        let compression = CompressionLayer::new().quality(CompressionLevel::Fastest);
        // The router boxes and clones a route once for each call of `layer`, so there is only one.
        let middleware = tower::ServiceBuilder::new()
            .layer(axum::middleware::from_fn_with_state(self.0.clone(), request_log::middleware))
            .layer(self.cors())
            .layer(compression.compress_when(worth_compressing));
        let router = routes.route("/graphql", any(http::graphql).with_state(self.0.clone()));
        let router = router.layer(middleware).with_state(());
        self.serve_only(router, listener)
    }

    /// Serves `routes` without `/graphql` or any middleware, until the `stop` token is cancelled.
    pub fn serve_only(&self, routes: Router, listener: TcpListener) -> BoxFuture<'_, ()> {
        Box::pin(listen::serve(&self.0, routes, listener))
    }

    /// Identifies the sender of a request to one of the application's own routes.
    pub fn client(&self, request: &Parts) -> Result<Arc<dyn Client>> {
        let peer = request.extensions.get::<Peer>();
        let peer = peer.ok_or_else(|| Failure::internal("a request has no peer"))?;
        Ok(client::identify(&self.0, *peer, &request.headers))
    }

    pub fn is_stopping(&self) -> bool {
        self.0.stop.is_cancelled()
    }

    /// The Prometheus metrics for requests, operations and subscribers.
    pub fn metrics(&self) -> &Registry {
        &self.0.engine.metrics.registry
    }

    /// Allows any origin by default. That is safe because a page has to send a token explicitly,
    /// whereas a browser would send a cookie automatically.
    fn cors(&self) -> CorsLayer {
        let origins =
            self.0.options.cors_origins.as_ref().map_or_else(AllowOrigin::any, |origins| {
                AllowOrigin::list(
                    origins.iter().filter_map(|origin| HeaderValue::from_str(origin).ok()),
                )
            });
        CorsLayer::new()
            .allow_origin(origins)
            .allow_methods([Method::GET, Method::POST])
            .allow_headers(AllowHeaders::mirror_request())
            .expose_headers([
                header::ETAG,
                header::RETRY_AFTER,
                header::CONTENT_RANGE,
                header::ACCEPT_RANGES,
                request_log::X_REQUEST_ID,
            ])
            .max_age(std::time::Duration::from_secs(86_400))
    }
}

#[cfg(test)]
pub(crate) mod tests;
