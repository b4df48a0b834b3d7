//! Polls a future again at once when it wakes itself.
//!
//! hyper passes a request's body to its handler through a channel, although both run in one task. tokio
//! takes the wake-up that this causes for a yield, and wakes another thread to take the task over. That
//! is a large part of the cost of a request whose answer is already known.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use futures_util::task::AtomicWaker;

/// After this many polls in a row, the task does yield.
const MAX_POLLS: usize = 4;

const IDLE: u8 = 0;
const POLLING: u8 = 1;
const WOKEN: u8 = 2;

#[derive(Default)]
struct State {
    phase: AtomicU8,
    task: AtomicWaker,
}

impl Wake for State {
    fn wake(self: Arc<Self>) {
        if self.phase.swap(WOKEN, Ordering::AcqRel) == IDLE {
            self.task.wake();
        }
    }
}

pub(super) async fn repolled<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    let state = Arc::new(State::default());
    let waker = Waker::from(state.clone());
    poll_fn(|cx| {
        state.task.register(cx.waker());
        for _ in 0..MAX_POLLS {
            state.phase.swap(POLLING, Ordering::AcqRel);
            let progress = future.as_mut().poll(&mut Context::from_waker(&waker));
            if progress.is_ready() || state.phase.swap(IDLE, Ordering::AcqRel) == POLLING {
                return progress;
            }
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    })
    .await
}
