//! Lets a lone server know, without asking its database, that nothing there has changed.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crate::App;

/// The database is still asked this often, so that an outage or an edit by hand is noticed.
const MAX_AGE: Duration = Duration::from_secs(1);

/// A point in the history of this process's commits.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    commits: u64,
    at: Instant,
}

impl Moment {
    pub fn now(app: &App) -> Self {
        Self { commits: app.commits.load(Ordering::SeqCst), at: Instant::now() }
    }

    /// Whether no write has been acknowledged since this moment. In a cluster other nodes write too, so
    /// there it is never known.
    pub fn is_quiet_since(self, app: &App) -> bool {
        app.cluster.is_none()
            && app.commits.load(Ordering::SeqCst) == self.commits
            && self.at.elapsed() < MAX_AGE
    }
}
