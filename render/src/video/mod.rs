//! Turns a replay into video frames and encodes them. Only one uncompressed frame is in memory at a
//! time.

mod frame_buffer;
mod h264;
mod mp4;
mod timeline;
mod webm;
mod yuv;

use std::ops::ControlFlow;

use podium_holdem::Replay;

use self::frame_buffer::FrameBuffer;
pub use self::mp4::Mp4;
pub use self::webm::Webm;
use self::yuv::Yuv;
use crate::table::{self, SceneBuilder};
use crate::{Error, Options, Result};

/// Frames in a second of video.
const FRAME_RATE: u32 = 30;
/// Frames from one keyframe to the next.
const KEYFRAME_INTERVAL: u8 = 120;

/// A video encoder. Dropping an encoder before it has finished must leave no file or process
/// behind.
pub trait Encoder {
    fn push(&mut self, picture: &Yuv, has_changed: bool) -> Result<()>;

    fn finish(self) -> Result<Vec<u8>>;
}

pub fn encode(
    replay: &Replay,
    options: &Options,
    mut encoder: impl Encoder,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Vec<u8>> {
    let mut report = |done| progress(done).continue_value().ok_or(Error::Cancelled);
    report(0.0)?;
    let builder = SceneBuilder::new(replay, options);
    let mut frame_buffer = FrameBuffer::new(table::backdrop(options.shape)?)?;
    let moments = timeline::moments(replay, options);
    let mut shown = None;
    for (done, &moment) in (1..).zip(&moments) {
        let has_changed =
            shown.replace(moment) != Some(moment) && frame_buffer.show(builder.scene(moment));
        encoder.push(frame_buffer.picture(), has_changed)?;
        // Finishing the file counts as one more frame, so progress reaches 1 only at the very end.
        report(done as f32 / (moments.len() + 1) as f32)?;
    }
    let file = encoder.finish()?;
    report(1.0)?;
    Ok(file)
}
