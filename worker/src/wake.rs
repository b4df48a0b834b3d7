//! Wakes an idle worker, which apalis would leave asleep until its next heartbeat.

use std::task::Poll;
use std::time::Duration;

use futures_util::{FutureExt, Stream, StreamExt, stream};
use podium_service::App;
use podium_service::platform::job::{self, Queue};
use tokio::time::{Instant, sleep};

/// The first wait after a notification.
const FIRST_WAIT: Duration = Duration::from_millis(10);

/// Returns a stream that wakes the worker's task when the queue's notifier fires, and also every
/// `period` for jobs that have come due.
///
/// apalis misses whatever happens while it is fetching. After a notification the task is therefore
/// woken several more times, at intervals that double until they reach `period`.
///
/// The stream never yields an item. apalis polls it only once each time it wakes, so a stream that
/// was ready would be left without a waker. This one polls its sources until each has registered
/// one.
pub(crate) fn wake_ups(
    app: App,
    queue: Queue,
    period: Duration,
) -> impl Stream<Item = ()> + Send + Unpin {
    let mut wait = period;
    let mut timer = Box::pin(sleep(period));
    let mut notifications = Box::pin(stream::unfold(app, move |app| async move {
        job::notifier(&app, queue).notified().await;
        Some(((), app))
    }));
    stream::poll_fn(move |cx| {
        while notifications.poll_next_unpin(cx).is_ready() {
            wait = FIRST_WAIT;
            timer.as_mut().reset(Instant::now() + wait);
        }
        while timer.poll_unpin(cx).is_ready() {
            wait = period.min(2 * wait);
            timer.as_mut().reset(Instant::now() + wait);
        }
        Poll::Pending
    })
}
