//! Keeps a costly operation within bounds while it runs.
//!
//! Resolvers that read a tournament in memory never wait, so left alone a large query would hold
//! its thread until the end, past any timeout. Under a meter it resolves a slice of fields at a
//! time, stops when its response is too large, and waits its turn once it has grown large.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::task::Poll;

use async_graphql::extensions::{
    Extension, ExtensionContext, ExtensionFactory, NextResolve, ResolveInfo,
};
use async_graphql::{ServerResult, Value};
use tokio::sync::{OnceCell, OwnedSemaphorePermit, Semaphore};

use crate::error::Result;
use crate::limits;

/// Fields between one pause and the next.
const SLICE: usize = 512;
/// Bytes of response from which an operation needs a turn.
const LARGE: usize = 1 << 20;
/// A field's punctuation, and a value that is no string.
const FIELD_BYTES: usize = 8;

pub(super) struct Meter {
    slice_left: AtomicUsize,
    bytes: AtomicUsize,
    max_bytes: usize,
    turns: Arc<Semaphore>,
    turn: OnceCell<Option<OwnedSemaphorePermit>>,
}

impl Meter {
    pub fn new(max_bytes: usize, turns: Arc<Semaphore>) -> Arc<Self> {
        Arc::new(Self {
            slice_left: 0.into(),
            bytes: 0.into(),
            max_bytes,
            turns,
            turn: OnceCell::new(),
        })
    }

    pub fn begin_slice(&self) {
        self.slice_left.store(SLICE, Relaxed);
    }

    pub fn check(&self) -> Result<()> {
        if self.bytes.load(Relaxed) > self.max_bytes {
            return Err(limits::response_too_large(self.max_bytes));
        }
        Ok(())
    }

    async fn admit_field(&self) {
        if self.bytes.load(Relaxed) > LARGE && !self.turn.initialized() {
            let turn = async || self.turns.clone().acquire_owned().await.ok();
            Box::pin(self.turn.get_or_init(turn)).await;
        }
        std::future::poll_fn(|cx| {
            match self.slice_left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)) {
                Ok(_) => Poll::Ready(()),
                Err(_) => {
                    cx.waker().wake_by_ref();
                    Poll::Pending
                }
            }
        })
        .await;
    }
}

/// Puts each field through the [`Meter`] in its request's data.
#[derive(Default)]
pub(super) struct Metering(OnceLock<Arc<Meter>>);

impl ExtensionFactory for Metering {
    fn create(&self) -> Arc<dyn Extension> {
        Arc::new(Self::default())
    }
}

#[async_graphql::async_trait::async_trait]
impl Extension for Metering {
    async fn resolve(
        &self,
        ctx: &ExtensionContext<'_>,
        info: ResolveInfo<'_>,
        next: NextResolve<'_>,
    ) -> ServerResult<Option<Value>> {
        let meter = self.0.get_or_init(|| ctx.data_unchecked::<Arc<Meter>>().clone());
        meter.admit_field().await;
        meter.bytes.fetch_add(info.alias.unwrap_or(info.name).len() + FIELD_BYTES, Relaxed);
        let value = next.run(ctx, info).await;
        let bytes = match &value {
            Ok(Some(Value::String(text))) => text.len(),
            Ok(_) => 0,
            // An error has a message, a path and a place.
            Err(_) => 32 * FIELD_BYTES,
        };
        meter.bytes.fetch_add(bytes, Relaxed);
        value
    }
}
