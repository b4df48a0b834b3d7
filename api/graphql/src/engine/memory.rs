//! Shares out the memory that all operations may take together.
//!
//! A small operation needs no permit. A larger one needs a permit, which stands for the most that an
//! operation of its size may take. The largest kind never waits for another operation's permit, so
//! they can't deadlock. A large answer then has a permit of its own until it has been sent.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::Limits;

/// The memory that an operation or an answer may take without a permit.
pub(crate) const FREE_BYTES: usize = 256 << 10;
const MEDIUM_BYTES: usize = 4 << 20;
/// How many staggered operations run at once, and for how long one of them can keep others waiting.
const STARTS_AT_ONCE: usize = 16;
const MAX_HEAD_START: Duration = Duration::from_millis(100);
const KIB: usize = 1 << 10;

pub(super) struct Memory {
    medium: Arc<Semaphore>,
    large: Arc<Semaphore>,
    /// Has a permit for each KiB of answers.
    answers: Arc<Semaphore>,
    answer_kib: usize,
    starts: Semaphore,
}

/// Memory that is set aside for a running operation.
pub(super) struct Permit {
    pub bytes: usize,
    _permit: OwnedSemaphorePermit,
}

impl Memory {
    /// Half of the total is for large operations, a quarter for medium ones and a quarter for answers.
    pub fn new(limits: &Limits) -> Self {
        let quarter = limits.total_memory / 4;
        let pool = |permits: usize| Arc::new(Semaphore::new(permits.max(1)));
        // A cached answer keeps its permit, and the cache counts it twice.
        let answer_kib = (quarter.max(limits.response) + limits.read_cache / 2) / KIB + 1;
        Self {
            medium: pool(quarter / MEDIUM_BYTES),
            large: pool(2 * quarter / limits.operation_memory),
            answers: pool(answer_kib),
            answer_kib,
            starts: Semaphore::new(STARTS_AT_ONCE),
        }
    }

    /// Waits for a permit that covers `bytes`.
    pub async fn permit(&self, bytes: usize) -> Option<Permit> {
        let (pool, bytes) = match bytes {
            ..=MEDIUM_BYTES => (&self.medium, MEDIUM_BYTES),
            _ => (&self.large, usize::MAX),
        };
        Some(Permit { bytes, _permit: pool.clone().acquire_owned().await.ok()? })
    }

    /// Runs an operation that may be one of hundreds which one event has started. Each may be too small
    /// to need a permit, but together they would take much memory, so they start a few at a time.
    pub async fn staggered<T>(&self, operation: impl Future<Output = T>) -> T {
        let mut operation = pin!(operation);
        let start = self.starts.acquire().await;
        if let Ok(outcome) = tokio::time::timeout(MAX_HEAD_START, &mut operation).await {
            return outcome;
        }
        drop(start);
        operation.await
    }

    /// Waits for room for an answer. The result holds that room until its last clone is dropped.
    pub async fn hold(&self, json: Utf8Bytes) -> Option<Utf8Bytes> {
        let kib = u32::try_from((json.len() / KIB).min(self.answer_kib)).ok()?;
        let permit = self.answers.clone().acquire_many_owned(kib).await.ok()?;
        keeping(json.into(), permit).try_into().ok()
    }
}

/// Returns the same bytes, which now keep `kept` alive for as long as they are in use.
pub(crate) fn keeping(bytes: Bytes, kept: impl Send + 'static) -> Bytes {
    struct Owner<T> {
        bytes: Bytes,
        _kept: T,
    }
    impl<T> AsRef<[u8]> for Owner<T> {
        fn as_ref(&self) -> &[u8] {
            &self.bytes
        }
    }
    Bytes::from_owner(Owner { bytes, _kept: kept })
}
