//! What a load balancer asks.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use podium_service::{cluster, game};
use serde_json::json;

use super::Server;

/// Far longer than a commit of the journal takes, which is all that the game host waits for.
const HOST_TIMEOUT: Duration = Duration::from_secs(3);

/// A task that has ended stops the process, so what is left to find is a game host that is stuck.
pub(super) async fn health(State(server): State<Server>) -> (StatusCode, &'static str) {
    match game::is_host_answering(server.app(), HOST_TIMEOUT).await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the game host does not answer\n"),
    }
}

/// Reports each dependency, with status 503 unless all are up but Redis, which it can do without.
pub(super) async fn readiness(State(server): State<Server>) -> Response {
    let database = server.app().db.is_ready().await;
    let journal = game::is_journal_working(server.app());
    let ready = database && journal && !server.graphql.is_stopping();
    let status = if ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let mut report = json!({
        "ready": ready,
        "database": if database { "up" } else { "down" },
        "journal": if journal { "up" } else { "down" },
        "gamesWaitingToBeSaved": game::waiting_to_be_saved(server.app()),
    });
    if let Some(health) = cluster::health(server.app()) {
        report["redis"] = if health.is_redis_up { "up" } else { "down" }.into();
        report["node"] = health.node.to_string().into();
        (report["peers"], report["draining"]) = (health.peers.into(), health.is_draining.into());
    }
    (status, Json(report)).into_response()
}
