//! Aggregates are things, such as a tournament, that are loaded whole from several tables and
//! cached in memory with their revision.
//!
//! Each aggregate has a header row, which writers lock. Every use compares that row's revision with
//! the cached one, so a stale copy is never used, and evicting from the cache costs only time.

use std::collections::HashMap;
use std::sync::Arc;

use podium_entity::event;
use sea_orm::sea_query::{Expr, ExprTrait, LockType};
use sea_orm::{
    ColumnTrait, EntityTrait, Iterable, ModelTrait, QueryFilter, QueryOrder, QuerySelect,
    QueryTrait,
};

use super::cluster::Signal;
use super::db::{ROWS_PER_STATEMENT, Txn};
use super::event::{Appended, Event, Logged, Subject};
use super::lru;
use super::write::Write;
use crate::{App, Error, Result};

/// The size of each cache, in the units of [`Aggregate::weight`].
const CAPACITY: u64 = 250_000;

type Header<A> = <<A as Aggregate>::Headers as EntityTrait>::Model;
type Column<A> = <<A as Aggregate>::Headers as EntityTrait>::Column;

pub(crate) trait Aggregate: Subject<Id: Into<sea_orm::Value>> {
    type Headers: EntityTrait<Model: Sync>;
    /// What a "not found" error calls this kind of aggregate.
    const NAME: &'static str;
    const ID: Column<Self>;
    const REVISION: Column<Self>;

    fn cache(app: &App) -> &Cache<Self>;
    fn header(&self) -> &Header<Self>;
    fn version(header: &Header<Self>) -> Version<Self::Id>;
    /// The aggregate's approximate size in memory, in units of a few hundred bytes.
    fn weight(&self) -> usize;
    /// Loads the aggregates of `headers`. The headers must have been read in `txn`, which must be a
    /// snapshot or hold their locks.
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
    /// Held while loading, so that many clients who reconnect after a restart cause only one load.
    loading: tokio::sync::Mutex<()>,
}

impl<A: Aggregate> Default for Cache<A> {
    fn default() -> Self {
        let whole = lru::weighted(CAPACITY, |it: &Arc<A>| 10 + it.weight());
        Self { whole, loading: tokio::sync::Mutex::default() }
    }
}

impl<A: Aggregate> Cache<A> {
    /// Returns the cached aggregate if its revision is `version` or later.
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

/// Returns an aggregate as it is now. It checks no permission.
pub(crate) async fn current<A: Aggregate>(app: &App, id: A::Id) -> Result<Option<Arc<A>>> {
    let query = A::Headers::find().filter(ColumnTrait::eq(&A::ID, id));
    let Some(header) = query.one(&app.db.reader).await? else { return Ok(None) };
    Ok(load_all::<A>(app, vec![A::version(&header)]).await?.remove(&id))
}

/// Returns the aggregates at the `wanted` versions or later, and loads any that are not cached.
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
    let _guard = cache.loading.lock().await;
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

/// Takes a shared lock on an aggregate's header until `write` ends, and returns the aggregate. This
/// is for writes that don't change the aggregate, which then don't wait for each other.
pub(crate) async fn lock_shared<A: Aggregate>(write: &Write<'_>, id: A::Id) -> Result<Arc<A>> {
    locked(write, id, LockType::Share).await
}

async fn locked<A: Aggregate>(write: &Write<'_>, id: A::Id, lock: LockType) -> Result<Arc<A>> {
    let query = A::Headers::find().filter(ColumnTrait::eq(&A::ID, id)).lock(lock);
    let header = query.one(&write.txn).await?.ok_or(Error::NotFound(A::NAME))?;
    let cache = A::cache(write.app);
    let version = A::version(&header);
    if let Some(cached) = cache.get(&version).filter(|it| revision::<A>(it) == version.revision) {
        return Ok(cached);
    }
    let whole = A::load(&write.txn, vec![header]).await?.pop().ok_or(Error::NotFound(A::NAME))?;
    cache.put(whole.clone());
    Ok(whole)
}

/// Invalidates the cached copies of the aggregates that `which` selects, by raising their
/// revisions. The rows are locked in order of id, so that two such writes can't deadlock.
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

/// Updates a header row. Only changed columns are written, which avoids updating other indexes.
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

/// Deletes a locked aggregate's header, with the rows that depend on it and its events. Its
/// subscriptions end once `write` is committed.
pub(crate) async fn delete<A: Aggregate + Logged>(write: &Write<'_>, whole: &A) -> Result<()> {
    let id = A::version(whole.header()).id;
    A::Headers::delete_many().filter(ColumnTrait::eq(&A::ID, id)).exec(&write.txn).await?;
    let events =
        event::Entity::delete_many().filter(ColumnTrait::eq(&event::Column::Topic, id.to_string()));
    events.exec(&write.txn).await?;
    // Subscribers look for this event, and find that the aggregate has gone.
    let next = whole.sequence() + 1;
    write.signal(Appended::<A>(id, next..=next));
    Ok(())
}
