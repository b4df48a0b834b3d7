//! The subscription to a video's progress.

use std::time::Duration;

use super::{Status, Video, find};
use crate::id::VideoId;
use crate::platform::event::{Event, Events, Subject};
use crate::{App, Caller, Error, Result};
use futures_util::StreamExt;

/// How often to poll for changes that this process is not notified of, such as the work of another
/// process or a withdrawal.
const POLL_INTERVAL: Duration = Duration::from_secs(2);
const MISSING: Error = Error::NotFound("export");

impl Subject for Video {
    type Id = VideoId;
    type Facts = ();
}

/// Streams the video now and after each change, until it is done or has failed.
#[crate::boxed]
pub async fn watch(app: &App, caller: &Caller, id: VideoId) -> Result<Events<Video>> {
    caller.signed_in()?;
    let mut listener = super::topic(id).listen(app);
    let app = app.clone();
    let caller = caller.clone();
    let mut video = find(&app, &caller, id).await?.ok_or(MISSING)?;
    let events = async_stream::try_stream! {
        loop {
            yield Event::for_one(&app, Video::clone(&video));
            if matches!(video.status, Status::Done | Status::Failed) {
                break;
            }
            let last_sent = video.clone();
            while video == last_sent {
                let _ = tokio::time::timeout(POLL_INTERVAL, listener.notified()).await;
                video = app.db.retry_until_up(|| find(&app, &caller, id)).await?.ok_or(MISSING)?;
            }
        }
    };
    Ok(events.boxed())
}
