//! Computes tables and ratings from records, and caches each under a hash of all that it is made from.

use std::any::{Any, type_name};
use std::sync::Arc;

use podium_season::{Rating, Ratings};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::ranking::{self, RankCursor, Ranked};
use super::record::{self, Record};
use super::{ClubEvent, History};
use crate::id::PlayerId;
use crate::platform::lru;
use crate::{App, Error, Page, PageRequest, Result};

/// How many entries the records of all the cached values may have together.
const CAPACITY: u64 = 500_000;

pub type Row = podium_season::Row<PlayerId>;
pub type Table = Derived<Vec<Row>>;
pub(super) type Fingerprint = [u8; 32];

/// A value, with the events and the records that it refers to by index.
#[derive(Debug)]
pub struct Derived<T> {
    pub events: Vec<Arc<ClubEvent>>,
    pub(crate) records: Vec<Arc<Record>>,
    pub(crate) value: T,
}

pub(super) struct Cache {
    /// Each value, with its weight.
    values: moka::sync::Cache<Fingerprint, (usize, Arc<dyn Any + Send + Sync>)>,
    /// Held while computing, so that all who read a table after a change cause one computation.
    computing: tokio::sync::Mutex<()>,
}

impl Default for Cache {
    fn default() -> Self {
        Self { values: lru::weighted(CAPACITY, |it| it.0), computing: Default::default() }
    }
}

/// A hash that changes whenever `inputs` or any of the events does.
pub(super) fn fingerprint(
    events: &[Arc<ClubEvent>],
    inputs: &impl Serialize,
) -> Result<Fingerprint> {
    let mut hash = Sha256::new_with_prefix(serde_json::to_vec(inputs)?);
    for event in events {
        hash.update(event.id.uuid());
        hash.update(event.revision.to_le_bytes());
    }
    Ok(hash.finalize().into())
}

/// Computes a value from the events' records, unless it is cached. Everything else that `compute`
/// depends on must be in `inputs`.
pub(super) async fn derive<T: Any + Send + Sync>(
    app: &App,
    events: Vec<Arc<ClubEvent>>,
    inputs: impl Serialize,
    compute: impl FnOnce(Vec<&Record>) -> Result<T> + Send + 'static,
) -> Result<Arc<Derived<T>>> {
    let cache = &app.seasons().derived;
    let key = fingerprint(&events, &(type_name::<T>(), inputs))?;
    let cached = || cache.values.get(&key)?.1.downcast().ok();
    if let Some(found) = cached() {
        return Ok(found);
    }
    let records = record::of(app, &events).await?;
    let _guard = cache.computing.lock().await;
    if let Some(found) = cached() {
        return Ok(found);
    }
    let weight = records.iter().map(|it| it.entries.len()).sum::<usize>() + 100;
    let work = move || {
        let value = compute(records.iter().map(|it| &**it).collect())?;
        Ok::<_, Error>(Arc::new(Derived { events, records, value }))
    };
    let derived = tokio::task::spawn_blocking(work).await.map_err(Error::internal)??;
    cache.values.insert(key, (weight, derived.clone()));
    Ok(derived)
}

impl History {
    /// Rates every match of these tournaments, including those that are still running.
    #[crate::boxed]
    pub(crate) async fn ratings(self, app: &App) -> Result<Arc<Derived<Ratings<PlayerId>>>> {
        derive(app, self.under_way().events, (), |records| Ok(Ratings::of(&records))).await
    }

    /// Lists the players of these tournaments by rating, best first.
    #[crate::boxed]
    pub async fn rated_players(
        self,
        app: &App,
        request: PageRequest<RankCursor>,
    ) -> Result<Page<Ranked<Rating>>> {
        let all = self.ratings(app).await?.value.ranking();
        ranking::page(app, &ranking::ranked(all, |it| it.cautious()), request).await
    }
}

impl Table {
    #[crate::boxed]
    pub async fn page(
        &self,
        app: &App,
        request: PageRequest<RankCursor>,
    ) -> Result<Page<Ranked<Row>>> {
        let rows = Vec::from_iter(self.value.iter().map(|it| (RankCursor(it.rank, it.player), it)));
        Ok(ranking::page(app, &rows, request).await?.filter_map(|it| Some(it.map(Row::clone))))
    }
}
