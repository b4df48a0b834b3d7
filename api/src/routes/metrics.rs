//! `/metrics`, which gives the server's counters and the application's gauges to Prometheus.

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use podium_service::platform::cluster;
use podium_service::platform::job::{Queue, table};
use podium_service::{App, game};
use prometheus_client::encoding::text::{encode_eof, encode_registry};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::Registry;

use super::Server;
use crate::error::{Failure, Result};

type Label<V> = [(&'static str, V); 1];

pub(super) async fn report(State(server): State<Server>) -> Result<Response> {
    let gauges = read_gauges(server.app()).await;
    let mut text = String::new();
    encode_registry(&mut text, server.graphql.metrics())
        .and_then(|()| encode_registry(&mut text, &gauges))
        .and_then(|()| encode_eof(&mut text))
        .map_err(Failure::internal)?;
    let media = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, media)], text).into_response())
}

/// Reads the gauges, which are measured on each scrape. A queue whose database is down is left out.
async fn read_gauges(app: &App) -> Registry {
    let mut registry = Registry::with_prefix("podium");
    let is_database_up = app.db.is_ready().await;
    let mut gauge =
        |name, help, value: usize| registry.register(name, help, ConstGauge::new(value as i64));
    gauge("database_up", "Whether the database answers", is_database_up.into());
    gauge("games_held", "Games that this process has in memory", game::count_cached(app));
    if let Ok((open, unsaved)) = tokio::try_join!(game::count_open(app), game::count_unsaved(app)) {
        gauge("games", "Waiting and live games", open as usize);
        gauge(
            "games_waiting_to_be_saved",
            "Finished games that only the journal has",
            unsaved as usize,
        );
    }
    if let Some(is_up) = cluster::is_redis_up(app) {
        gauge("redis_up", "Whether Redis answers", is_up.into());
    }

    let [depths, ages] = [(); 2].map(|()| Family::<Label<&'static str>, Gauge>::default());
    for queue in Queue::ALL.into_iter().filter(|it| is_database_up || it.is_in_journal()) {
        if let Ok(backlog) = table::backlog(app, queue).await {
            let label = [("queue", queue.name())];
            depths.get_or_create(&label).set(backlog.depth);
            ages.get_or_create(&label).set(backlog.age.num_seconds());
        }
    }
    registry.register("queue_depth", "Jobs that are due and have not started", depths);
    registry.register("queue_age_seconds", "How long the oldest of them has been due", ages);
    registry
}
