//! Holds a running operation to its limits on cost and memory.
//!
//! The executor reports what each slice of the execution has used. An operation may take a little
//! memory freely. To take more it needs a permit, which stands for the most that one operation may
//! take. An operation that has a permit never waits for memory again, so they can't deadlock.

use std::sync::Arc;
use std::time::Duration;

use async_graphql::extensions::{
    Extension, ExtensionContext, ExtensionFactory, NextResolve, ResolveInfo,
};
use async_graphql::parser::types::OperationType;
use async_graphql::{ServerResult, Value};
use podium_executor::slice::{self, Usage};
use tokio::sync::SemaphorePermit;

use super::Engine;
use crate::error::{Code, Failure, Result};
use crate::limits::format_size;

/// The memory that an operation may take without a permit.
const FREE_BYTES: usize = 4 << 20;
/// How long a query waits for a permit before it is refused.
const PERMIT_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(5);
/// An estimate of the memory that an introspection field takes until it has been resolved.
const WAITING_BYTES: isize = 2048;

pub(super) struct Budget<'a> {
    engine: &'a Engine,
    kind: OperationType,
    used: Usage,
    permit: Option<SemaphorePermit<'a>>,
}

impl<'a> Budget<'a> {
    pub fn new(engine: &'a Engine, kind: OperationType) -> Self {
        Self { engine, kind, used: Usage::default(), permit: None }
    }

    fn bytes(&self) -> usize {
        self.used.bytes.max(0) as usize
    }

    /// Adds what a slice has used, and fails if that takes the operation past a limit.
    pub fn spend(&mut self, usage: Usage) -> Result<()> {
        self.used.cost += usage.cost;
        self.used.bytes += usage.bytes;
        let limits = &self.engine.limits;
        let limit = if self.used.cost > limits.cost {
            format!("An operation may cost at most {}.", limits.cost)
        } else if self.bytes() > limits.operation_memory {
            format!(
                "An operation may take at most {} of memory.",
                format_size(limits.operation_memory)
            )
        } else {
            return Ok(());
        };
        Err(Failure::limit(limit)
            .with_sentence("Ask for smaller pages, or for fewer lists within lists."))
    }

    pub fn needs_permit(&self) -> bool {
        self.permit.is_none() && self.bytes() > FREE_BYTES
    }

    /// Waits for a permit. Only a query is refused after a while, because only a query can simply be
    /// sent again. Other operations wait until their own timeout.
    pub fn permit(&self) -> impl Future<Output = Result<SemaphorePermit<'a>>> + use<'a> {
        let timeout =
            if self.kind == OperationType::Query { PERMIT_TIMEOUT } else { Duration::MAX };
        let permit = tokio::time::timeout(timeout, self.engine.memory_permits.acquire());
        async {
            permit.await.ok().and_then(|it| it.ok()).ok_or_else(|| {
                let message = "The server is busy with other large operations. Try again shortly.";
                Failure::new(Code::UNAVAILABLE, message).retry_in(RETRY_AFTER)
            })
        }
    }

    pub fn hold(&mut self, permit: SemaphorePermit<'a>) {
        self.permit = Some(permit);
    }
}

/// Counts the fields of an introspection query. async-graphql resolves those with its own code,
/// which `podium-executor` doesn't see.
pub(super) struct CountIntrospection;

impl ExtensionFactory for CountIntrospection {
    fn create(&self) -> Arc<dyn Extension> {
        Arc::new(Self)
    }
}

#[async_graphql::async_trait::async_trait]
impl Extension for CountIntrospection {
    async fn resolve(
        &self,
        ctx: &ExtensionContext<'_>,
        info: ResolveInfo<'_>,
        next: NextResolve<'_>,
    ) -> ServerResult<Option<Value>> {
        // async-graphql starts all of a list's items at once, so each takes memory while it waits.
        slice::add(0, WAITING_BYTES);
        let result = slice::field(info.field, || next.run(ctx, info)).await;
        slice::add(0, -WAITING_BYTES);
        result
    }
}
