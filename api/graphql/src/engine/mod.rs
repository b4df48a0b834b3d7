//! What stands between a request and async-graphql's executor.
//!
//! A `document` is measured against the limits, validated by apollo-compiler and cached. With its
//! variables it gives a `plan`: one operation with no fragment, variable or directive left in it,
//! and its cost. The executor runs the plan under a `meter`, and `reply` writes the result in the
//! order that was asked for, with the nulls that the specification wants. A subscription is a `feed`.

mod coerce;
mod cost;
mod document;
mod document_size;
mod executable;
mod execution;
mod plan;
mod poll;
mod reply;
mod request;
mod subscription;
mod throttle;
mod tokens;
mod types;

use std::sync::Arc;
use std::time::Instant;

use async_graphql::parser::types::OperationType;
use async_graphql::{
    ObjectType, Response, Schema, SchemaBuilder, SubscriptionType, UploadValue, ValidationMode,
};
use futures_util::stream::BoxStream;
use tokio::sync::Semaphore;

use self::document::Documents;
use self::execution::Run;
use self::plan::Plan;
pub(crate) use self::reply::{Reply, errors_json};
pub(crate) use self::request::Request;
pub(crate) use self::subscription::{Due, Feed};
pub use self::subscription::{Events, Phase, Renders};
use self::throttle::Metering;
use self::types::Types;
use crate::Limits;
use crate::backend::{Backend, Client};
use crate::error::{Failure, Result};
use crate::metrics::Metrics;
use crate::scope::Scope;

type Executor = Box<dyn Fn(async_graphql::Request) -> BoxStream<'static, Response> + Send + Sync>;

pub(crate) struct Engine {
    pub limits: Limits,
    pub metrics: Metrics,
    types: Types,
    documents: Documents,
    plans: subscription::Plans,
    plain: Executor,
    metered: Executor,
    /// Very long documents take much memory, and so do very large results, so each take turns.
    long_checks: Arc<Semaphore>,
    large_results: Arc<Semaphore>,
}

/// An operation that has passed every check, and is ready to run for its client.
pub(crate) struct Operation {
    plan: Plan,
    uploads: Vec<UploadValue>,
    client: Arc<dyn Client>,
}

impl Operation {
    pub fn kind(&self) -> OperationType {
        self.plan.kind
    }
}

impl Engine {
    pub fn new<Q, M, S>(
        backend: Arc<dyn Backend>,
        limits: Limits,
        schema: impl Fn() -> SchemaBuilder<Q, M, S>,
    ) -> Arc<Self>
    where
        Q: ObjectType + 'static,
        M: ObjectType + 'static,
        S: SubscriptionType + 'static,
    {
        // Depth has been measured by then, and this check counts inline fragments as levels.
        let builder = || {
            schema()
                .validation_mode(ValidationMode::Fast)
                .limit_recursive_depth(4 * Limits::MAX_DEPTH)
        };
        let executor = |schema: Schema<Q, M, S>| -> Executor {
            Box::new(move |request| schema.execute_stream(request))
        };
        let (plain, metered) =
            (builder().finish(), builder().extension(Metering::default()).finish());
        let types = Types::new(&plain.sdl(), backend);
        Self::with_executors(limits, types, executor(plain), executor(metered))
    }

    fn with_executors(
        limits: Limits,
        types: Types,
        plain: Executor,
        metered: Executor,
    ) -> Arc<Self> {
        let one_for_each_core = || {
            Arc::new(Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)))
        };
        Arc::new(Self {
            limits,
            metrics: Metrics::new(),
            types,
            documents: Documents::default(),
            plans: subscription::Plans::default(),
            plain,
            metered,
            long_checks: one_for_each_core(),
            large_results: one_for_each_core(),
        })
    }

    /// Counts the request, checks it and plans it. Each field of a mutation counts as a request.
    pub async fn prepare(
        self: &Arc<Self>,
        client: &Arc<dyn Client>,
        mut request: Request,
    ) -> Result<Operation, Vec<Failure>> {
        client.count_requests(1).await?;
        let document = self.document(&request).await?;
        let plan = Plan::new(&self.types, &self.limits, &document, &mut request)?;
        if plan.kind == OperationType::Mutation && plan.fields.len() > 1 {
            client.count_requests(plan.fields.len() - 1).await?;
        }
        Ok(Operation { plan, uploads: request.uploads, client: client.clone() })
    }

    /// Runs a query or a mutation.
    pub async fn execute(&self, operation: Operation) -> Reply {
        let Operation { plan, uploads, client } = operation;
        if plan.kind == OperationType::Subscription {
            let advice =
                "A subscription needs a WebSocket, or `Accept: text/event-stream` outside a batch.";
            return Reply::refusal(Failure::invalid(advice));
        }
        if plan.kind == OperationType::Mutation
            && let Err(refusal) = client.require_writer()
        {
            return Reply::refusal(refusal);
        }
        let start = Instant::now();
        let scope = Scope::new(Some(client), Phase::Answer);
        let run = Run::new(self, &plan, &scope, &uploads);
        let response = match plan.kind {
            OperationType::Mutation => Ok(Some(run.field_by_field().await)),
            _ => run.whole().await,
        };
        self.metrics.count_operation(plan.kind, start.elapsed());
        Reply::new(self, &plan, response)
    }
}
