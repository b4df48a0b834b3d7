//! The bounded queue between a connection's operations and its writer.
//!
//! What can wait, such as a stored event or a query's result, waits for the reader. A live event
//! doesn't wait long: a reader that can't take what is queued within the grace is too slow, and is
//! sent away to resume from the log. Nobody else ever waits for it.

use std::collections::VecDeque;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::engine::{Due, Feed};
use crate::error::Failure;

/// Long enough for a good reader to take a burst.
const GRACE: Duration = Duration::from_secs(1);
/// What an item is counted as beside its text, so that empty ones fill the queue too.
const OVERHEAD: usize = 128;

/// How a subscription ended.
pub(super) enum Ending {
    Complete,
    Failed(Failure),
    TooSlow,
}

pub(super) struct Outbox<T> {
    capacity: usize,
    queue: Mutex<Queue<T>>,
    filled: Notify,
    drained: Notify,
    rendering: tokio::sync::Mutex<()>,
}

struct Queue<T> {
    items: VecDeque<(T, usize)>,
    bytes: usize,
}

impl<T> Outbox<T> {
    /// `capacity` is in bytes. One event and one answer may go past it.
    pub fn new(capacity: usize) -> Self {
        let queue = Mutex::new(Queue { items: VecDeque::new(), bytes: 0 });
        Self {
            capacity,
            queue,
            filled: Notify::new(),
            drained: Notify::new(),
            rendering: Default::default(),
        }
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

    /// Gives a feed's next result to `queue`, which must push it. Results are rendered one at a time
    /// and only when there is room, so that a reader who takes nothing is given almost nothing.
    pub async fn forward(&self, feed: &mut Feed, queue: impl Fn(Utf8Bytes)) -> Result<(), Ending> {
        let due = feed.next().await.ok_or(Ending::Complete)?.map_err(Ending::Failed)?;
        match feed.rendered(&due).filter(|_| self.queue.lock().bytes <= self.capacity) {
            Some(json) => queue(json),
            // Boxed, so that a subscriber that is only waiting doesn't carry an execution's state.
            None => Box::pin(self.render(feed, due, queue)).await?,
        }
        Ok(())
    }

    async fn render(
        &self,
        feed: &mut Feed,
        due: Due,
        queue: impl Fn(Utf8Bytes),
    ) -> Result<(), Ending> {
        let most = if due.is_live() { self.capacity } else { self.capacity / 4 };
        loop {
            let turn = self.rendering.lock().await;
            if self.queue.lock().bytes <= most {
                queue(feed.render(due).await.map_err(Ending::Failed)?);
                return Ok(());
            }
            drop(turn);
            match due.is_live() {
                true => {
                    tokio::time::timeout(GRACE, self.room()).await.map_err(|_| Ending::TooSlow)?
                }
                false => self.room().await,
            }
        }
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
