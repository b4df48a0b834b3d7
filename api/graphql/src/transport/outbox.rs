//! The bounded send queue between a connection's operations and the code that writes to it.
//!
//! Messages that are not urgent, such as a query's result or an event from the log, wait until the
//! client has read enough. A live event waits only briefly. If the client doesn't catch up in that
//! time, it is disconnected as too slow, and can resume from the event log. A slow client never
//! delays any other.

use std::collections::VecDeque;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::engine::{PendingEvent, Subscription};
use crate::error::Failure;

/// How long a live event waits for room. This is enough for a healthy client to read a burst of
/// events.
const SLOW_CLIENT_TIMEOUT: Duration = Duration::from_secs(1);
/// The bytes counted for each item in addition to its text, so that empty items also fill the
/// queue.
const ITEM_OVERHEAD: usize = 128;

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
    /// `capacity` is in bytes. The queue can exceed it by one event and one query result.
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

    /// Waits until the queue is at most a quarter full. The other three quarters are reserved for
    /// live events.
    pub async fn wait_for_room(&self) {
        loop {
            let drained = pin!(self.drained.notified());
            if self.queue.lock().bytes <= self.low_water_mark() {
                return;
            }
            drained.await;
        }
    }

    /// Renders a subscription's next event and passes the JSON to `queue`, which must push it to
    /// this outbox. Events are rendered one at a time and only when there is room, so a client that
    /// has stopped reading costs almost no work or memory.
    pub async fn forward(
        &self,
        subscription: &mut Subscription,
        queue: impl Fn(Utf8Bytes),
    ) -> Result<(), Ending> {
        let event = subscription.next().await.ok_or(Ending::Complete)?.map_err(Ending::Failed)?;
        match subscription
            .cached_render(&event)
            .filter(|_| self.queue.lock().bytes <= self.capacity)
        {
            Some(json) => queue(json),
            // The future is boxed so that an idle subscriber doesn't reserve memory for an
            // execution.
            None => Box::pin(self.render(subscription, event, queue)).await?,
        }
        Ok(())
    }

    async fn render(
        &self,
        subscription: &mut Subscription,
        event: PendingEvent,
        queue: impl Fn(Utf8Bytes),
    ) -> Result<(), Ending> {
        let max_bytes = if event.is_live() { self.capacity } else { self.low_water_mark() };
        loop {
            let guard = self.rendering.lock().await;
            if self.queue.lock().bytes <= max_bytes {
                queue(subscription.render(event).await.map_err(Ending::Failed)?);
                return Ok(());
            }
            drop(guard);
            match event.is_live() {
                true => tokio::time::timeout(SLOW_CLIENT_TIMEOUT, self.wait_for_room())
                    .await
                    .map_err(|_| Ending::TooSlow)?,
                false => self.wait_for_room().await,
            }
        }
    }

    /// The queue size, in bytes, above which messages that are not urgent have to wait.
    fn low_water_mark(&self) -> usize {
        self.capacity / 4
    }

    pub fn push(&self, item: T, bytes: usize) {
        let mut queue = self.queue.lock();
        queue.items.push_back((item, bytes + ITEM_OVERHEAD));
        queue.bytes += bytes + ITEM_OVERHEAD;
        drop(queue);
        self.filled.notify_one();
    }

    pub fn try_pop(&self) -> Option<T> {
        let mut queue = self.queue.lock();
        let (item, bytes) = queue.items.pop_front()?;
        let was_above_mark = queue.bytes > self.low_water_mark();
        queue.bytes -= bytes;
        if was_above_mark && queue.bytes <= self.low_water_mark() {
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
