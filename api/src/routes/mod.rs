//! The HTTP server: `/graphql`, and the routes beside it.

mod files;
mod guest_cookie;
mod health;
mod links;
mod metrics;
mod site;

use std::net::IpAddr;
use std::sync::Arc;

use async_graphql::Value;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::response::Response;
use axum::routing::get;
use podium_graphql::{self as graphql, Options};
use podium_service::{App, Random};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::client::Client;
use crate::{scalar, schema};

/// The API of one [`App`].
#[derive(Clone)]
pub struct Server {
    backend: Arc<Backend>,
    graphql: graphql::Server,
}

struct Backend {
    app: App,
    site: site::Site,
    compressed: graphql::CompressedFiles,
    /// Generates the nonce in each page's Content Security Policy.
    random: Random,
}

impl graphql::Backend for Backend {
    fn client(&self, address: IpAddr, authorization: Option<&str>) -> Arc<dyn graphql::Client> {
        Arc::new(Client::new(&self.app, address, authorization))
    }

    fn scalar(&self, name: &str, value: Value) -> Result<Value, &'static str> {
        scalar::check(name, value)
    }

    fn explorer(&self) -> Response {
        site::graphiql(self)
    }

    fn generation(&self) -> u64 {
        podium_service::account::revocation::deletion_count(&self.app)
    }

    fn is_own_origin(&self, origin: &str) -> bool {
        self.app.url("/").starts_with(&format!("{origin}/"))
    }
}

impl std::fmt::Debug for Server {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.graphql.fmt(f)
    }
}

impl Server {
    pub fn new(app: App, site: site::Site, options: Options, stop: CancellationToken) -> Self {
        let backend = Arc::new(Backend {
            app: app.clone(),
            site,
            compressed: Default::default(),
            random: Random::system(),
        });
        let schema = || schema::builder().data(app.clone());
        Self { graphql: graphql::Server::new(backend.clone(), schema, options, stop), backend }
    }

    /// Serves until the `stop` token is cancelled. It then lets requests finish, and tells
    /// subscribers to reconnect.
    pub async fn serve(self, listener: TcpListener) {
        self.graphql.serve(self.routes(), listener).await;
    }

    /// Serves only `/metrics`, until the `stop` token is cancelled.
    pub async fn serve_metrics(self, listener: TcpListener) {
        self.graphql.serve_only(self.metrics_route(), listener).await;
    }

    fn app(&self) -> &App {
        &self.backend.app
    }

    fn metrics_route(&self) -> Router {
        Router::new().route("/metrics", get(metrics::report)).with_state(self.clone())
    }

    fn routes(&self) -> Router {
        let guests = get(guest_cookie::read).put(guest_cookie::write);
        Router::new()
            .route("/healthz", get(health::health))
            .route("/readyz", get(health::readiness))
            .route(podium_service::privacy::EXPORT_PATH, get(files::account_data))
            .route(guest_cookie::PATH, guests.layer(DefaultBodyLimit::max(guest_cookie::MAX_BYTES)))
            .route("/clubs/{id}/directory.csv", get(files::directory_csv))
            .route("/directory/{id}/qr.png", get(files::qr_code))
            .route("/poker/{id}/results.csv", get(files::poker_results))
            .route("/seasons/{id}/standings.csv", get(files::season_standings))
            .route("/tournaments/{id}/results.csv", get(files::tournament_file))
            .route("/tournaments/{id}/matches.csv", get(files::tournament_file))
            .route("/tournaments/{id}/bracket.json", get(files::tournament_file))
            .route("/exports/{token}/{name}", get(links::video_file))
            .route("/cards/{token}/{name}", get(links::card_file))
            .route("/assets/{name}", get(site::file))
            .route("/static/{name}", get(site::file))
            .route("/app.webmanifest", get(site::file))
            .route("/worker.js", get(site::file))
            .fallback(site::serve)
            .with_state(self.clone())
    }
}
