//! What stands between a request and async-graphql's executor.
//!
//! A `document` is measured against the limits, validated and cached. With its variables it gives a
//! `plan`: one operation with no fragment, variable or directive left in it, and its cost. The
//! executor runs the plan under a `meter`, and `reply` writes the result in the order that was
//! asked for, with the nulls that the specification wants. A subscription is a `feed`.

mod coerce;
mod cost;
mod document;
mod drive;
mod executable;
mod feed;
mod measure;
mod meter;
mod plan;
mod reply;
mod request;
mod types;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use async_graphql::parser::types::OperationType;
use async_graphql::{
    ObjectType, Response, Schema, SchemaBuilder, SubscriptionType, UploadValue, ValidationMode,
};
use futures_util::stream::BoxStream;
use futures_util::{FutureExt, StreamExt};
use podium_service::{App, rate};
use tokio::sync::Semaphore;

use self::document::{Documents, DryRun};
pub(crate) use self::feed::{Delivery, Feed, Phase, events};
use self::meter::{Meter, Metering};
use self::plan::Plan;
pub(crate) use self::reply::{Reply, errors_json};
pub(crate) use self::request::Request;
use self::types::Types;
use crate::Limits;
use crate::error::{ErrorCode, Failure, Result};
use crate::scope::{Asker, Client, Scope};

/// An operation that costs no more than this can't be long or large, so it runs without a meter.
const CHEAP: u64 = 2000;

type Executor = Box<dyn Fn(async_graphql::Request) -> BoxStream<'static, Response> + Send + Sync>;

pub(crate) struct Engine {
    pub app: App,
    pub limits: Limits,
    types: Types,
    documents: Documents,
    validator: Executor,
    plain: Executor,
    metered: Executor,
    /// Very large documents and results take much memory, so they take turns.
    large_work: Arc<Semaphore>,
}

/// An operation that has passed every check, and is ready to run for its client.
pub(crate) struct Operation {
    plan: Plan,
    uploads: Vec<UploadValue>,
    client: Arc<Client>,
}

impl Operation {
    pub fn kind(&self) -> OperationType {
        self.plan.kind
    }
}

impl Engine {
    pub fn new<Q, M, S>(
        app: App,
        limits: Limits,
        schema: impl Fn() -> SchemaBuilder<Q, M, S>,
    ) -> Arc<Self>
    where
        Q: ObjectType + 'static,
        M: ObjectType + 'static,
        S: SubscriptionType + 'static,
    {
        let executor = |builder: SchemaBuilder<Q, M, S>| -> Executor {
            // Depth has been measured by then, and this check counts inline fragments as levels.
            let schema: Schema<Q, M, S> =
                builder.limit_recursive_depth(4 * Limits::MAX_DEPTH).finish();
            Box::new(move |request| schema.execute_stream(request))
        };
        Arc::new(Self {
            types: Types::new(&schema().finish().sdl()),
            documents: Documents::default(),
            validator: executor(schema().extension(DryRun)),
            plain: executor(schema().validation_mode(ValidationMode::Fast)),
            metered: executor(schema().validation_mode(ValidationMode::Fast).extension(Metering)),
            large_work: Arc::new(Semaphore::new(
                std::thread::available_parallelism().map_or(1, usize::from),
            )),
            app,
            limits,
        })
    }

    /// Counts the request, checks it and plans it. Each field of a mutation counts as a request.
    pub async fn prepare(
        self: &Arc<Self>,
        client: &Arc<Client>,
        mut request: Request,
    ) -> Result<Operation, Vec<Failure>> {
        let count = |requests| {
            rate::count_requests(&self.app, &client.caller, requests).map_err(Failure::from)
        };
        count(1)?;
        let document = self.document(&request).await?;
        let plan = Plan::new(&self.types, &self.limits, &document, &mut request)?;
        if plan.kind == OperationType::Mutation && plan.root_fields() > 1 {
            count(plan.root_fields() - 1)?;
        }
        Ok(Operation { plan, uploads: request.uploads, client: client.clone() })
    }

    /// Runs a query or a mutation.
    pub async fn execute(&self, operation: Operation) -> Reply {
        let Operation { plan, uploads, client } = operation;
        if plan.kind == OperationType::Subscription {
            let advice =
                "A subscription needs a WebSocket, or `Accept: text/event-stream` outside a batch.";
            return Reply::refusal(&self.app, Failure::invalid(advice));
        }
        let scope = Scope::new(&self.app, Asker::One(client), Phase::Answer);
        let response = self.run(&plan, &scope, uploads).await;
        Reply::new(&self.app, &plan, response)
    }

    /// The executor's first response, which for a subscription that is only opening is none.
    async fn run(
        &self,
        plan: &Plan,
        scope: &Arc<Scope>,
        uploads: Vec<UploadValue>,
    ) -> Result<Option<Response>> {
        let mut request = async_graphql::Request::new("").data(scope.clone());
        request.set_parsed_query(plan.document());
        request.uploads = uploads;
        let meter =
            (plan.cost > CHEAP).then(|| Meter::new(self.limits.response, self.large_work.clone()));
        let mut responses = match &meter {
            Some(meter) => (self.metered)(request.data(meter.clone())),
            None => (self.plain)(request),
        };

        let driven = AssertUnwindSafe(drive::drive(responses.next(), scope, meter.as_deref()))
            .catch_unwind();
        let outcome = match tokio::time::timeout(self.limits.execution_time, driven).await {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_)) => Err(Failure::internal("a resolver panicked")),
            Err(_) => Err(Failure::limit(format!(
                "An operation may run for at most {:?}.",
                self.limits.execution_time
            ))),
        };
        outcome.map_err(|failure| match (plan.kind, failure.code()) {
            (OperationType::Mutation, ErrorCode::LimitExceeded) => {
                Failure::limit(format!("{} Its changes may have been saved.", failure.message()))
            }
            _ => failure,
        })
    }
}
