//! Wakes an idle worker, which apalis would leave asleep until its next heartbeat.

use std::task::Poll;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use podium_service::App;
use podium_service::job::{self, Queue};
use tokio::time::{MissedTickBehavior, interval};

/// Wakes its task when the queue's bell rings, and every `period` for jobs that have come due.
///
/// It never yields an item. apalis polls it once each time, so a stream that was ready would be
/// left without a waker; this one drains its sources until they have registered one.
pub(crate) fn wake_ups(
    app: App,
    queue: Queue,
    period: Duration,
) -> impl Stream<Item = ()> + Send + Unpin {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut rings = Box::pin(stream::unfold(app, move |app| async move {
        job::bell(&app, queue).notified().await;
        Some(((), app))
    }));
    stream::poll_fn(move |cx| {
        while ticks.poll_tick(cx).is_ready() {}
        while rings.poll_next_unpin(cx).is_ready() {}
        Poll::Pending
    })
}
