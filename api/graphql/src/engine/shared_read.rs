//! Lets everyone who sends the same query share one execution, unless its answer is private.
//!
//! An execution's [`Scope`] records what the answer depends on. If no resolver asked for the client,
//! the answer is public. A reader is given another reader's public answer only in these two cases,
//! so an answer is never older than a write that was acknowledged before its request arrived:
//!
//! - The execution began after the reader arrived.
//! - The answer depends on nothing but revisions, and a check that began after the reader arrived
//!   found them all current.
//!
//! Readers of one query take turns, so one execution or one check serves all who waited for it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Instant;

use futures_util::future::join_all;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use super::document::Document;
use super::plan::Plan;
use super::{Engine, Phase, Reply, Request};
use crate::backend::{Client, LightWork, Revision};
use crate::scope::{Dependencies, Scope};

/// The room that a cached item takes apart from its body, in bytes.
const ITEM_BYTES: usize = 512;

/// A hash of everything in a request that decides its answer.
pub(super) type Key = [u8; 32];

/// The latest public answer to a query, with a time at which it is known to have been current.
type Turn = tokio::sync::Mutex<Option<(Instant, Reply)>>;

pub(super) struct SharedReads {
    cache: moka::sync::Cache<Key, Cached>,
    /// Has an item only while that query has readers.
    turns: Mutex<HashMap<Key, Weak<Turn>>>,
}

#[derive(Clone)]
enum Cached {
    /// The last answer was private, so readers of this query don't wait for each other.
    Private,
    Answer(Reply, Arc<[Revision]>),
}

/// A query whose answer may be shared.
pub(super) struct Read {
    pub key: Key,
    pub planning: Planning,
}

pub(super) enum Planning {
    /// The request has been counted against its rate limit, and planned.
    Done(Plan),
    /// Another reader's answer will probably do, so counting and planning have been put off.
    Deferred(Arc<Document>, Request),
}

pub(super) fn key(document: &Document, request: &Request, generation: u64) -> Key {
    let rest = serde_json::to_vec(&(generation, &request.operation_name, &request.variables));
    Sha256::new_with_prefix(document.hash).chain_update(rest.unwrap_or_default()).finalize().into()
}

impl SharedReads {
    pub fn new(max_bytes: usize) -> Self {
        let weight = |_: &_, cached: &Cached| {
            let body = match cached {
                Cached::Private => 0,
                // The compressed copy is made later, and may be as large as the body.
                Cached::Answer(reply, _) => 2 * reply.json.len(),
            };
            u32::try_from(ITEM_BYTES + body).unwrap_or(u32::MAX)
        };
        let cache = moka::sync::Cache::builder()
            .max_capacity(max_bytes as u64)
            .weigher(weight)
            .eviction_policy(moka::policy::EvictionPolicy::lru())
            .build();
        Self { cache, turns: Mutex::default() }
    }

    /// Whether an answer to this query is cached, or another reader is about to have one.
    pub fn may_have_answer(&self, key: &Key) -> bool {
        match self.cache.get(key) {
            Some(cached) => matches!(cached, Cached::Answer(..)),
            None => self.turns.lock().contains_key(key),
        }
    }

    fn is_private(&self, key: &Key) -> bool {
        matches!(self.cache.get(key), Some(Cached::Private))
    }

    fn join(&self, key: Key) -> Reader<'_> {
        let mut turns = self.turns.lock();
        let turn = turns.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        turns.insert(key, Arc::downgrade(&turn));
        Reader { reads: self, key, turn }
    }

    async fn current_answer(&self, key: &Key) -> Option<Reply> {
        let Cached::Answer(reply, revisions) = self.cache.get(key)? else { return None };
        let checks = join_all(revisions.iter().map(|is_current| is_current())).await;
        checks.into_iter().all(|is_current| is_current).then_some(reply)
    }

    fn store(&self, key: Key, reply: &Reply, dependencies: Dependencies) {
        match dependencies {
            Dependencies::Client => self.cache.insert(key, Cached::Private),
            Dependencies::Revisions(revisions) if !revisions.is_empty() && !reply.has_errors => {
                self.cache.insert(key, Cached::Answer(reply.clone(), revisions.into()));
                // The cache evicts lazily, which a few large answers could outrun.
                self.cache.run_pending_tasks();
            }
            _ => self.cache.invalidate(&key),
        }
    }
}

/// One of the readers of a query. The last of them to leave removes the query's turn.
struct Reader<'a> {
    reads: &'a SharedReads,
    key: Key,
    turn: Arc<Turn>,
}

impl Drop for Reader<'_> {
    fn drop(&mut self) {
        let mut turns = self.reads.turns.lock();
        // The reference is given up under the lock, so that the last reader sees that it is the last.
        if Arc::into_inner(std::mem::take(&mut self.turn)).is_some() {
            turns.remove(&self.key);
        }
    }
}

impl Engine {
    /// Answers a query with another reader's answer if that is allowed, and otherwise executes it.
    pub(super) async fn read(&self, client: &Arc<dyn Client>, read: Read) -> Reply {
        let reads = &self.shared_reads;
        if reads.is_private(&read.key) {
            return self.execute_read(client, read).await;
        }
        let arrived_at = Instant::now();
        let reader = reads.join(read.key);
        let mut latest = reader.turn.lock().await;
        let reply = match &*latest {
            Some((current_at, reply)) if *current_at > arrived_at => reply.clone(),
            _ if reads.is_private(&read.key) => {
                drop(latest);
                return self.execute_read(client, read).await;
            }
            _ => {
                let checked_at = Instant::now();
                let Some(reply) = reads.current_answer(&read.key).await else {
                    let reply = self.execute_read(client, read).await;
                    *latest = reply.public.is_some().then(|| (checked_at, reply.clone()));
                    return reply;
                };
                *latest = Some((checked_at, reply.clone()));
                reply
            }
        };
        drop(latest);
        self.metrics.count_shared_read();
        client.count_light_work(LightWork::SharedRead).await.map_or_else(Reply::refusal, |()| reply)
    }

    /// Executes a query at this client's expense, and remembers what its answer depends on.
    async fn execute_read(&self, client: &Arc<dyn Client>, read: Read) -> Reply {
        let plan = match read.planning {
            Planning::Done(plan) => Ok(plan),
            Planning::Deferred(document, mut request) => {
                // A room must get the new bracket even if its address has used up its requests.
                let counting = match self.shared_reads.cache.get(&read.key) {
                    Some(Cached::Answer(..)) => client.count_light_work(LightWork::Refresh),
                    _ => client.count_requests(1),
                };
                counting
                    .await
                    .and_then(|()| Plan::new(&self.types, &self.limits, &document, &mut request))
            }
        };
        let plan = match plan {
            Ok(plan) => plan,
            Err(refusal) => return Reply::refusal(refusal),
        };
        let scope = Scope::new(Some(client.clone()), Phase::Read);
        let mut reply = self.answer(&plan, &scope, &[]).await;
        let dependencies = scope.take_dependencies();
        // This includes a refusal, which any reader would have met at the same point. Otherwise the
        // waiting readers would each be refused in turn.
        if !matches!(dependencies, Dependencies::Client) {
            reply.public = Some(Arc::default());
        }
        self.shared_reads.store(read.key, &reply, dependencies);
        reply
    }
}
