//! Checks a GraphQL request, has async-graphql execute it, and writes the response.
//!
//! A request goes through these steps:
//!
//! 1. `document` parses and validates the query text with apollo-compiler, and caches the result.
//!    On the way, `tokens` and `document_size` refuse a document that is too large.
//! 2. `plan` combines the document with its variables into one operation that has no fragments,
//!    variables or directives left. `coerce` checks the input values.
//! 3. `execution` passes the plan to async-graphql, which is called the executor here. It runs in
//!    slices, each of which is charged to a `budget`.
//! 4. `reply` writes the result as JSON, in the order that was asked for and with the nulls that
//!    the GraphQL specification requires.
//!
//! For a subscription, `subscription` repeats the last two steps for each event. For a query,
//! `shared_read` skips the last three if another client's answer will do.

mod budget;
mod coerce;
mod document;
mod document_size;
mod executable;
mod execution;
mod memory;
mod plan;
mod poll;
mod reply;
mod request;
mod shared_read;
mod subscription;
mod tokens;
mod types;

use std::sync::Arc;
use std::time::Instant;

use apollo_compiler::ast::OperationType as Kind;
use async_graphql::parser::types::OperationType;
use async_graphql::{
    ObjectType, Response, Schema, SchemaBuilder, SubscriptionType, UploadValue, ValidationMode,
};
use futures_util::stream::BoxStream;
use tokio::sync::Semaphore;

use self::budget::CountIntrospection;
use self::document::{Document, DocumentCache};
use self::execution::Execution;
use self::memory::Memory;
pub(crate) use self::memory::{FREE_BYTES, keeping};
use self::plan::Plan;
pub(crate) use self::reply::{Encodings, Reply, errors_json};
pub(crate) use self::request::Request;
use self::shared_read::{Planning, Read, SharedReads};
pub use self::subscription::{Events, Phase, Renders};
pub(crate) use self::subscription::{PendingEvent, Subscription};
use self::types::Types;
use crate::Limits;
use crate::backend::{Backend, Client, LightWork};
use crate::error::{Failure, Result};
use crate::metrics::Metrics;
use crate::scope::Scope;

type Executor = Box<dyn Fn(async_graphql::Request) -> BoxStream<'static, Response> + Send + Sync>;

pub(crate) struct Engine {
    pub limits: Limits,
    pub metrics: Metrics,
    backend: Arc<dyn Backend>,
    types: Types,
    documents: DocumentCache,
    plans: subscription::PlanCache,
    shared_reads: SharedReads,
    executor: Executor,
    /// The same schema with an extension that slows every field, so it is only for introspection.
    introspecting_executor: Executor,
    /// Validating a very long document takes a lot of memory, so only one for each core is
    /// validated at a time.
    validation_permits: Arc<Semaphore>,
    pub memory: Memory,
}

/// An operation that has passed every check, and is ready to run for its client.
pub(crate) struct Operation {
    client: Arc<dyn Client>,
    work: Work,
}

enum Work {
    /// A query whose answer may be shared with other clients.
    Read(Read),
    Own(Plan, Vec<UploadValue>),
}

impl Operation {
    pub fn kind(&self) -> OperationType {
        match &self.work {
            Work::Read(_) => OperationType::Query,
            Work::Own(plan, _) => plan.kind,
        }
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
        // The engine checks depth itself. async-graphql's limit is set well above the engine's,
        // because async-graphql counts inline fragments as levels.
        let builder = || {
            schema()
                .validation_mode(ValidationMode::Fast)
                .limit_recursive_depth(4 * Limits::MAX_DEPTH)
        };
        let executor = |schema: Schema<Q, M, S>| -> Executor {
            Box::new(move |request| schema.execute_stream(request))
        };
        let plain = builder().finish();
        let counting = builder().extension(CountIntrospection).finish();
        let types = Types::new(&plain.sdl(), backend.clone());
        Self::with_executors(backend, limits, types, executor(plain), executor(counting))
    }

    fn with_executors(
        backend: Arc<dyn Backend>,
        limits: Limits,
        types: Types,
        executor: Executor,
        introspecting_executor: Executor,
    ) -> Arc<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Arc::new(Self {
            limits,
            metrics: Metrics::new(),
            backend,
            types,
            documents: DocumentCache::default(),
            plans: subscription::PlanCache::default(),
            shared_reads: SharedReads::new(limits.read_cache),
            executor,
            introspecting_executor,
            validation_permits: Arc::new(Semaphore::new(cores)),
            memory: Memory::new(&limits),
        })
    }

    /// Counts the request against the client's rate limit, validates it and plans it. Each root
    /// field of a mutation counts as one request. A query that another client has sent before is
    /// counted and planned only if it turns out to need an execution of its own. A subscription that
    /// another client has sent before is light work.
    pub async fn prepare(
        self: &Arc<Self>,
        client: &Arc<dyn Client>,
        mut request: Request,
    ) -> Result<Operation, Vec<Failure>> {
        let operation = |work| Ok(Operation { client: client.clone(), work });
        // A client whose token is not valid must get that error, and not a visitor's answer.
        let may_share =
            request.uploads.is_empty() && client.refusal().is_none() && client.check().is_ok();
        let key_of = |document: &Document, request: &Request| {
            let is_shared =
                may_share && document.kind(request.operation_name.as_deref()) == Some(Kind::Query);
            is_shared.then(|| shared_read::key(document, request, self.backend.generation()))
        };
        let cached = self.cached_document(&request);
        let mut key = cached.as_ref().and_then(|document| key_of(document, &request));
        if let Some((key, document)) = key.zip(cached.clone())
            && self.shared_reads.may_have_answer(&key)
        {
            return operation(Work::Read(Read {
                key,
                planning: Planning::Deferred(document, request),
            }));
        }

        // A new document is counted before it is parsed, so its first word has to stand for its kind.
        let first_word_is =
            |word| request.query.as_ref().is_some_and(|it| it.trim().starts_with(word));
        match cached.as_ref().map(|document| document.kind(request.operation_name.as_deref())) {
            Some(Some(Kind::Subscription)) => client.count_light_work(LightWork::Subscription),
            Some(Some(Kind::Mutation)) => client.count_mutations(1),
            None if first_word_is("mutation") => client.count_mutations(1),
            _ => client.count_requests(1),
        }
        .await?;
        let document = match cached {
            Some(document) => document,
            None => {
                let document = self.document(&request).await?;
                key = key_of(&document, &request);
                document
            }
        };
        let plan = Plan::new(&self.types, &self.limits, &document, &mut request)?;
        if plan.kind == OperationType::Mutation && plan.fields.len() > 1 {
            client.count_mutations(plan.fields.len() - 1).await?;
        }
        operation(match key {
            Some(key) => Work::Read(Read { key, planning: Planning::Done(plan) }),
            None => Work::Own(plan, request.uploads),
        })
    }

    /// Runs a query or a mutation.
    pub async fn execute(&self, Operation { client, work }: Operation) -> Reply {
        let (plan, uploads) = match work {
            Work::Read(read) => return Box::pin(self.read(&client, read)).await,
            Work::Own(plan, uploads) => (plan, uploads),
        };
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
        self.answer(&plan, &Scope::new(Some(client), Phase::Answer), &uploads).await
    }

    async fn answer(&self, plan: &Plan, scope: &Arc<Scope>, uploads: &[UploadValue]) -> Reply {
        let start = Instant::now();
        let mut execution = Execution::new(self, plan, scope, uploads);
        let response = match plan.kind {
            OperationType::Mutation => Ok(Some(execution.run_field_by_field().await)),
            _ => execution.run().await,
        };
        self.metrics.count_operation(plan.kind, start.elapsed());
        execution.reply(response).await
    }
}
