//! Draws a hand's video and poster, on a thread that may block.

use std::ops::ControlFlow;
use std::time::Duration;

use podium_render::{Format, Options, Shape};
use podium_service::hand::video::{self, Script, work};
use podium_service::id::VideoId;
use podium_service::{App, Error, Result};
use tokio::sync::watch;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(400);

pub(crate) async fn render(app: &App, id: VideoId) -> Result<()> {
    let Some(script) = work::begin(app, id).await? else { return Ok(()) };
    let replay = script.replay()?;
    let options = options(&script);
    // The drawing stops once `progress` is dropped, however this task ends.
    let (drawn, mut progress) = watch::channel(0.0);
    let mut drawing = tokio::task::spawn_blocking(move || {
        let report = |part| drawn.send(part).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        Ok((
            podium_render::video(&replay, &options, report)?,
            podium_render::poster(&replay, &options)?,
        ))
    });
    let outcome: Result<_, podium_render::Error> = loop {
        if let Ok(ended) = tokio::time::timeout(PROGRESS_INTERVAL, &mut drawing).await {
            break ended.map_err(Error::internal)?;
        }
        let percent = (*progress.borrow_and_update() * 100.0) as i32;
        if !work::report(app, id, percent).await? {
            return Ok(());
        }
    };
    match outcome {
        Ok((video, poster)) => work::finish(app, id, video, poster).await,
        Err(error @ podium_render::Error::NoFfmpeg) => {
            work::fail(app, id, &error.to_string()).await
        }
        Err(error) => Err(Error::internal(error)),
    }
}

pub(crate) fn options(script: &Script) -> Options {
    let options = &script.options;
    Options {
        shape: match options.shape {
            video::Shape::Square => Shape::Square,
            video::Shape::Landscape => Shape::Landscape,
        },
        format: match options.format {
            video::Format::Mp4 => Format::Mp4,
            video::Format::Webm => Format::Webm,
        },
        speed: options.speed as f32,
        title: script.title.clone(),
        watermark: options.watermark.clone(),
        equities: options.equities,
    }
}
