//! Holds a running operation to its limits on cost and memory.
//!
//! The executor reports what each slice of the execution has used. As the operation grows, it needs
//! a larger permit from the engine's `memory`.

use std::sync::Arc;
use std::time::Duration;

use async_graphql::extensions::{
    Extension, ExtensionContext, ExtensionFactory, NextResolve, ResolveInfo,
};
use async_graphql::parser::types::OperationType;
use async_graphql::{ServerResult, Value};
use axum::extract::ws::Utf8Bytes;
use podium_executor::slice::{self, Usage};

use super::Engine;
use super::memory::{Permit, SmallShare};
use crate::error::{Code, Failure, Result};
use crate::limits::format_size;

/// How long a query waits for a permit before it is refused.
const PERMIT_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(5);
/// An estimate of the memory that an introspection field takes until it has been resolved.
const WAITING_BYTES: isize = 4096;

pub(super) struct Budget<'a> {
    engine: &'a Engine,
    kind: OperationType,
    used: Usage,
    /// Counts the operation's memory until it has a permit.
    share: SmallShare<'a>,
    permit: Option<Permit>,
}

impl<'a> Budget<'a> {
    pub fn new(engine: &'a Engine, kind: OperationType) -> Self {
        Self {
            engine,
            kind,
            used: Usage::default(),
            share: engine.memory.small_share(),
            permit: None,
        }
    }

    fn bytes(&self) -> usize {
        self.used.bytes.max(0) as usize
    }

    /// Adds what a slice has used, and fails if that takes the operation past a limit.
    pub fn spend(&mut self, usage: Usage) -> Result<()> {
        self.used.cost += usage.cost;
        self.used.bytes += usage.bytes;
        if self.permit.is_none() {
            self.share.set(self.bytes());
        }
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

    pub fn cost(&self) -> u64 {
        self.used.cost
    }

    pub fn needs_permit(&self) -> bool {
        self.permit.as_ref().map_or_else(|| self.share.needs_permit(), |it| self.bytes() > it.bytes)
    }

    /// Waits for a permit that covers what the operation has taken so far.
    pub fn permit(&self) -> impl Future<Output = Result<Permit>> + use<'a> {
        // Only a query is refused after a while, because only a query can simply be sent again.
        // Other operations wait until their own timeout.
        let timeout =
            if self.kind == OperationType::Query { PERMIT_TIMEOUT } else { Duration::MAX };
        within(timeout, self.engine.memory.permit(self.bytes()))
    }

    pub fn hold(&mut self, permit: Permit) {
        self.share.set(0);
        self.permit = Some(permit);
    }

    /// Waits for room in which a large answer can wait to be sent. The operation keeps its own permit
    /// meanwhile. A mutation's answer is never refused, because its change has been saved.
    pub async fn hold_answer(&self, json: Utf8Bytes) -> Result<Utf8Bytes> {
        let held = within(PERMIT_TIMEOUT, self.engine.memory.hold(json.clone())).await;
        if self.kind == OperationType::Mutation { Ok(held.unwrap_or(json)) } else { held }
    }
}

async fn within<T>(timeout: Duration, room: impl Future<Output = Option<T>>) -> Result<T> {
    tokio::time::timeout(timeout, room).await.ok().flatten().ok_or_else(|| {
        let message = "The server is busy with other large operations. Try again shortly.";
        Failure::new(Code::UNAVAILABLE, message).retry_in(RETRY_AFTER)
    })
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
