//! How long each part of a video lasts.

use podium_holdem::{BadgeKind, Frame, FrameKind, Replay};

use super::FRAME_RATE;
use crate::Options;
use crate::table::{Moment, SETTLED};

/// How long the title card is shown before it fades. The video's speed doesn't affect this, so that
/// there is always time to read the title.
const TITLE_SECONDS: f32 = 2.6;
const TITLE_FADE_SECONDS: f32 = 0.4;
/// The extra time for which the last step is shown.
const ENDING_SECONDS: f32 = 2.0;

/// Returns the moment that each video frame shows. Consecutive moments are equal while nothing
/// moves.
pub fn moments(replay: &Replay, options: &Options) -> Vec<Moment> {
    let speed = if options.speed.is_nan() { 1.0 } else { options.speed.clamp(0.5, 2.0) };
    let mut moments = Vec::new();
    if options.title.is_some() {
        let fade = |time: f32| ((time - TITLE_SECONDS) / TITLE_FADE_SECONDS).max(0.0);
        moments.extend(
            frame_times(TITLE_SECONDS + TITLE_FADE_SECONDS)
                .map(|time| Moment::Title { fade: fade(time) }),
        );
    }
    for (step, frame) in replay.frames.iter().enumerate() {
        let ending = if step + 1 == replay.frames.len() { ENDING_SECONDS } else { 0.0 };
        // Below speed 1 only the pauses get longer, and animations keep their normal pace.
        let times = frame_times((seconds(frame) + ending) / speed);
        let times = times.map(|time| (time * speed.max(1.0)).min(SETTLED));
        moments.extend(times.map(|time| Moment::Step { step, time }));
    }
    moments
}

fn frame_times(seconds: f32) -> impl Iterator<Item = f32> {
    (0..(seconds * FRAME_RATE as f32).round() as u32).map(|frame| frame as f32 / FRAME_RATE as f32)
}

/// How many seconds a step lasts at speed 1. A step with more to read lasts longer.
fn seconds(frame: &Frame) -> f32 {
    let badge = frame.actor.and_then(|seat| frame.seats.get(seat)?.badge);
    match frame.kind {
        FrameKind::Bet => match badge.map(|badge| badge.kind) {
            Some(BadgeKind::AllIn) => 1.8,
            Some(BadgeKind::Bet | BadgeKind::Raise) => 1.6,
            Some(BadgeKind::Call) => 1.4,
            _ => 1.2,
        },
        FrameKind::Post | FrameKind::Return | FrameKind::Muck | FrameKind::Rake => 1.2,
        FrameKind::Deal | FrameKind::Board | FrameKind::Show => 1.8,
        FrameKind::CashOut | FrameKind::Award => 2.0,
    }
}

#[cfg(test)]
mod tests {
    use podium_holdem::{Visibility, text};

    use super::*;

    fn forty_actions(options: &Options) -> Vec<Moment> {
        let hand =
            &text::read(include_str!("../../hands/forty-actions.txt")).unwrap().hands[0].hand;
        moments(&Replay::new(hand, Visibility::default()).unwrap(), options)
    }

    fn step(moment: &Moment) -> Option<usize> {
        if let Moment::Step { step, .. } = *moment { Some(step) } else { None }
    }

    #[test]
    fn every_step_lasts_from_one_to_two_seconds_and_comes_to_rest() {
        let moments = forty_actions(&Options::default());
        let without_ending = &moments[..moments.len() - 60];
        let steps: Vec<_> = without_ending.chunk_by(|a, b| step(a) == step(b)).collect();
        assert!(steps.len() > 40);
        for (step, moments) in steps.into_iter().enumerate() {
            assert!((30..=60).contains(&moments.len()), "step {step} has {}", moments.len());
            assert_eq!(moments.last(), Some(&Moment::Step { step, time: SETTLED }));
        }
    }

    #[test]
    fn speed_divides_the_length_of_all_but_the_title_card() {
        let length =
            |speed, title| forty_actions(&Options { speed, title, ..Options::default() }).len();
        let usual = length(1.0, None) as f32;
        for speed in [0.5, 1.0, 1.5, 2.0] {
            assert_eq!(length(speed, None) as f32, usual / speed);
            assert_eq!(length(speed, Some("Cooler".into())), length(speed, None) + 90);
        }
        let beyond = [0.0, f32::NAN, f32::INFINITY].map(|speed| length(speed, None));
        assert_eq!(beyond, [0.5, 1.0, 2.0].map(|speed| length(speed, None)));
    }
}
