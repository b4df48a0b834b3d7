//! Renders the first hand of a hand history as a video, with a poster beside it.
//!
//! ```text
//! cargo run --release -p podium-render --example video -- hand.txt hand.mp4 landscape title=Cooler
//! ```
//!
//! The video is WebM if its name says so. The other words are `landscape`, `equities`, `face-up`,
//! `speed=…`, `title=…` and `watermark=…`.

use std::error::Error;
use std::ops::ControlFlow;
use std::path::Path;
use std::{env, fs};

use podium_holdem::{Replay, Visibility, text};
use podium_render::{Format, Options, Shape};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [history, video, words @ ..] = arguments.as_slice() else {
        return Err("give a hand history to read and a video to write".into());
    };
    let format = if video.ends_with(".webm") { Format::Webm } else { Format::Mp4 };
    let mut options = Options { format, ..Options::default() };
    let mut visibility = Visibility::default();
    for word in words {
        match word.split_once('=').unwrap_or((word, "")) {
            ("landscape", _) => options.shape = Shape::Landscape,
            ("equities", _) => options.equities = true,
            ("face-up", _) => visibility = Visibility::EVERYTHING,
            ("speed", speed) => options.speed = speed.parse()?,
            ("title", title) => options.title = Some(title.to_owned()),
            ("watermark", watermark) => options.watermark = Some(watermark.to_owned()),
            _ => return Err(format!("{word} is not an option").into()),
        }
    }

    let readings = text::read(&fs::read_to_string(history)?)?.hands;
    let replay = Replay::new(&readings.first().ok_or("there is no hand")?.hand, visibility)?;
    fs::write(video, podium_render::video(&replay, &options, |_| ControlFlow::Continue(()))?)?;
    fs::write(Path::new(video).with_extension("png"), podium_render::poster(&replay, &options)?)?;
    Ok(())
}
