//! Polls an execution one slice at a time, and charges each slice to the budget. When the execution
//! can make no more progress, this starts the batched loads that resolvers are waiting for.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use podium_executor::slice;

use super::budget::Budget;
use crate::error::Result;
use crate::scope::Scope;

pub(super) async fn poll_execution<T>(
    execution: impl Future<Output = T>,
    scope: &Scope,
    budget: &mut Budget<'_>,
) -> Result<T> {
    let mut execution = pin!(execution);
    let tracker = Arc::new(WakeTracker::default());
    let waker = Waker::from(tracker.clone());
    let mut poll = || {
        tracker.woken.store(false, Ordering::SeqCst);
        execution.as_mut().poll(&mut Context::from_waker(&waker))
    };
    loop {
        let (progress, usage) = slice::run(&mut poll);
        budget.spend(usage)?;
        if let Poll::Ready(result) = progress {
            return Ok(result);
        }
        if budget.needs_permit() {
            // The execution may hold database connections that the permits' holders need, so it is
            // still polled while it waits, without being allowed to start anything.
            let mut permit = Box::pin(budget.permit());
            let mut parked = Vec::new();
            loop {
                let (progress, usage) = slice::run_closed(&mut parked, &mut poll);
                budget.spend(usage)?;
                if let Poll::Ready(result) = progress {
                    return Ok(result);
                }
                tokio::select! {
                    biased;
                    permit = &mut permit => break budget.hold(permit?),
                    () = tracker.until_woken() => tokio::task::yield_now().await,
                }
            }
            parked.into_iter().for_each(Waker::wake);
        } else if tracker.woken.load(Ordering::SeqCst) {
            // Unlike a task that wakes itself, this also lets the runtime attend to its sockets.
            tokio::task::yield_now().await;
        } else {
            scope.start_batches();
            tracker.until_woken().await;
        }
    }
}

/// A waker that records whether it was woken during a poll. An execution that woke itself has only
/// yielded, and one that did not is waiting for something.
#[derive(Default)]
struct WakeTracker {
    woken: AtomicBool,
    task: futures_util::task::AtomicWaker,
}

impl WakeTracker {
    async fn until_woken(&self) {
        std::future::poll_fn(|cx| {
            self.task.register(cx.waker());
            if self.woken.load(Ordering::SeqCst) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }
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
