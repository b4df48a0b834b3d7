//! Draws a hand's [`Replay`] as a video or a poster. It shows what is in the replay and no more.
//!
//! There are three parts, and each uses only those before it:
//!
//! - `paint` knows colours, text and pixels. A picture is first a `Scene`, a list of marks.
//! - `table` knows poker. It says what the scene is at any moment of a replay.
//! - `film` knows time and codecs. It repaints only where a scene differs from the last.
//!
//! To draw another kind of picture, build a `Scene` in a module beside `table`, and paint it.
//!
//! A recap's share cards are apart from these, in [`card`]: they are SVG, made from templates.

pub mod card;
mod error;
mod options;
mod paint;
mod table;
mod video;

use std::ops::ControlFlow;

use podium_holdem::Replay;

pub use self::error::Error;
pub use self::options::{Format, Options, Shape};
use self::paint::Painter;
use self::video::{Mp4, Webm};

type Result<T, E = Error> = std::result::Result<T, E>;

/// The whole file. It keeps a core busy for seconds, so call it where blocking is allowed.
///
/// `progress` is told how much is done, from 0 to 1, after every frame. If it breaks, the render
/// stops with [`Error::Cancelled`].
pub fn video(
    replay: &Replay,
    options: &Options,
    progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Vec<u8>> {
    let size = options.shape.size();
    match options.format {
        Format::Mp4 => video::shoot(replay, options, Mp4::start(size)?, progress),
        Format::Webm => video::shoot(replay, options, Webm::start(size)?, progress),
    }
}

/// A PNG in the video's shape. It shows nothing that happens after the deal.
pub fn poster(replay: &Replay, options: &Options) -> Result<Vec<u8>> {
    let mut canvas = table::backdrop(options.shape)?;
    Painter::new()?.paint(&table::poster(replay, options), &mut canvas);
    canvas.png()
}

/// Whether an ffmpeg with a VP9 encoder is on the `PATH`. It runs the program to find out.
pub fn can_make_webm() -> bool {
    Webm::is_available()
}
