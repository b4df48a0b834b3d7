//! The time of day: the system's, or one that a test moves by hand.

use std::time::Duration;

use chrono::{DateTime, SubsecRound, TimeDelta, Utc};
use tokio::sync::watch;

#[derive(Debug, Clone)]
pub struct Clock(Option<watch::Sender<DateTime<Utc>>>);

impl Clock {
    pub fn system() -> Self {
        Self(None)
    }

    /// A clock that stands still until it is [advanced](Self::advance).
    pub fn stopped_at(time: DateTime<Utc>) -> Self {
        Self(Some(watch::Sender::new(time)))
    }

    /// The current time in whole microseconds, which is the precision that PostgreSQL stores.
    #[expect(
        clippy::disallowed_methods,
        reason = "this is the one place that reads the system's time"
    )]
    pub fn now(&self) -> DateTime<Utc> {
        self.0.as_ref().map_or_else(Utc::now, |stopped| *stopped.borrow()).trunc_subsecs(6)
    }

    /// Moves a stopped clock forward. It has no effect on the system's clock.
    pub fn advance(&self, by: TimeDelta) {
        if let Some(stopped) = &self.0 {
            stopped.send_modify(|time| *time += by);
        }
    }

    #[crate::boxed]
    pub async fn sleep_until(&self, deadline: DateTime<Utc>) {
        if let Some(stopped) = &self.0 {
            let _ = stopped.subscribe().wait_for(|time| *time >= deadline).await;
            return;
        }
        // Timers don't follow changes to the system's time, so a long sleep checks the time again
        // every hour.
        while let Ok(left) = (deadline - self.now()).to_std() {
            tokio::time::sleep(left.clamp(Duration::from_millis(1), Duration::from_secs(3600)))
                .await;
        }
    }
}
