//! Following an export to its end.

use std::time::Duration;

use super::{Export, Status, find};
use crate::id::ExportId;
use crate::platform::event::{Event, Events, Subject};
use crate::{App, Caller, Error, Result};
use futures_util::StreamExt;

/// How often to look for what this process isn't told of: another's work, or a withdrawal.
const LOOK_EVERY: Duration = Duration::from_secs(2);
const MISSING: Error = Error::NotFound("export");

impl Subject for Export {
    type Id = ExportId;
    type Facts = ();
}

/// The export now and after each change, until it is done or has failed.
#[crate::boxed]
pub async fn watch(app: &App, caller: &Caller, id: ExportId) -> Result<Events<Export>> {
    caller.signed_in()?;
    let (app, caller, mut listener) = (app.clone(), caller.clone(), super::topic(id).listen(app));
    let mut export = find(&app, &caller, id).await?.ok_or(MISSING)?;
    let events = async_stream::try_stream! {
        loop {
            yield Event::for_one(&app, Export::clone(&export));
            if matches!(export.status, Status::Done | Status::Failed) {
                break;
            }
            let told = export.clone();
            while export == told {
                let _ = tokio::time::timeout(LOOK_EVERY, listener.notified()).await;
                export = app.db.patiently(|| find(&app, &caller, id)).await?.ok_or(MISSING)?;
            }
        }
    };
    Ok(events.boxed())
}
