//! `/graphql` over HTTP, server-sent events and WebSocket, and the few other routes.

mod accept;
mod body;
mod client;
mod files;
mod guest_cookie;
mod health;
mod http;
mod links;
mod listen;
mod multipart;
mod observe;
mod outbox;
mod site;
mod socket;
mod sse;

use std::sync::{Arc, Once};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, Method, header};
use axum::routing::{any, get};
use ipnet::IpNet;
use podium_service::{App, Random};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use crate::engine::Engine;
use crate::{Limits, schema};

#[derive(Debug, Clone)]
pub struct Options {
    pub limits: Limits,
    /// The origins whose pages may call the API, such as `https://example.com`. `None` allows any.
    pub cors_origins: Option<Vec<String>>,
    /// The peers whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    pub site: site::Site,
}

/// The API of one [`App`].
#[derive(Clone)]
pub struct Server(Arc<Shared>);

struct Shared {
    engine: Arc<Engine>,
    options: Options,
    stop: CancellationToken,
    /// Connections, those that have become sockets included.
    connections: TaskTracker,
    /// For the ids of requests.
    ids: Random,
    /// For the warning about a proxy that is not trusted.
    proxy_warning: Once,
}

impl std::fmt::Debug for Server {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Server").field(&self.0.options).finish()
    }
}

impl Server {
    pub fn new(app: App, options: Options, stop: CancellationToken) -> Self {
        Self::with_engine(Engine::new(app, options.limits, schema::builder), options, stop)
    }

    fn with_engine(engine: Arc<Engine>, options: Options, stop: CancellationToken) -> Self {
        Self(Arc::new(Shared {
            engine,
            options,
            stop,
            connections: TaskTracker::new(),
            ids: Random::system(),
            proxy_warning: Once::new(),
        }))
    }

    /// Serves until the stop, then lets requests finish and tells subscribers to come back.
    pub async fn serve(self, listener: TcpListener) {
        listen::serve(&self.0, self.router(), listener).await;
    }

    /// Serves `/metrics` alone, until the stop.
    pub async fn serve_metrics(self, listener: TcpListener) {
        let router = Router::new().route("/metrics", get(observe::metrics));
        listen::serve(&self.0, router.with_state(self.0.clone()), listener).await;
    }

    fn router(&self) -> Router {
        let worth_it = SizeAbove::new(1024)
            .and(NotForContentType::SSE)
            .and(NotForContentType::IMAGES)
            .and(NotForContentType::const_new("video/"));
        let guests = get(guest_cookie::read).put(guest_cookie::write);
        Router::new()
            .route("/graphql", any(http::graphql))
            .route("/healthz", get(health::health))
            .route("/readyz", get(health::readiness))
            .route(podium_service::account::takeout::PATH, get(files::account_data))
            .route(guest_cookie::PATH, guests.layer(DefaultBodyLimit::max(guest_cookie::MAX_BYTES)))
            .route("/clubs/{id}/directory.csv", get(files::directory_csv))
            .route("/directory/{id}/qr.png", get(files::qr_code))
            .route("/poker/{id}/results.csv", get(files::poker_results))
            .route("/tournaments/{id}/results.csv", get(files::tournament_file))
            .route("/tournaments/{id}/matches.csv", get(files::tournament_file))
            .route("/tournaments/{id}/bracket.json", get(files::tournament_file))
            .route("/exports/{token}/{name}", get(links::export_file))
            .route("/cards/{token}/{name}", get(links::card_file))
            .route("/assets/{name}", get(site::file))
            .route("/static/{name}", get(site::file))
            .route("/app.webmanifest", get(site::file))
            .route("/worker.js", get(site::file))
            .fallback(site::serve)
            .layer(
                CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(worth_it),
            )
            .layer(self.cors())
            .layer(axum::middleware::from_fn_with_state(self.0.clone(), observe::request))
            .with_state(self.0.clone())
    }

    /// Any origin is safe by default: a token is sent on purpose, never as a cookie is.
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
                header::RETRY_AFTER,
                header::CONTENT_RANGE,
                header::ACCEPT_RANGES,
                observe::X_REQUEST_ID,
            ])
            .max_age(std::time::Duration::from_secs(86_400))
    }
}

#[cfg(test)]
mod tests;
