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
    loop {
        // This gives the execution's result, or `None` if it needs a permit to go on.
        let outcome = std::future::poll_fn(|cx| {
            tracker.task.register(cx.waker());
            tracker.woken.store(false, Ordering::SeqCst);
            let (progress, usage) =
                slice::run(|| execution.as_mut().poll(&mut Context::from_waker(&waker)));
            budget.spend(usage)?;
            match progress {
                Poll::Ready(result) => Poll::Ready(Result::<_>::Ok(Some(result))),
                Poll::Pending if budget.needs_permit() => Poll::Ready(Ok(None)),
                Poll::Pending => {
                    if !tracker.woken.load(Ordering::SeqCst) {
                        scope.start_batches();
                    }
                    Poll::Pending
                }
            }
        });
        match outcome.await? {
            Some(result) => return Ok(result),
            None => Box::pin(budget.wait_for_permit()).await?,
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

impl Wake for WakeTracker {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.woken.store(true, Ordering::SeqCst);
        self.task.wake();
    }
}
