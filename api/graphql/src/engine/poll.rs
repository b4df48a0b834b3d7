//! Polls an execution: a slice at a time under a meter, and starting its batches when it stalls.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use super::throttle::Meter;
use crate::error::Result;
use crate::scope::Scope;

pub(super) async fn drive<T>(
    execution: impl Future<Output = T>,
    scope: &Scope,
    meter: Option<&Meter>,
) -> Result<T> {
    let mut execution = pin!(execution);
    let signal = Arc::new(Signal::default());
    let waker = Waker::from(signal.clone());
    std::future::poll_fn(|cx| {
        signal.task.register(cx.waker());
        signal.woken.store(false, Ordering::SeqCst);
        meter.inspect(|meter| meter.begin_slice());

        let progress = execution.as_mut().poll(&mut Context::from_waker(&waker));
        meter.map_or(Ok(()), Meter::check)?;
        if progress.is_pending() && !signal.woken.load(Ordering::SeqCst) {
            scope.start_batches();
        }
        Poll::map(progress, Ok)
    })
    .await
}

/// Tells an execution that has only paused from one that is waiting for something.
#[derive(Default)]
struct Signal {
    woken: AtomicBool,
    task: futures_util::task::AtomicWaker,
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.woken.store(true, Ordering::SeqCst);
        self.task.wake();
    }
}
