//! Limits an expensive operation while it runs.
//!
//! Resolvers that read a cached tournament never wait, so a large query would hold its thread until
//! it finished, and no timeout could fire. A throttled operation yields to the runtime after each
//! slice of fields, and stops if its response exceeds the size limit. Once its response is large,
//! it also needs one of a few permits to continue.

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

/// The number of fields that are resolved before the operation yields.
const FIELDS_PER_SLICE: usize = 512;
/// The response size, in bytes, above which an operation needs a permit.
const LARGE_RESPONSE_BYTES: usize = 1 << 20;
/// The estimated size of a field's punctuation, plus its value if that is not a string.
const FIELD_BYTES: usize = 8;

pub(super) struct Throttle {
    slice_left: AtomicUsize,
    bytes: AtomicUsize,
    max_bytes: usize,
    permits: Arc<Semaphore>,
    permit: OnceCell<Option<OwnedSemaphorePermit>>,
}

impl Throttle {
    pub fn new(max_bytes: usize, permits: Arc<Semaphore>) -> Arc<Self> {
        Arc::new(Self {
            slice_left: 0.into(),
            bytes: 0.into(),
            max_bytes,
            permits,
            permit: OnceCell::new(),
        })
    }

    pub fn begin_slice(&self) {
        self.slice_left.store(FIELDS_PER_SLICE, Relaxed);
    }

    pub fn check(&self) -> Result<()> {
        if self.bytes.load(Relaxed) > self.max_bytes {
            return Err(limits::response_too_large(self.max_bytes));
        }
        Ok(())
    }

    async fn admit_field(&self) {
        if self.bytes.load(Relaxed) > LARGE_RESPONSE_BYTES && !self.permit.initialized() {
            let permit = async || self.permits.clone().acquire_owned().await.ok();
            Box::pin(self.permit.get_or_init(permit)).await;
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

/// The async-graphql extension that passes each field through the request's [`Throttle`].
#[derive(Default)]
pub(super) struct ThrottleExtension(OnceLock<Arc<Throttle>>);

impl ExtensionFactory for ThrottleExtension {
    fn create(&self) -> Arc<dyn Extension> {
        Arc::new(Self::default())
    }
}

#[async_graphql::async_trait::async_trait]
impl Extension for ThrottleExtension {
    async fn resolve(
        &self,
        ctx: &ExtensionContext<'_>,
        info: ResolveInfo<'_>,
        next: NextResolve<'_>,
    ) -> ServerResult<Option<Value>> {
        let throttle = self.0.get_or_init(|| ctx.data_unchecked::<Arc<Throttle>>().clone());
        throttle.admit_field().await;
        throttle.bytes.fetch_add(info.alias.unwrap_or(info.name).len() + FIELD_BYTES, Relaxed);
        let value = next.run(ctx, info).await;
        let bytes = match &value {
            Ok(Some(Value::String(text))) => text.len(),
            Ok(_) => 0,
            // An error takes more room, because it has a message, a path and a location.
            Err(_) => 32 * FIELD_BYTES,
        };
        throttle.bytes.fetch_add(bytes, Relaxed);
        value
    }
}
