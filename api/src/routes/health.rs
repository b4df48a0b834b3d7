//! The health check and the readiness check, for load balancers and supervisors.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use podium_service::game;
use podium_service::platform::cluster;
use serde_json::json;

use super::Server;

/// How long the game writer has to answer. It waits only for commits to the journal, which take far
/// less time than this.
const WRITER_TIMEOUT: Duration = Duration::from_secs(3);

/// The health check. It looks only for a game writer that is stuck, because any task that ends
/// stops the whole process.
pub(super) async fn health(State(server): State<Server>) -> (StatusCode, &'static str) {
    match game::is_writer_answering(server.app(), WRITER_TIMEOUT).await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the game writer does not answer\n"),
    }
}

/// The readiness check, which reports on each dependency. The status is 503 if the database or the
/// journal is down, or the server is stopping. A server can work without Redis.
pub(super) async fn readiness(State(server): State<Server>) -> Response {
    let (database, unsaved) =
        tokio::join!(server.app().db.is_ready(), game::count_unsaved(server.app()));
    let journal = unsaved.is_ok() && game::is_journal_working(server.app());
    let ready = database && journal && !server.graphql.is_stopping();
    let status = if ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let mut report = json!({
        "ready": ready,
        "database": if database { "up" } else { "down" },
        "journal": if journal { "up" } else { "down" },
        "gamesWaitingToBeSaved": unsaved.ok(),
    });
    if let Some(is_up) = cluster::is_redis_up(server.app()) {
        report["redis"] = if is_up { "up" } else { "down" }.into();
    }
    (status, Json(report)).into_response()
}
