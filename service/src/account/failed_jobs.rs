//! The database's jobs whose last attempt failed, for the server's admins. A game's jobs are not
//! among them: those are in the journal, and are tried every few seconds until they succeed.

use chrono::{DateTime, Utc};
use ulid::Ulid;

use super::{Caller, admin};
use crate::platform::job::{Queue, bell, table};
use crate::{App, Error, Page, PageRequest, Result};

#[derive(Debug, Clone)]
pub struct Failed {
    pub id: String,
    pub queue: String,
    /// JSON, which holds ids and no secrets.
    pub payload: String,
    pub error: Option<String>,
    pub attempts: i32,
    pub failed_at: Option<DateTime<Utc>>,
    /// Missing once it has been given up.
    pub next_attempt_at: Option<DateTime<Utc>>,
}

impl Failed {
    /// Read from the payload, so that it works for a job that this release doesn't know.
    pub fn kind(&self) -> String {
        let payload: serde_json::Value = serde_json::from_str(&self.payload).unwrap_or_default();
        payload["kind"].as_str().unwrap_or("unknown").to_owned()
    }
}

/// The last to be enqueued comes first.
#[crate::boxed]
pub async fn list(app: &App, caller: &Caller, request: PageRequest<Ulid>) -> Result<Page<Failed>> {
    admin::require(app, caller).await?;
    let before = request.after.unwrap_or(Ulid::from(u128::MAX));
    Ok(request.page(table::failed(&app.db, before, request.rows_to_fetch()).await?))
}

/// Has a job run at once, with all its attempts ahead of it.
#[crate::boxed]
pub async fn retry(app: &App, caller: &Caller, id: &str) -> Result<()> {
    const MISSING: Error = Error::NotFound("failed job");
    admin::require(app, caller).await?;
    if !table::revive(&app.db, id.parse().map_err(|_| MISSING)?, app.clock.now()).await? {
        return Err(MISSING);
    }
    Queue::ALL.into_iter().for_each(|queue| bell(app, queue).notify_one());
    Ok(())
}
