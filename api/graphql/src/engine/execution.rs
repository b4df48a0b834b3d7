//! Runs a plan on the executor, with a timeout and a budget.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use async_graphql::indexmap::IndexMap;
use async_graphql::{PathSegment, Response, UploadValue, Value};
use futures_util::{FutureExt, StreamExt};
use tokio::time::Instant;

use super::budget::Budget;
use super::memory::FREE_BYTES;
use super::plan::{Field, Plan};
use super::{Engine, Reply, executable, poll};
use crate::error::{Failure, Result};
use crate::scope::Scope;

pub(super) struct Execution<'a> {
    engine: &'a Engine,
    plan: &'a Plan,
    scope: &'a Arc<Scope>,
    uploads: &'a [UploadValue],
    budget: Budget<'a>,
    deadline: Instant,
}

impl<'a> Execution<'a> {
    pub fn new(
        engine: &'a Engine,
        plan: &'a Plan,
        scope: &'a Arc<Scope>,
        uploads: &'a [UploadValue],
    ) -> Self {
        Self {
            engine,
            plan,
            scope,
            uploads,
            budget: Budget::new(engine, plan.kind),
            deadline: Instant::now() + engine.limits.execution_time,
        }
    }

    /// Runs the whole plan and returns the executor's first response. There is none when a
    /// subscription opens successfully.
    pub async fn run(&mut self) -> Result<Option<Response>> {
        self.run_fields(&self.plan.fields).await
    }

    /// Runs a mutation's root fields one at a time. If a field is stopped, for example by the
    /// timeout, the results of the earlier fields are kept and the later fields are not run.
    pub async fn run_field_by_field(&mut self) -> Response {
        let mut data = IndexMap::new();
        let mut errors = Vec::new();
        let mut stopped_by = None::<Failure>;
        for field in self.plan.fields.iter().filter(|field| field.definition.is_some()) {
            let outcome = match &stopped_by {
                Some(cause) => Err(cause.clone().with_sentence("This field was not run.")),
                None => self.run_fields(std::slice::from_ref(field)).await.map_err(|cause| {
                    stopped_by = Some(cause.clone());
                    cause.with_sentence("This field's change may have been saved.")
                }),
            };
            match outcome {
                Ok(response) => {
                    let response = response.unwrap_or_default();
                    errors.extend(response.errors);
                    if let Value::Object(result) = response.data {
                        data.extend(result);
                    }
                }
                Err(failure) => {
                    let mut error =
                        async_graphql::Error::from(failure).into_server_error(field.position);
                    error.path = vec![PathSegment::Field(field.key.to_string())];
                    errors.push(error);
                }
            }
        }
        let mut response = Response::new(Value::Object(data));
        response.errors = errors;
        response
    }

    /// The cost of what has been run.
    pub fn cost(&self) -> u64 {
        self.budget.cost()
    }

    /// Writes the outcome as JSON, and gives back the memory that the execution has taken.
    pub async fn reply(self, outcome: Result<Option<Response>>) -> Reply {
        let reply = Reply::new(self.engine, self.plan, outcome);
        if reply.json.len() <= FREE_BYTES {
            return reply;
        }
        let held = Box::pin(self.budget.hold_answer(reply.json.clone())).await;
        held.map_or_else(Reply::refusal, |json| Reply { json, ..reply })
    }

    async fn run_fields(&mut self, fields: &[Field]) -> Result<Option<Response>> {
        let mut request = async_graphql::Request::new("").data(self.scope.clone());
        request.set_parsed_query(executable::document(self.plan.kind, fields));
        request.uploads = self
            .uploads
            .iter()
            .map(UploadValue::try_clone)
            .collect::<Result<_, _>>()
            .map_err(Failure::internal)?;
        let is_introspection = |field: &Field| matches!(field.name.as_str(), "__schema" | "__type");
        let mut responses = match fields.iter().any(is_introspection) {
            true => (self.engine.introspecting_executor)(request),
            false => (self.engine.executor)(request),
        };

        let polled =
            AssertUnwindSafe(poll::poll_execution(responses.next(), self.scope, &mut self.budget))
                .catch_unwind();
        match tokio::time::timeout_at(self.deadline, polled).await {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_)) => Err(Failure::internal("a resolver panicked")),
            Err(_) => Err(Failure::limit(format!(
                "An operation may run for at most {:?}.",
                self.engine.limits.execution_time
            ))),
        }
    }
}
