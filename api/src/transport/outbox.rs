//! The bounded queue between a connection's operations and its writer.
//!
//! What can wait, such as a stored event or a query's result, waits for the reader. A live event
//! doesn't wait long: a reader that can't take what is queued within the grace is too slow, and is
//! sent away to resume from the log. Nobody else ever waits for it.

use std::collections::VecDeque;
use std::pin::pin;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::engine::Delivery;

/// Long enough for a good reader to take a burst.
const GRACE: Duration = Duration::from_secs(1);
/// What an item is counted as beside its text, so that empty ones fill the queue too.
const OVERHEAD: usize = 128;

#[derive(Debug)]
pub(super) struct TooSlow;

pub(super) struct Outbox<T> {
    capacity: usize,
    queue: Mutex<Queue<T>>,
    filled: Notify,
    drained: Notify,
}

struct Queue<T> {
    items: VecDeque<(T, usize)>,
    bytes: usize,
}

impl<T> Outbox<T> {
    /// `capacity` is in bytes. Each writer that was admitted may go past it by one item.
    pub fn new(capacity: usize) -> Self {
        let queue = Mutex::new(Queue { items: VecDeque::new(), bytes: 0 });
        Self { capacity, queue, filled: Notify::new(), drained: Notify::new() }
    }

    /// Waits until the queue is nearly empty, which leaves the rest of it for live events.
    pub async fn room(&self) {
        loop {
            let drained = pin!(self.drained.notified());
            if self.queue.lock().bytes <= self.capacity / 4 {
                return;
            }
            drained.await;
        }
    }

    pub async fn room_for(&self, delivery: &Delivery) -> Result<(), TooSlow> {
        if !delivery.is_live {
            self.room().await;
        } else if self.queue.lock().bytes >= self.capacity {
            Box::pin(tokio::time::timeout(GRACE, self.room())).await.map_err(|_| TooSlow)?;
        }
        Ok(())
    }

    pub fn push(&self, item: T, bytes: usize) {
        let mut queue = self.queue.lock();
        queue.items.push_back((item, bytes + OVERHEAD));
        queue.bytes += bytes + OVERHEAD;
        drop(queue);
        self.filled.notify_one();
    }

    pub fn try_pop(&self) -> Option<T> {
        let mut queue = self.queue.lock();
        let (item, bytes) = queue.items.pop_front()?;
        let was_crowded = queue.bytes > self.capacity / 4;
        queue.bytes -= bytes;
        if was_crowded && queue.bytes <= self.capacity / 4 {
            self.drained.notify_waiters();
        }
        Some(item)
    }

    pub async fn pop(&self) -> T {
        loop {
            match self.try_pop() {
                Some(item) => return item,
                None => self.filled.notified().await,
            }
        }
    }

    pub fn clear(&self) {
        while self.try_pop().is_some() {}
    }
}
