//! Measures the CPU time and file size of an MP4 of a ten-handed hand with forty actions, with
//! every option on.
//!
//! Run it with `cargo bench -p podium-render`. The budget is 0.3 CPU seconds for each second of
//! square video, and 10 MB for a file.

use std::error::Error;
use std::ops::ControlFlow;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use podium_holdem::{Replay, Visibility, text};
use podium_render::{Options, Shape};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 3;

fn main() -> Result<()> {
    let hand = &text::read(include_str!("../hands/forty-actions.txt"))?.hands[0].hand;
    let replay = Replay::new(hand, Visibility::EVERYTHING)?;
    println!("{} actions, median of {RUNS} runs", hand.turns().len());
    println!("shape      speed  video s  CPU s  CPU s per video s     MB");
    for shape in [Shape::Square, Shape::Landscape] {
        for speed in [0.5, 1.0, 2.0] {
            let title = Some("A family pot".into());
            let watermark = Some("Riverside Club".into());
            measure(
                &replay,
                &Options { shape, speed, title, watermark, equities: true, ..Options::default() },
            )?;
        }
    }
    Ok(())
}

fn measure(replay: &Replay, options: &Options) -> Result<()> {
    let (mut costs, mut file) = ([0.0; RUNS], Vec::new());
    for cost in &mut costs {
        let before = cpu_seconds()?;
        file = podium_render::video(replay, options, |_| ControlFlow::Continue(()))?;
        *cost = cpu_seconds()? - before;
    }
    costs.sort_by(f64::total_cmp);
    let cost = costs[RUNS / 2];
    let seconds = duration(&file).ok_or("the file has no duration")?;
    let shape = format!("{:?}", options.shape);
    let speed = options.speed;
    let ratio = cost / seconds;
    let megabytes = file.len() as f64 / 1e6;
    println!("{shape:<10} {speed:>5} {seconds:>8.1} {cost:>6.1} {ratio:>18.3} {megabytes:>6.2}");
    Ok(())
}

fn cpu_seconds() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_SELF)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

/// Reads an MP4's duration, in seconds, from its movie header.
fn duration(file: &[u8]) -> Option<f64> {
    let header = &file[file.windows(4).position(|name| name == b"mvhd")?..];
    let field = |at: usize| Some(f64::from(u32::from_be_bytes(*header.get(at..)?.first_chunk()?)));
    Some(field(20)? / field(16)?)
}
