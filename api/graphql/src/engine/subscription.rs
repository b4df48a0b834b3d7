//! Subscriptions, and how their subscribers share the work.
//!
//! A subscription's resolver runs in two phases. Once for each subscriber it *opens* a stream of
//! events, as that viewer. Then for each event it *renders*: the resolver is handed the event, and
//! the selection is resolved on it. A live event is rendered and serialised once for each selection
//! and audience, by whichever subscriber gets there first, and the bytes are left on the event.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, Weak};

use axum::extract::ws::Utf8Bytes;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;

use super::plan::{Field, Plan, Selection};
use super::{Engine, Operation, Reply, Run};
use crate::backend::{Audience, Client, Event};
use crate::error::{Failure, Result};
use crate::metrics::Subscriber;
use crate::scope::Scope;

/// The events of one subscriber.
pub type Events = BoxStream<'static, Result<Arc<dyn Event>>>;

/// What an execution is for.
pub enum Phase {
    /// A query or a mutation.
    Answer,
    /// A subscription's resolver is to check permission, leave the events here, and yield nothing.
    Open(Mutex<Option<Events>>),
    /// It is to yield this event alone.
    Render(Arc<dyn Event>),
}

impl std::fmt::Debug for Phase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::mem::discriminant(self).fmt(f)
    }
}

/// A selection, and an audience.
type Key = ([u8; 32], Audience);
/// `None` in it means that it needs a viewer.
type Render = Arc<OnceCell<Option<Result<Utf8Bytes>>>>;

/// The renders of one event. Most subscribers want the same one, which is read without a lock.
#[derive(Debug, Default)]
pub struct Renders {
    first: OnceLock<(Key, Render)>,
    others: Mutex<HashMap<Key, Render>>,
}

impl Renders {
    fn with<T>(&self, key: Key, read: impl FnOnce(&Render) -> T) -> T {
        match self.first.get_or_init(|| (key, Render::default())) {
            (first, render) if *first == key => read(render),
            _ => read(self.others.lock().entry(key).or_default()),
        }
    }
}

/// The plans of open subscriptions. A plan is much of a subscriber's memory, so those who asked for
/// just the same have one between them.
pub(super) struct Plans(moka::sync::Cache<[u8; 32], Weak<Plan>>);

impl Default for Plans {
    fn default() -> Self {
        let cache = moka::sync::Cache::builder().max_capacity(4096);
        Self(cache.eviction_policy(moka::policy::EvictionPolicy::lru()).build())
    }
}

impl Plans {
    fn share(&self, plan: Plan, selection: [u8; 32]) -> Arc<Plan> {
        let arguments = format!("{:?}", plan.fields.first().map(|root| &root.arguments));
        let key = Sha256::new_with_prefix(selection).chain_update(arguments).finalize().into();
        self.0.get(&key).and_then(|known| known.upgrade()).unwrap_or_else(|| {
            let plan = Arc::new(plan);
            self.0.insert(key, Arc::downgrade(&plan));
            plan
        })
    }
}

/// An event that has yet to be rendered, which waits until its reader has room.
pub(crate) struct Due(Arc<dyn Event>);

impl Due {
    /// False for a snapshot or a stored event, which can wait as long as the reader likes.
    pub fn is_live(&self) -> bool {
        self.0.renders().is_some()
    }
}

/// An open subscription.
pub(crate) struct Feed {
    engine: Arc<Engine>,
    plan: Arc<Plan>,
    client: Arc<dyn Client>,
    events: Events,
    /// What subscribers who share a render have in common. `None` once a viewer has been needed.
    selection: Option<[u8; 32]>,
    _counted: Subscriber,
}

impl Engine {
    pub async fn subscribe(self: &Arc<Self>, operation: Operation) -> Result<Feed, Vec<Failure>> {
        let Operation { plan, client, .. } = operation;
        let scope = Scope::new(Some(client.clone()), Phase::Open(Mutex::default()));
        if let Some(refused) = Run::new(self, &plan, &scope, &[]).whole().await? {
            return Err(refused.errors.into_iter().map(Into::into).collect());
        }
        let events = if let Phase::Open(slot) = &scope.phase { slot.lock().take() } else { None };
        let events =
            events.ok_or_else(|| Failure::internal("a subscription's resolver left no events"))?;
        let selection = fingerprint(&plan);
        Ok(Feed {
            engine: self.clone(),
            selection: Some(selection),
            plan: self.plans.share(plan, selection),
            client,
            events,
            _counted: self.metrics.subscriber(),
        })
    }
}

impl Feed {
    /// A failure, here or in rendering, is the end of the subscription.
    pub async fn next(&mut self) -> Option<Result<Due>> {
        Some(self.events.next().await?.map(Due))
    }

    /// What [`render`](Self::render) would give, if another subscriber has made it already.
    pub fn rendered(&self, Due(event): &Due) -> Option<Utf8Bytes> {
        let key = (self.selection?, event.audience());
        let json = event.renders()?.with(key, |it| it.get()?.clone()?.ok())?;
        self.client.check().is_ok().then_some(json)
    }

    pub async fn render(&mut self, Due(event): Due) -> Result<Utf8Bytes> {
        let (engine, plan, client) = (&self.engine, &self.plan, &self.client);
        client.check()?;
        if let Some((renders, selection)) = event.renders().zip(self.selection) {
            let cell = renders.with((selection, event.audience()), Arc::clone);
            match cell.get_or_init(|| Box::pin(render(engine, plan, None, &event))).await {
                Some(json) => return json.clone(),
                None => self.selection = None,
            }
        }
        let json = Box::pin(render(engine, plan, Some(client.clone()), &event)).await;
        json.unwrap_or_else(|| Err(Failure::internal("a viewer was missing")))
    }
}

/// `None` if a resolver asked for a viewer and there is none.
async fn render(
    engine: &Engine,
    plan: &Plan,
    client: Option<Arc<dyn Client>>,
    event: &Arc<dyn Event>,
) -> Option<Result<Utf8Bytes>> {
    let scope = Scope::new(client, Phase::Render(event.clone()));
    let response = Run::new(engine, plan, &scope, &[]).whole().await;
    (!scope.client_was_wanted()).then(|| Ok(Reply::new(engine, plan, Ok(response?)).json))
}

/// The same for two plans only if they render an event alike. The root's arguments are left out,
/// because they only choose the events: a subscriber who has resumed shares with the others.
fn fingerprint(plan: &Plan) -> [u8; 32] {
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
