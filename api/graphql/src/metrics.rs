//! The server's Prometheus metrics. No label holds a value that a caller chose, so the number of
//! series is bounded.

use std::time::Duration;

use async_graphql::parser::types::OperationType;
use axum::http::StatusCode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Label<V> = [(&'static str, V); 1];

pub(crate) struct Metrics {
    pub registry: Registry,
    requests: Family<Label<u16>, Counter>,
    operations: Family<Label<&'static str>, Histogram, fn() -> Histogram>,
    shared_reads: Counter,
    subscribers: Gauge,
}

/// Adds one to the gauge of subscribers for as long as it lives.
pub(crate) struct SubscriberGuard(Gauge);

impl Drop for SubscriberGuard {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Metrics {
    pub fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("podium"),
            requests: Family::default(),
            operations: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.001, 4.0, 8))
            }),
            shared_reads: Counter::default(),
            subscribers: Gauge::default(),
        };
        metrics.registry.register("http_requests", "Requests answered", metrics.requests.clone());
        metrics.registry.register(
            "operation_seconds",
            "Time to run a query or a mutation",
            metrics.operations.clone(),
        );
        metrics.registry.register(
            "shared_reads",
            "Queries that were given another's answer",
            metrics.shared_reads.clone(),
        );
        metrics.registry.register("subscribers", "Open subscriptions", metrics.subscribers.clone());
        metrics
    }

    pub fn count_request(&self, status: StatusCode) {
        self.requests.get_or_create(&[("status", status.as_u16())]).inc();
    }

    pub fn count_operation(&self, kind: OperationType, took: Duration) {
        let kind = if kind == OperationType::Mutation { "mutation" } else { "query" };
        self.operations.get_or_create(&[("kind", kind)]).observe(took.as_secs_f64());
    }

    pub fn count_shared_read(&self) {
        self.shared_reads.inc();
    }

    pub fn subscriber(&self) -> SubscriberGuard {
        self.subscribers.inc();
        SubscriberGuard(self.subscribers.clone())
    }
}
