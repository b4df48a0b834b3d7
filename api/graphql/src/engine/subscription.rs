//! Subscriptions, and how their subscribers share work.
//!
//! A subscription's resolver runs in two phases. First it runs once for each subscriber, with that
//! subscriber's permissions, to *open* a stream of events. Then it runs for each event to *render*
//! it: the resolver is given the event, and the selected fields are resolved on it.
//!
//! A live event is rendered and serialised only once for each combination of selection and
//! audience. The first subscriber to reach the event does the work, and caches the JSON on the
//! event for the others.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, Weak};

use axum::extract::ws::Utf8Bytes;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;

use super::plan::{Field, Plan, Selection};
use super::{Engine, Execution, Operation, Work};
use crate::backend::{Audience, Client, Event, LightWork};
use crate::error::{Failure, Result};
use crate::metrics::SubscriberGuard;
use crate::scope::Scope;

/// The events of one subscriber.
pub type Events = BoxStream<'static, Result<Arc<dyn Event>>>;

/// The purpose of an execution.
pub enum Phase {
    /// The execution answers a mutation, or a query that is for its own client alone.
    Answer,
    /// The execution answers a query. Other clients may be given the answer, unless a resolver asks
    /// for the client.
    Read,
    /// A subscription is starting. Its resolver must check permission, store the stream of events
    /// in this slot, and yield nothing.
    Open(Mutex<Option<Events>>),
    /// An event is being rendered. The subscription's resolver must yield this event and no other.
    Render(Arc<dyn Event>),
}

impl std::fmt::Debug for Phase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::mem::discriminant(self).fmt(f)
    }
}

/// A plan's fingerprint and an audience. Subscribers with equal keys get identical JSON.
type RenderKey = ([u8; 32], Audience);
/// A cached result. It holds `None` if a resolver asked for the client, which means that the result
/// can't be shared.
type RenderCell = Arc<OnceCell<Option<Result<Utf8Bytes>>>>;

/// The cache of one event's rendered results. Most subscribers want the same result, so the first
/// one is stored where it can be read without a lock.
#[derive(Debug, Default)]
pub struct Renders {
    first: OnceLock<(RenderKey, RenderCell)>,
    others: Mutex<HashMap<RenderKey, RenderCell>>,
}

impl Renders {
    fn with<T>(&self, key: RenderKey, read: impl FnOnce(&RenderCell) -> T) -> T {
        match self.first.get_or_init(|| (key, RenderCell::default())) {
            (first, render) if *first == key => read(render),
            _ => read(self.others.lock().entry(key).or_default()),
        }
    }
}

/// The plans of open subscriptions. A plan is a large part of a subscriber's memory, so subscribers
/// who sent identical requests share one.
pub(super) struct PlanCache(moka::sync::Cache<[u8; 32], Weak<Plan>>);

impl Default for PlanCache {
    fn default() -> Self {
        let cache = moka::sync::Cache::builder().max_capacity(4096);
        Self(cache.eviction_policy(moka::policy::EvictionPolicy::lru()).build())
    }
}

impl PlanCache {
    fn share(&self, plan: Plan, fingerprint: [u8; 32]) -> Arc<Plan> {
        let arguments = format!("{:?}", plan.fields.first().map(|root| &root.arguments));
        let key = Sha256::new_with_prefix(fingerprint).chain_update(arguments).finalize().into();
        self.0.get(&key).and_then(|known| known.upgrade()).unwrap_or_else(|| {
            let plan = Arc::new(plan);
            self.0.insert(key, Arc::downgrade(&plan));
            plan
        })
    }
}

/// An event that has not been rendered yet. Rendering is put off until the subscriber's outbox has
/// room.
pub(crate) struct PendingEvent(Arc<dyn Event>);

impl PendingEvent {
    /// Whether the event has just happened. A snapshot or an event from the log is not live, and
    /// may wait for a slow client indefinitely.
    pub fn is_live(&self) -> bool {
        self.0.renders().is_some()
    }
}

/// An open subscription.
pub(crate) struct Subscription {
    engine: Arc<Engine>,
    plan: Arc<Plan>,
    client: Arc<dyn Client>,
    events: Events,
    /// The plan's fingerprint, for sharing rendered results. It becomes `None` once a resolver has
    /// asked for the client, after which nothing is shared.
    fingerprint: Option<[u8; 32]>,
    /// Whether no event has been rendered for this subscriber alone yet.
    is_new: bool,
    _gauge_guard: SubscriberGuard,
}

impl Engine {
    pub async fn subscribe(
        self: &Arc<Self>,
        operation: Operation,
    ) -> Result<Subscription, Vec<Failure>> {
        let Operation { client, work: Work::Own(plan, _) } = operation else {
            return Err(Failure::internal("a query was run as a subscription").into());
        };
        let scope = Scope::new(Some(client.clone()), Phase::Open(Mutex::default()));
        if let Some(refused) = Execution::new(self, &plan, &scope, &[]).run().await? {
            return Err(refused.errors.into_iter().map(Into::into).collect());
        }
        let events = if let Phase::Open(slot) = &scope.phase { slot.lock().take() } else { None };
        let events =
            events.ok_or_else(|| Failure::internal("a subscription's resolver left no events"))?;
        let fingerprint = fingerprint_of(&plan);
        Ok(Subscription {
            engine: self.clone(),
            fingerprint: Some(fingerprint),
            plan: self.plans.share(plan, fingerprint),
            client,
            events,
            is_new: true,
            _gauge_guard: self.metrics.subscriber(),
        })
    }
}

impl Subscription {
    /// Waits for the next event. A failure, here or in [`render`](Self::render), ends the
    /// subscription.
    pub async fn next(&mut self) -> Option<Result<PendingEvent>> {
        Some(self.events.next().await?.map(PendingEvent))
    }

    /// Returns the event's JSON if another subscriber has already rendered it and this client's
    /// token is still valid.
    pub fn cached_render(&self, PendingEvent(event): &PendingEvent) -> Option<Utf8Bytes> {
        let key = (self.fingerprint?, event.audience());
        let json = event.renders()?.with(key, |it| it.get()?.clone()?.ok())?;
        self.client.check().is_ok().then_some(json)
    }

    pub async fn render(&mut self, PendingEvent(event): PendingEvent) -> Result<Utf8Bytes> {
        let engine = &self.engine;
        let plan = &self.plan;
        let client = &self.client;
        client.check()?;
        let mut cost = 0;
        if let Some((renders, fingerprint)) = event.renders().zip(self.fingerprint) {
            let cell = renders.with((fingerprint, event.audience()), Arc::clone);
            match cell.get_or_init(|| Box::pin(render(engine, plan, None, &event, &mut cost))).await
            {
                Some(json) => return json.clone(),
                None => self.fingerprint = None,
            }
        }
        let own = render(engine, plan, Some(client.clone()), &event, &mut cost);
        let json = Box::pin(engine.memory.staggered(own)).await;
        if std::mem::take(&mut self.is_new) {
            client.count_light_work(LightWork::Snapshot(cost)).await?;
        }
        json.unwrap_or_else(|| Err(Failure::internal("a viewer was missing")))
    }
}

/// Executes the plan on one event, and sets `cost` to what that took. Returns `None` if `client` is
/// `None` and a resolver asked for it.
async fn render(
    engine: &Engine,
    plan: &Plan,
    client: Option<Arc<dyn Client>>,
    event: &Arc<dyn Event>,
    cost: &mut u64,
) -> Option<Result<Utf8Bytes>> {
    let scope = Scope::new(client, Phase::Render(event.clone()));
    let mut execution = Execution::new(engine, plan, &scope, &[]);
    let response = execution.run().await;
    *cost = execution.cost();
    if scope.client_was_requested() {
        return None;
    }
    let reply = match response {
        Ok(response) => execution.reply(Ok(response)).await,
        Err(failure) => return Some(Err(failure)),
    };
    Some(Ok(reply.json))
}

/// Hashes a plan so that two plans have the same hash only if they render every event identically.
/// The root field's arguments are left out because they only choose which events are sent. A
/// subscriber who resumed from a sequence number therefore shares results with the others.
fn fingerprint_of(plan: &Plan) -> [u8; 32] {
    fn add(hash: &mut Sha256, fields: &[Field], is_root: bool) {
        for field in fields {
            let arguments = (!is_root).then_some(&field.arguments);
            hash.update(format!("{}:{}@{}{arguments:?}{{", field.key, field.name, field.position));
            match &field.selection {
                Selection::Leaf | Selection::TypeName(_) => {}
                Selection::Object(fields) => add(hash, fields, false),
                Selection::ByType(objects) => objects.iter().for_each(|(name, fields)| {
                    hash.update(format!("...{name} "));
                    add(hash, fields, false);
                }),
            }
            hash.update("}");
        }
    }
    let mut hash = Sha256::new_with_prefix(plan.document_hash);
    add(&mut hash, &plan.fields, true);
    hash.finalize().into()
}
