//! Turns a replay into frames of video, one at a time: only the latest is ever in memory.

mod frame_buffer;
mod h264;
mod mp4;
mod timeline;
mod webm;
mod yuv;

use std::ops::ControlFlow;

use podium_holdem::Replay;

use self::frame_buffer::Screen;
pub use self::mp4::Mp4;
pub use self::webm::Webm;
use self::yuv::Yuv;
use crate::table::{self, Stage};
use crate::{Error, Options, Result};

/// Frames in a second of video.
const RATE: u32 = 30;
/// Frames from one keyframe to the next.
const KEYFRAME_INTERVAL: u8 = 120;

/// Dropping one before it has finished leaves nothing behind.
pub trait Encoder {
    fn push(&mut self, picture: &Yuv, has_changed: bool) -> Result<()>;

    fn finish(self) -> Result<Vec<u8>>;
}

pub fn shoot(
    replay: &Replay,
    options: &Options,
    mut encoder: impl Encoder,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Vec<u8>> {
    let mut report = |done| progress(done).continue_value().ok_or(Error::Cancelled);
    report(0.0)?;
    let stage = Stage::new(replay, options);
    let mut screen = Screen::new(table::backdrop(options.shape)?)?;
    let moments = timeline::moments(replay, options);
    let mut shown = None;
    for (done, &moment) in (1..).zip(&moments) {
        let has_changed = shown.replace(moment) != Some(moment) && screen.show(stage.scene(moment));
        encoder.push(screen.picture(), has_changed)?;
        // Closing the file counts as one more frame.
        report(done as f32 / (moments.len() + 1) as f32)?;
    }
    let file = encoder.finish()?;
    report(1.0)?;
    Ok(file)
}
