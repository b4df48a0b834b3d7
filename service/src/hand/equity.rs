//! Works out equities on blocking threads, a few at a time, and caches them.

use std::sync::Arc;

use moka::sync::Cache;
use podium_holdem::{Equity, Matchup};
use tokio::sync::Semaphore;

use crate::{App, Error, Result};

const REMEMBERED: u64 = 20_000;

pub(crate) struct Calculator {
    known: Cache<Matchup, Arc<[Equity]>>,
    turns: Arc<Semaphore>,
}

impl Default for Calculator {
    /// Half the cores are left for everything else.
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { known: Cache::new(REMEMBERED), turns: Arc::new(Semaphore::new(cores.div_ceil(2))) }
    }
}

/// Returns one equity for each hand in the matchup.
#[crate::boxed]
pub async fn equities(app: &App, matchup: Matchup) -> Result<Arc<[Equity]>> {
    let known = app.calculator().known.clone();
    if let Some(equities) = known.get(&matchup) {
        return Ok(equities);
    }
    let turn = app.calculator().turns.clone().acquire_owned().await.map_err(Error::internal)?;
    let work = move || {
        let _turn = turn;
        known.get_with_by_ref(&matchup, || matchup.equities().into())
    };
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)
}

impl App {
    fn calculator(&self) -> &Calculator {
        self.states.get()
    }
}
