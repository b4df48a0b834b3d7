//! Draws Podium's pictures: a video or a poster of a poker hand, and the share cards of a recap.
//! The crate never uses the database or the network.
//!
//! [`video()`] and [`poster`] draw a hand's [`Replay`]. They show only what the replay contains, so
//! cards and names that it hides stay hidden. They are built from three modules, each of which uses
//! only the ones listed above it:
//!
//! - `paint` draws shapes and text. A picture is first described as a `Scene`, which is a list of
//!   elements, and is then painted as pixels.
//! - `table` lays out the poker table, and builds the scene for any moment of a replay.
//! - `video` decides how long each step lasts, repaints the areas that change from frame to frame,
//!   and encodes the frames as MP4 or WebM.
//!
//! Share cards and link previews are separate. [`card`] makes them from SVG templates.
//!
//! # Extending it
//!
//! - To change how a hand looks, edit `table`. Positions are in `table::layout`, and colours are in
//!   `paint::theme`. The `video` example renders a hand history to a file.
//! - To draw another kind of picture, build a `Scene` in a new module next to `table`, and paint it
//!   as [`poster`] does.
//! - To add a video format, implement `video::Encoder` and add a variant to [`Format`].
//! - To change a share card, see [`card`]. The `cards` example writes sample cards to a folder.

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

/// Renders a replay as a video, and returns the file's bytes. This keeps a core busy for seconds,
/// so call it where blocking is allowed.
///
/// `progress` is called after every frame with the fraction that is done, from 0 to 1. If it
/// returns `Break`, rendering stops with [`Error::Cancelled`].
pub fn video(
    replay: &Replay,
    options: &Options,
    progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Vec<u8>> {
    let size = options.shape.size();
    match options.format {
        Format::Mp4 => video::encode(replay, options, Mp4::start(size)?, progress),
        Format::Webm => video::encode(replay, options, Webm::start(size)?, progress),
    }
}

/// Renders a replay's title card as a PNG of the same size as the video. The picture shows nothing
/// that happens after the deal.
pub fn poster(replay: &Replay, options: &Options) -> Result<Vec<u8>> {
    let mut canvas = table::backdrop(options.shape)?;
    Painter::new()?.paint(&table::poster(replay, options), &mut canvas);
    canvas.png()
}

/// Whether an ffmpeg with a VP9 encoder is on the `PATH`. It runs the program to find out.
pub fn can_make_webm() -> bool {
    Webm::is_available()
}
