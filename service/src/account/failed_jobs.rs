//! Lets the server's admins list and retry jobs whose last attempt failed. The jobs of games are
//! not included: they are in the journal, and are retried every few seconds until they succeed.

use ulid::Ulid;

use super::admin;
use crate::platform::job::table::{self, Failed};
use crate::platform::job::{self, Queue};
use crate::{App, Caller, Error, Page, PageRequest, Result};

/// Lists the failed jobs, with the most recently enqueued first.
#[crate::boxed]
pub async fn list(app: &App, caller: &Caller, request: PageRequest<Ulid>) -> Result<Page<Failed>> {
    admin::require(app, caller).await?;
    let before = request.after.unwrap_or(Ulid::from(u128::MAX));
    Ok(request.page(table::failed(&app.db, before, request.rows_to_fetch()).await?))
}

/// Runs a failed job again at once, and resets its count of attempts.
#[crate::boxed]
pub async fn retry(app: &App, caller: &Caller, id: &str) -> Result<()> {
    const MISSING: Error = Error::NotFound("failed job");
    admin::require(app, caller).await?;
    if !table::retry(&app.db, id.parse().map_err(|_| MISSING)?, app.clock.now()).await? {
        return Err(MISSING);
    }
    Queue::ALL.into_iter().for_each(|queue| job::notifier(app, queue).notify_one());
    Ok(())
}
