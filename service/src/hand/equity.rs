//! Works out equities on blocking threads, a few at a time, and caches them.

use std::sync::Arc;

use moka::sync::Cache;
use podium_holdem::{Equity, Matchup};

use crate::platform::turns::{Taker, Turns};
use crate::{App, Result};

const CACHE_CAPACITY: u64 = 20_000;

pub(crate) struct Calculator {
    cache: Cache<Matchup, Arc<[Equity]>>,
    turns: Turns,
}

impl Default for Calculator {
    fn default() -> Self {
        Self { cache: Cache::new(CACHE_CAPACITY), turns: Turns::on_half_the_cores() }
    }
}

/// Returns one equity for each hand in the matchup.
#[crate::boxed]
pub async fn equities(app: &App, taker: Taker, matchup: Matchup) -> Result<Arc<[Equity]>> {
    let cache = app.calculator().cache.clone();
    if let Some(equities) = cache.get(&matchup) {
        return Ok(equities);
    }
    let turn = app.calculator().turns.wait(taker).await?;
    turn.run(move || cache.get_with_by_ref(&matchup, || matchup.equities().into())).await
}

impl App {
    fn calculator(&self) -> &Calculator {
        self.states.get()
    }
}
