//! Polls an execution. Before each poll it gives the throttle a new slice, and when the execution
//! can make no more progress it starts the batched loads that resolvers are waiting for.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use super::throttle::Throttle;
use crate::error::Result;
use crate::scope::Scope;

pub(super) async fn poll_execution<T>(
    execution: impl Future<Output = T>,
    scope: &Scope,
    throttle: Option<&Throttle>,
) -> Result<T> {
    let mut execution = pin!(execution);
    let tracker = Arc::new(WakeTracker::default());
    let waker = Waker::from(tracker.clone());
    std::future::poll_fn(|cx| {
        tracker.task.register(cx.waker());
        tracker.woken.store(false, Ordering::SeqCst);
        throttle.inspect(|throttle| throttle.begin_slice());

        let progress = execution.as_mut().poll(&mut Context::from_waker(&waker));
        throttle.map_or(Ok(()), Throttle::check)?;
        if progress.is_pending() && !tracker.woken.load(Ordering::SeqCst) {
            scope.start_batches();
        }
        Poll::map(progress, Ok)
    })
    .await
}

/// A waker that records whether it was woken during a poll. An execution that woke itself has only
/// yielded, and one that did not is waiting for something.
#[derive(Default)]
struct WakeTracker {
    woken: AtomicBool,
    task: futures_util::task::AtomicWaker,
}

impl Wake for WakeTracker {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.woken.store(true, Ordering::SeqCst);
        self.task.wake();
    }
}
