//! Runs one attempt at a job, and adds what apalis lacks: backoff between retries, a firm limit on
//! attempts, recovery from a panic and a graceful stop.

use std::time::Duration;

use apalis::prelude::{AbortError, BoxDynError};
use podium_service::platform::job::{self, Payload, Queue};
use podium_service::{App, Result};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use crate::Timing;

const STOPPED: &str = "the worker stopped";

pub(crate) trait Handler: Clone + Send + Sync + 'static {
    fn handle(&self, app: App, job: Payload) -> impl Future<Output = Result<()>> + Send + 'static;
}

impl<F, Work> Handler for F
where
    F: Fn(App, Payload) -> Work + Clone + Send + Sync + 'static,
    Work: Future<Output = Result<()>> + Send + 'static,
{
    fn handle(&self, app: App, job: Payload) -> impl Future<Output = Result<()>> + Send + 'static {
        self(app, job)
    }
}

#[derive(Clone)]
pub(crate) struct Runner<H> {
    pub app: App,
    pub queue: Queue,
    pub handler: H,
    pub timing: Timing,
    pub stop: CancellationToken,
    /// Tracks the attempts that began before the worker was told to stop.
    pub running: TaskTracker,
}

impl<H: Handler> Runner<H> {
    /// Runs one attempt at a job. `number` is 1 for the first attempt.
    pub async fn attempt(
        self,
        id: String,
        number: u32,
        payload: serde_json::Value,
    ) -> Result<(), BoxDynError> {
        if self.stop.is_cancelled() {
            // A job that is fetched after the stop keeps its slot until the running jobs end. If it
            // failed at once, apalis would fetch it again and again.
            self.running.wait().await;
            return Err(STOPPED.into());
        }
        let _running = self.running.token();
        // apalis runs a dead worker's job again however many attempts it has had. Without this
        // check, a job that kills its process would be retried for ever.
        if number > self.queue.max_attempts() {
            tracing::error!(job = id, "giving up on a job that has used all its attempts");
            return Err(Box::new(AbortError::new("the job has used all its attempts")));
        }
        let outcome = self.perform(payload).await;
        // apalis stores a job's outcome only when it next wakes, so wake it now.
        job::notifier(&self.app, self.queue).notify_one();
        let Err(error) = outcome else { return Ok(()) };

        // The delay is written to the job's row here. apalis would otherwise retry at once, and its
        // own way of asking for a delay leaves the row stuck on SQLite.
        let delay = retry_delay(self.queue, self.timing.first_retry, number);
        if number == self.queue.max_attempts() {
            tracing::error!(job = id, %error, "a job failed for the last time");
        } else {
            tracing::warn!(job = id, attempt = number, retry_in = ?delay, %error, "a job failed");
        }
        if let Err(error) =
            job::table::postpone(self.queue.db(&self.app), &id, self.app.clock.now() + delay).await
        {
            tracing::warn!(job = id, %error, "could not delay a job's next attempt");
        }
        Err(error)
    }

    async fn perform(&self, payload: serde_json::Value) -> Result<(), BoxDynError> {
        // The payload is decoded here, and not by apalis, so that a malformed job fails without
        // affecting other jobs.
        let job: Payload = serde_json::from_value(payload)?;
        // The handler runs in a task of its own, so that a panic is an ordinary failure and doesn't
        // leave the job's row marked as running.
        let task = AbortOnDropHandle::new(tokio::spawn(self.handler.handle(self.app.clone(), job)));

        let drained = async {
            self.stop.cancelled().await;
            tokio::time::sleep(self.timing.drain).await;
        };
        tokio::select! {
            outcome = task => Ok(outcome??),
            () = drained => Err(STOPPED.into()),
        }
    }
}

/// Returns the exponential backoff before a retry. It doubles with each failure, up to an hour, or
/// up to ten seconds for a queue in the journal.
fn retry_delay(queue: Queue, first: Duration, failures: u32) -> Duration {
    let longest = Duration::from_secs(if queue.is_in_journal() { 10 } else { 3600 });
    first.saturating_mul(2u32.saturating_pow(failures.saturating_sub(1))).min(longest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delays_double_up_to_an_hour_and_span_about_a_day() {
        let delay =
            |failures| retry_delay(Queue::Quick, Timing::default().first_retry, failures).as_secs();
        assert_eq!([1, 2, 3, 11, 12, 34].map(delay), [2, 4, 8, 2048, 3600, 3600]);
        assert_eq!((1..Queue::Quick.max_attempts()).map(delay).sum::<u64>() / 3600, 24);
    }

    #[test]
    fn a_save_is_never_put_off_for_long() {
        assert_eq!(
            retry_delay(Queue::Saves, Timing::default().first_retry, 1_000_000).as_secs(),
            10
        );
    }
}
