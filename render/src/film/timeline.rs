//! How long each part of a video lasts.

use podium_holdem::{BadgeKind, Frame, FrameKind, Replay};

use super::RATE;
use crate::Options;
use crate::table::{Moment, SETTLED};

/// Seconds for which the title card stands, and then gives way. It is read at any speed.
const TITLE: f32 = 2.4;
const TITLE_FADE: f32 = 0.6;
/// Seconds for which the last step stays beyond its own time.
const ENDING: f32 = 2.0;

/// What each frame of the video shows. While nothing moves, they are equal.
pub fn moments(replay: &Replay, options: &Options) -> Vec<Moment> {
    let speed = if options.speed.is_nan() { 1.0 } else { options.speed.clamp(0.5, 2.0) };
    let mut moments = Vec::new();
    if options.title.is_some() {
        let gone = |time: f32| ((time - TITLE) / TITLE_FADE).max(0.0);
        moments.extend(ticks(TITLE + TITLE_FADE).map(|time| Moment::Title { gone: gone(time) }));
    }
    for (step, frame) in replay.frames.iter().enumerate() {
        let ending = if step + 1 == replay.frames.len() { ENDING } else { 0.0 };
        let times =
            ticks((seconds(frame) + ending) / speed).map(|time| (time * speed).min(SETTLED));
        moments.extend(times.map(|time| Moment::Step { step, time }));
    }
    moments
}

fn ticks(seconds: f32) -> impl Iterator<Item = f32> {
    (0..(seconds * RATE as f32).round() as u32).map(|tick| tick as f32 / RATE as f32)
}

/// At speed 1. The more there is to take in, the longer it stays.
fn seconds(frame: &Frame) -> f32 {
    let badge = frame.actor.and_then(|seat| frame.seats.get(seat)?.badge);
    match frame.kind {
        FrameKind::Bet => match badge.map(|badge| badge.kind) {
            Some(BadgeKind::AllIn) => 1.8,
            Some(BadgeKind::Bet | BadgeKind::Raise) => 1.6,
            Some(BadgeKind::Call) => 1.4,
            _ => 1.2,
        },
        FrameKind::Post | FrameKind::Return | FrameKind::Muck => 1.2,
        FrameKind::Deal | FrameKind::Board | FrameKind::Show => 1.8,
        FrameKind::Award => 2.0,
    }
}
