//! The long-lived tasks of a process.
//!
//! Each task is meant to run until it is told to stop. If one ends sooner, the state that it kept
//! in memory can't be trusted, so the process exits and the next start reads that state from disk.

use std::pin::Pin;
use std::task::Poll;

use anyhow::anyhow;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

/// The tasks in the order in which they started. Each depends on the earlier ones, so they are
/// stopped in reverse order.
#[derive(Debug, Default)]
pub struct Tasks(Vec<Task>);

#[derive(Debug)]
struct Task {
    name: &'static str,
    stop: CancellationToken,
    handle: JoinHandle<()>,
}

impl Tasks {
    /// Starts a task. `task` is given the token that tells it to stop.
    pub fn spawn<F>(&mut self, name: &'static str, task: impl FnOnce(CancellationToken) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let stop = CancellationToken::new();
        self.0.push(Task { name, handle: tokio::spawn(task(stop.clone())), stop });
    }

    /// Waits until any task returns or panics, and returns an error that names the task.
    pub(crate) async fn failure(&mut self) -> anyhow::Error {
        std::future::poll_fn(|context| {
            for index in 0..self.0.len() {
                if let Poll::Ready(outcome) = Pin::new(&mut self.0[index].handle).poll(context) {
                    let ended = format!("stopped because {} ended", self.0.remove(index).name);
                    return Poll::Ready(match outcome {
                        Ok(()) => anyhow!(ended),
                        Err(panic) => anyhow!(panic).context(ended),
                    });
                }
            }
            Poll::Pending
        })
        .await
    }

    pub(crate) async fn stop(self) {
        for Task { stop, handle, .. } in self.0.into_iter().rev() {
            stop.cancel();
            let _ = handle.await;
        }
    }
}
