//! Shares out the memory that all operations may take together.
//!
//! Small operations need no permit, as long as they are few enough. A larger one needs a permit, which stands for the most that an
//! operation of its size may take. The largest kind never waits for another operation's permit, so
//! they can't deadlock. A large answer then has a permit of its own until it has been sent.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::Limits;

/// The memory that an operation or an answer may take without a permit.
pub(crate) const FREE_BYTES: usize = 256 << 10;
/// What an operation may take without a permit even when the small ones have used up their part. Its
/// connection takes about as much.
const TINY_BYTES: usize = 16 << 10;
const MEDIUM_BYTES: usize = 4 << 20;
/// How many staggered operations run at once, and for how long one of them can keep others waiting.
const STARTS_AT_ONCE: usize = 16;
const MAX_HEAD_START: Duration = Duration::from_millis(100);
const KIB: usize = 1 << 10;

pub(crate) struct Memory {
    /// What the operations that have no permit may still take together.
    small: AtomicIsize,
    medium: Arc<Semaphore>,
    large: Arc<Semaphore>,
    /// Has a permit for each KiB of answers.
    answers: Arc<Semaphore>,
    answer_kib: usize,
    /// Has a permit for each KiB of the large buffers that sockets keep.
    buffers: Arc<Semaphore>,
    starts: Semaphore,
}

/// Memory that is set aside for a running operation.
pub(super) struct Permit {
    pub bytes: usize,
    _permit: OwnedSemaphorePermit,
}

/// What one operation has taken of the part of the total that needs no permit.
pub(super) struct SmallShare<'a> {
    memory: &'a Memory,
    bytes: usize,
}

impl SmallShare<'_> {
    pub fn set(&mut self, bytes: usize) {
        self.memory.small.fetch_add(self.bytes as isize - bytes as isize, Ordering::Relaxed);
        self.bytes = bytes;
    }

    pub fn needs_permit(&self) -> bool {
        let is_room = self.memory.small.load(Ordering::Relaxed) >= 0;
        self.bytes > if is_room { FREE_BYTES } else { TINY_BYTES }
    }
}

impl Drop for SmallShare<'_> {
    fn drop(&mut self) {
        self.set(0);
    }
}

impl Memory {
    /// Half of the total is for large operations, a quarter for answers and an eighth for medium
    /// operations. Small operations and sockets' buffers each get a sixteenth.
    pub(super) fn new(limits: &Limits) -> Self {
        let quarter = limits.total_memory / 4;
        let pool = |permits: usize| Arc::new(Semaphore::new(permits.max(1)));
        // A cached answer keeps its permit, and the cache counts it twice.
        let answer_kib = (quarter.max(limits.response) + limits.read_cache / 2) / KIB + 1;
        Self {
            small: AtomicIsize::new((quarter / 4).max(FREE_BYTES) as isize),
            medium: pool(quarter / 2 / MEDIUM_BYTES),
            large: pool(2 * quarter / limits.operation_memory),
            answers: pool(answer_kib),
            answer_kib,
            buffers: pool(quarter / 4 / KIB),
            starts: Semaphore::new(STARTS_AT_ONCE),
        }
    }

    pub(super) fn small_share(&self) -> SmallShare<'_> {
        SmallShare { memory: self, bytes: 0 }
    }

    /// Waits for a permit that covers `bytes`.
    pub(super) async fn permit(&self, bytes: usize) -> Option<Permit> {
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

    /// Grows a socket's share, which `kept` holds, to cover a buffer of `bytes`. Returns false if there
    /// is no room for that.
    pub fn keep_buffer(&self, kept: &mut Option<OwnedSemaphorePermit>, bytes: usize) -> bool {
        let kib = bytes / KIB;
        if bytes <= FREE_BYTES || kept.as_ref().is_some_and(|it| it.num_permits() >= kib) {
            return true;
        }
        *kept = None;
        *kept = self.buffers.clone().try_acquire_many_owned(kib as u32).ok();
        kept.is_some()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transport::tests::LIMITS;

    #[test]
    fn small_operations_need_permits_once_they_have_used_up_their_part() {
        let memory = Memory::new(&Limits { total_memory: 16 << 20, ..LIMITS });
        let running = |bytes| {
            let mut share = memory.small_share();
            share.set(bytes);
            share
        };
        let four = [(); 4].map(|()| running(FREE_BYTES));
        assert!(!four[3].needs_permit());
        let [tiny, fifth] = [TINY_BYTES, TINY_BYTES + 1].map(running);
        assert_eq!([tiny.needs_permit(), fifth.needs_permit()], [false, true]);
        drop(four);
        assert!(!fifth.needs_permit());
    }
}
