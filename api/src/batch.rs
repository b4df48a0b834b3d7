//! Batches the loads that the items of a list ask for, so that a list doesn't run a statement for
//! each item.
//!
//! A batch starts when the execution can get no further without it, and not on a timer. So the
//! number of statements doesn't depend on how fast the resolvers ran.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use async_graphql::dataloader::{DataLoader, Loader};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use podium_graphql::Batches;
use podium_service::App;

use crate::error::{Failure, Result};

/// The data loader. A feature implements [`Loader`] on this type for each kind of key that it has.
pub(crate) struct Loads(pub App);

pub(crate) struct Batcher {
    loader: DataLoader<Loads>,
    waiting: Arc<Mutex<Vec<BoxFuture<'static, ()>>>>,
}

impl Batcher {
    pub fn new(app: &App) -> Self {
        let waiting = Arc::new(Mutex::new(Vec::new()));
        let queue = waiting.clone();
        let loader = DataLoader::new(Loads(app.clone()), move |batch| queue.lock().push(batch));
        Self { loader: loader.delay(Duration::ZERO).max_batch_size(usize::MAX), waiting }
    }

    pub async fn load<Key>(&self, key: Key) -> Result<Option<<Loads as Loader<Key>>::Value>>
    where
        Key: Clone + Eq + Hash + Send + Sync + 'static,
        Loads: Loader<Key, Error = Failure>,
    {
        self.loader.load_one(key).await
    }
}

impl Batches for Batcher {
    fn start(&self) {
        for batch in self.waiting.lock().drain(..) {
            tokio::spawn(batch);
        }
    }
}
