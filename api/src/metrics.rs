//! What a server counts, in Prometheus's terms. No label holds anything that a caller chose.

use std::time::Duration;

use async_graphql::parser::types::OperationType;
use axum::http::StatusCode;
use podium_service::job::{Queue, table};
use podium_service::{App, cluster, game};
use prometheus_client::encoding::text::{encode_eof, encode_registry};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Label<V> = [(&'static str, V); 1];

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Label<u16>, Counter>,
    operations: Family<Label<&'static str>, Histogram, fn() -> Histogram>,
    subscribers: Gauge,
}

/// Counts as a subscriber until it is dropped.
pub(crate) struct Subscriber(Gauge);

impl Drop for Subscriber {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Metrics {
    pub fn new() -> Self {
        let mut it = Self {
            registry: Registry::with_prefix("podium"),
            requests: Family::default(),
            operations: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.001, 4.0, 8))
            }),
            subscribers: Gauge::default(),
        };
        it.registry.register("http_requests", "Requests answered", it.requests.clone());
        it.registry.register(
            "operation_seconds",
            "Time to run a query or a mutation",
            it.operations.clone(),
        );
        it.registry.register("subscribers", "Open subscriptions", it.subscribers.clone());
        it
    }

    pub fn count_request(&self, status: StatusCode) {
        self.requests.get_or_create(&[("status", status.as_u16())]).inc();
    }

    pub fn count_operation(&self, kind: OperationType, took: Duration) {
        let kind = if kind == OperationType::Mutation { "mutation" } else { "query" };
        self.operations.get_or_create(&[("kind", kind)]).observe(took.as_secs_f64());
    }

    pub fn subscriber(&self) -> Subscriber {
        self.subscribers.inc();
        Subscriber(self.subscribers.clone())
    }

    /// In the OpenMetrics text format.
    pub async fn report(&self, app: &App) -> Result<String, std::fmt::Error> {
        let (readings, mut text) = (read(app).await, String::new());
        encode_registry(&mut text, &self.registry)?;
        encode_registry(&mut text, &readings)?;
        encode_eof(&mut text).map(|()| text)
    }
}

/// What is looked up when it is asked for. A queue whose database is down is left out.
async fn read(app: &App) -> Registry {
    let mut registry = Registry::with_prefix("podium");
    let is_database_up = app.db.is_ready().await;
    let mut gauge =
        |name, help, value: usize| registry.register(name, help, ConstGauge::new(value as i64));
    gauge("database_up", "Whether the database answers", is_database_up.into());
    gauge("games", "Waiting and live games whose home this is", game::hosted(app));
    gauge(
        "games_waiting_to_be_saved",
        "Finished games that only the journal has",
        game::waiting_to_be_saved(app),
    );
    if let Some(health) = cluster::health(app) {
        gauge("redis_up", "Whether Redis carries messages", health.is_redis_up.into());
        gauge("peers", "Other serving nodes that are heard", health.peers);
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
