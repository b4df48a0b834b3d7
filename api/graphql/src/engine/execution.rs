//! Gives a plan to the executor, within the limits on time and size.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use async_graphql::indexmap::IndexMap;
use async_graphql::{PathSegment, Response, UploadValue, Value};
use futures_util::{FutureExt, StreamExt};
use tokio::time::Instant;

use super::plan::{Field, Plan};
use super::throttle::Meter;
use super::{Engine, executable, poll};
use crate::error::{Failure, Result};
use crate::scope::Scope;

/// An operation that costs no more than this can't be long or large, so it runs without a meter.
const CHEAP: u64 = 2000;

pub(super) struct Run<'a> {
    engine: &'a Engine,
    plan: &'a Plan,
    scope: &'a Arc<Scope>,
    uploads: &'a [UploadValue],
    meter: Option<Arc<Meter>>,
    deadline: Instant,
}

impl<'a> Run<'a> {
    pub fn new(
        engine: &'a Engine,
        plan: &'a Plan,
        scope: &'a Arc<Scope>,
        uploads: &'a [UploadValue],
    ) -> Self {
        let meter = (plan.cost > CHEAP)
            .then(|| Meter::new(engine.limits.response, engine.large_results.clone()));
        Self {
            engine,
            plan,
            scope,
            uploads,
            meter,
            deadline: Instant::now() + engine.limits.execution_time,
        }
    }

    /// The executor's first response, which for a subscription that is only opening is none.
    pub async fn whole(&self) -> Result<Option<Response>> {
        self.fields(&self.plan.fields).await
    }

    /// Runs a mutation so that a field which is stopped leaves the results of those before it.
    pub async fn field_by_field(&self) -> Response {
        let (mut data, mut errors, mut has_stopped) =
            (IndexMap::new(), Vec::new(), None::<Failure>);
        for field in self.plan.fields.iter().filter(|field| field.definition.is_some()) {
            let outcome = match &has_stopped {
                Some(cause) => Err(cause.clone().adding("This field was not run.")),
                None => self.fields(std::slice::from_ref(field)).await.map_err(|cause| {
                    has_stopped = Some(cause.clone());
                    cause.adding("This field's change may have been saved.")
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

    async fn fields(&self, fields: &[Field]) -> Result<Option<Response>> {
        let mut request = async_graphql::Request::new("").data(self.scope.clone());
        request.set_parsed_query(executable::document(self.plan.kind, fields));
        request.uploads = self
            .uploads
            .iter()
            .map(UploadValue::try_clone)
            .collect::<Result<_, _>>()
            .map_err(Failure::internal)?;
        let mut responses = match &self.meter {
            Some(meter) => (self.engine.metered)(request.data(meter.clone())),
            None => (self.engine.plain)(request),
        };

        let driven =
            AssertUnwindSafe(poll::drive(responses.next(), self.scope, self.meter.as_deref()))
                .catch_unwind();
        match tokio::time::timeout_at(self.deadline, driven).await {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_)) => Err(Failure::internal("a resolver panicked")),
            Err(_) => Err(Failure::limit(format!(
                "An operation may run for at most {:?}.",
                self.engine.limits.execution_time
            ))),
        }
    }
}
