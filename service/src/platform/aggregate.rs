//! Aggregates: things that are loaded whole, and kept in memory with the revision they were made from.
//!
//! Each has a header row, which writers lock. Every use compares that row's revision with the cached
//! one, so the cache is never stale, and dropping any of it costs only time.

use std::collections::HashMap;
use std::sync::Arc;

use sea_orm::sea_query::{Expr, ExprTrait, LockType};
use sea_orm::{
    ColumnTrait, EntityTrait, Iterable, ModelTrait, QueryFilter, QueryOrder, QuerySelect,
    QueryTrait,
};

use super::cluster::Signal;
use super::db::{ROWS_PER_STATEMENT, Txn};
use super::event::{Appended, Event, Logged, Subject};
use super::write::Write;
use crate::{App, Error, Result};

/// In the units of [`Aggregate::weight`].
const CAPACITY: u64 = 250_000;

type Header<A> = <<A as Aggregate>::Headers as EntityTrait>::Model;
type Column<A> = <<A as Aggregate>::Headers as EntityTrait>::Column;

pub(crate) trait Aggregate: Subject<Id: Into<sea_orm::Value>> {
    type Headers: EntityTrait<Model: Sync>;
    /// What it is called when it is missing.
    const NAME: &'static str;
    const ID: Column<Self>;
    const REVISION: Column<Self>;

    fn cache(app: &App) -> &Cache<Self>;
    fn header(&self) -> &Header<Self>;
    fn version(header: &Header<Self>) -> Version<Self::Id>;
    /// Its size, in things that take some hundreds of bytes each.
    fn weight(&self) -> usize;
    /// `headers` were read in `txn`, which either is a snapshot or holds their locks.
    fn load(
        txn: &Txn,
        headers: Vec<Header<Self>>,
    ) -> impl Future<Output = Result<Vec<Arc<Self>>>> + Send;
}

pub(crate) struct Version<Id> {
    pub id: Id,
    pub revision: i64,
}

pub(crate) struct Cache<A: Aggregate> {
    whole: moka::sync::Cache<A::Id, Arc<A>>,
    /// Held while loading, so that a crowd that comes back after a restart causes one load.
    loading: tokio::sync::Mutex<()>,
}

impl<A: Aggregate> Default for Cache<A> {
    fn default() -> Self {
        // One that is too heavy for the cache would be loaded again on every use.
        let weight = |_: &_, it: &Arc<A>| Ord::min(10 + it.weight() as u64, CAPACITY / 2) as u32;
        let whole = moka::sync::Cache::builder()
            .max_capacity(CAPACITY)
            .weigher(weight)
            .eviction_policy(moka::policy::EvictionPolicy::lru())
            .build();
        Self { whole, loading: tokio::sync::Mutex::default() }
    }
}

impl<A: Aggregate> Cache<A> {
    /// The aggregate at that version or a later one.
    fn get(&self, version: &Version<A::Id>) -> Option<Arc<A>> {
        self.whole.get(&version.id).filter(|cached| revision::<A>(cached) >= version.revision)
    }

    pub fn put(&self, whole: Arc<A>) {
        self.whole.entry(A::version(whole.header()).id).and_upsert_with(|old| {
            let old = old.map(moka::Entry::into_value);
            old.filter(|old| revision::<A>(old) > revision::<A>(&whole)).unwrap_or(whole)
        });
    }
}

fn revision<A: Aggregate>(whole: &A) -> i64 {
    A::version(whole.header()).revision
}

/// An aggregate as it is now, whoever is asking.
pub(crate) async fn current<A: Aggregate>(app: &App, id: A::Id) -> Result<Option<Arc<A>>> {
    let query = A::Headers::find().filter(ColumnTrait::eq(&A::ID, id));
    let Some(header) = query.one(&app.db.reader).await? else { return Ok(None) };
    Ok(load_all::<A>(app, vec![A::version(&header)]).await?.remove(&id))
}

/// The whole aggregates for the headers that a list has given.
pub(crate) async fn load_all<A: Aggregate>(
    app: &App,
    wanted: Vec<Version<A::Id>>,
) -> Result<HashMap<A::Id, Arc<A>>> {
    let cache = A::cache(app);
    let mut found = HashMap::new();
    let mut look_up = || {
        found.extend(wanted.iter().filter_map(|version| Some((version.id, cache.get(version)?))));
        wanted
            .iter()
            .map(|version| version.id)
            .filter(|id| !found.contains_key(id))
            .collect::<Vec<_>>()
    };
    if look_up().is_empty() {
        return Ok(found);
    }
    let _turn = cache.loading.lock().await;
    for ids in look_up().chunks(ROWS_PER_STATEMENT) {
        let txn = app.db.snapshot().await?;
        let headers =
            A::Headers::find().filter(ColumnTrait::is_in(&A::ID, ids.to_vec())).all(&txn).await?;
        for whole in A::load(&txn, headers).await? {
            cache.put(whole.clone());
            found.insert(A::version(whole.header()).id, whole);
        }
    }
    Ok(found)
}

/// Locks an aggregate's header until `write` ends, and returns the aggregate.
pub(crate) async fn lock<A: Aggregate>(write: &Write<'_>, id: A::Id) -> Result<Arc<A>> {
    locked(write, id, LockType::Update).await
}

/// The same for a write that leaves the aggregate as it is. Such writes don't wait for each other.
pub(crate) async fn lock_shared<A: Aggregate>(write: &Write<'_>, id: A::Id) -> Result<Arc<A>> {
    locked(write, id, LockType::Share).await
}

async fn locked<A: Aggregate>(write: &Write<'_>, id: A::Id, lock: LockType) -> Result<Arc<A>> {
    let query = A::Headers::find().filter(ColumnTrait::eq(&A::ID, id)).lock(lock);
    let header = query.one(&write.txn).await?.ok_or(Error::NotFound(A::NAME))?;
    let (cache, version) = (A::cache(write.app), A::version(&header));
    if let Some(cached) = cache.get(&version).filter(|it| revision::<A>(it) == version.revision) {
        return Ok(cached);
    }
    let whole = A::load(&write.txn, vec![header]).await?.pop().ok_or(Error::NotFound(A::NAME))?;
    cache.put(whole.clone());
    Ok(whole)
}

/// Outdates the cached copies of some aggregates. It locks them in order of id, so that two such
/// writes can't deadlock.
pub(crate) async fn invalidate<A: Aggregate>(write: &Write<'_>, which: Expr) -> Result<()> {
    let locked = A::Headers::find()
        .select_only()
        .column(A::ID)
        .filter(which)
        .order_by_asc(A::ID)
        .lock_exclusive();
    A::Headers::update_many()
        .col_expr(A::REVISION, Expr::col(A::REVISION).add(1))
        .filter(ColumnTrait::in_subquery(&A::ID, locked.into_query()))
        .exec(&write.txn)
        .await?;
    Ok(())
}

/// Writes only the columns that differ, which spares their indexes.
pub(crate) async fn store_header<A: Aggregate>(
    write: &Write<'_>,
    old: &Header<A>,
    new: &Header<A>,
) -> Result<()> {
    let changed = Column::<A>::iter().filter(|&column| old.get(column) != new.get(column));
    let update = changed.fold(A::Headers::update_many(), |update, it| {
        update.col_expr(it, Expr::value(new.get(it)))
    });
    update.filter(ColumnTrait::eq(&A::ID, A::version(new).id)).exec(&write.txn).await?;
    Ok(())
}

/// Once `write` is committed, caches the new revision and hands `events` to its subscribers.
pub(crate) fn announce<A: Aggregate + Logged>(
    write: &Write<'_>,
    whole: Arc<A>,
    events: Vec<Event<A>>,
) {
    let id = A::version(whole.header()).id;
    // The cache is filled first, so that whoever the other callbacks wake finds the new revision.
    write.first_after_commit(move |app| {
        A::cache(app).put(whole);
        if let Some((first, last)) = events.first().zip(events.last()) {
            Appended::<A>(id, first.sequence..=last.sequence).send(app);
        }
        events.into_iter().for_each(|event| A::hub(app).publish(id, event));
    });
}
