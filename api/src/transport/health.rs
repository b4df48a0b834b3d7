//! What a load balancer asks.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use podium_service::{cluster, game};
use serde_json::json;

use super::Shared;

/// Far longer than a commit of the journal takes, which is all that the game host waits for.
const HOST_TIMEOUT: Duration = Duration::from_secs(3);

/// A task that has ended stops the process, so what is left to find is a game host that is stuck.
pub(super) async fn health(State(shared): State<Arc<Shared>>) -> (StatusCode, &'static str) {
    match game::is_host_answering(&shared.engine.app, HOST_TIMEOUT).await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the game host does not answer\n"),
    }
}

/// Reports each dependency, with status 503 unless all are up but Redis, which it can do without.
pub(super) async fn readiness(State(shared): State<Arc<Shared>>) -> Response {
    let database = shared.engine.app.db.is_ready().await;
    let journal = game::is_journal_working(&shared.engine.app);
    let ready = database && journal && !shared.stop.is_cancelled();
    let status = if ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let mut report = json!({
        "ready": ready,
        "database": if database { "up" } else { "down" },
        "journal": if journal { "up" } else { "down" },
        "gamesWaitingToBeSaved": game::waiting_to_be_saved(&shared.engine.app),
    });
    if let Some(health) = cluster::health(&shared.engine.app) {
        report["redis"] = if health.is_redis_up { "up" } else { "down" }.into();
        report["node"] = health.node.to_string().into();
        (report["peers"], report["draining"]) = (health.peers.into(), health.is_draining.into());
    }
    (status, Json(report)).into_response()
}
