//! Works out equities on blocking threads, a few at a time, and caches them.

use std::sync::Arc;

use moka::sync::Cache;
use podium_holdem::{Equity, Matchup};
use tokio::sync::Semaphore;

use crate::{App, Error, Result};

const CACHE_CAPACITY: u64 = 20_000;

pub(crate) struct Calculator {
    cache: Cache<Matchup, Arc<[Equity]>>,
    permits: Arc<Semaphore>,
}

impl Default for Calculator {
    /// Half the cores are left for everything else.
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            cache: Cache::new(CACHE_CAPACITY),
            permits: Arc::new(Semaphore::new(cores.div_ceil(2))),
        }
    }
}

/// Returns one equity for each hand in the matchup.
#[crate::boxed]
pub async fn equities(app: &App, matchup: Matchup) -> Result<Arc<[Equity]>> {
    let cache = app.calculator().cache.clone();
    if let Some(equities) = cache.get(&matchup) {
        return Ok(equities);
    }
    let permit = app.calculator().permits.clone().acquire_owned().await.map_err(Error::internal)?;
    let work = move || {
        let _permit = permit;
        cache.get_with_by_ref(&matchup, || matchup.equities().into())
    };
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)
}

impl App {
    fn calculator(&self) -> &Calculator {
        self.states.get()
    }
}
