//! Tests that decode the video files as a media player would. The ignored tests need ffmpeg and
//! ffprobe on the `PATH`.

#![cfg(test)]

use std::fs;
use std::ops::ControlFlow;
use std::process::Command;

use openh264::decoder::Decoder;
use openh264::formats::YUVSource;
use podium_holdem::{Replay, Visibility, text};
use podium_render::{Error, Format, Options, Shape, can_make_webm, poster, video};
use tempfile::NamedTempFile;

/// The blinds, the deal, a fold, a returned bet and the award: 9.4 seconds with the ending.
const WALK: &str = "Blinds 1/2. BB: 50, Ah ??. BTN: 50. Hero: BB. BTN folds";

fn walk() -> Replay {
    Replay::new(&text::read(WALK).unwrap().hands[0].hand, Visibility::default()).unwrap()
}

fn render(options: &Options) -> Vec<u8> {
    video(&walk(), options, |_| ControlFlow::Continue(())).unwrap()
}

/// Runs ffmpeg or ffprobe on a file and returns its output. Any warning fails the test.
fn run(program: &str, file: &[u8], arguments: &str) -> Vec<u8> {
    let saved = NamedTempFile::new().unwrap();
    fs::write(&saved, file).unwrap();
    let mut command = Command::new(program);
    command.args(["-v", "warning", "-i"]).arg(saved.path()).args(arguments.split(' '));
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    output.stdout
}

fn probe(file: &[u8], entries: &str) -> String {
    let printed = run("ffprobe", file, &format!("-of csv=p=0 -show_entries {entries}"));
    String::from_utf8(printed).unwrap().trim().to_owned()
}

/// The red, green and blue of one frame's pixels.
fn picture(file: &[u8], frame: usize) -> Vec<u8> {
    let arguments = format!(
        "-vf select=eq(n\\,{frame}) -frames:v 1 -sws_flags accurate_rnd+full_chroma_int \
         -pix_fmt rgb24 -f rawvideo -"
    );
    run("ffmpeg", file, &arguments)
}

/// Asserts that each colour covers at least a small patch of the picture.
fn assert_shows(picture: &[u8], colors: &[u32]) {
    for color in colors {
        let rgb = &color.to_be_bytes()[1..];
        let is_near = |pixel: &&[u8]| pixel.iter().zip(rgb).all(|(a, b)| a.abs_diff(*b) <= 4);
        let pixels = picture.chunks(3).filter(is_near).count();
        assert!(pixels > 200, "only {pixels} pixels are #{color:06x}");
    }
}

const STREAM: &str = "stream=codec_name,width,height,pix_fmt,color_range,color_space,\
                      color_transfer,color_primaries,r_frame_rate";
/// The colours of the background, a seat, a card's back, a red card and the fold badge.
const AFTER_THE_FOLD: [u32; 5] = [0x0a0a0a, 0x1a1a1a, 0x2563eb, 0xdc2626, 0xef4444];
const WINNERS_BADGE: u32 = 0xfbbf24;

/// Returns the contents of the first MP4 box that has this name.
fn inside<'a>(file: &'a [u8], name: &[u8]) -> &'a [u8] {
    let at = file.windows(4).position(|it| it == name).unwrap();
    &file[at + 4..at - 4 + number(&file[at - 4..at])]
}

fn number(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

/// Decodes an MP4 with OpenH264, giving each frame's size.
fn frame_sizes(file: &[u8]) -> Vec<(usize, usize)> {
    let take = |bytes: &mut &[u8], width: usize| {
        let (unit, rest) = bytes[width..].split_at(number(&bytes[..width]));
        let unit = [&[0, 0, 0, 1], unit].concat();
        *bytes = rest;
        unit
    };
    let mut settings = &inside(file, b"avcC")[6..];
    let mut samples = inside(file, b"mdat");
    let mut units = vec![take(&mut settings, 2), take(&mut &settings[1..], 2)];
    while !samples.is_empty() {
        units.push(take(&mut samples, 4));
    }
    let mut decoder = Decoder::new().unwrap();
    units.iter().filter_map(|unit| Some(decoder.decode(unit).unwrap()?.dimensions())).collect()
}

#[test]
fn an_mp4_starts_fast_and_has_every_frame_in_either_shape() {
    for (shape, width) in [(Shape::Square, 1080), (Shape::Landscape, 1920)] {
        let file = render(&Options { shape, speed: 2.0, ..Options::default() });
        let place = |name: &[u8]| file.windows(4).position(|it| it == name).unwrap();
        assert!(place(b"moov") < place(b"mdat"));
        assert_eq!(frame_sizes(&file), [(width, 1080); 141]);
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_mp4_has_regular_keyframes_and_shows_the_stated_colours() {
    let file = render(&Options::default());
    assert_eq!(probe(&file, STREAM), "h264,1080,1080,yuv420p,tv,bt709,iec61966-2-1,bt709,30/1");

    let decoded = probe(&file, "frame=key_frame");
    let keyframes = decoded.lines().enumerate().filter(|it| it.1 == "1").map(|it| it.0);
    assert_eq!((decoded.lines().count(), keyframes.collect()), (282, vec![0, 120, 240]));
    // The frame just before a keyframe depends on the longest chain of repeated and renumbered
    // frames.
    assert_shows(&picture(&file, 119), &AFTER_THE_FOLD);
    assert_shows(&picture(&file, 281), &[WINNERS_BADGE]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_second_decoder_takes_the_repeated_frames_and_agrees_on_a_row_of_each() {
    let file = render(&Options { speed: 2.0, ..Options::default() });
    let stream = run("ffmpeg", &file, "-c copy -f h264 -");
    let mut decoder = Decoder::new().unwrap();
    let mut rows = Vec::<u8>::new();
    for unit in openh264::nal_units(&stream) {
        if let Some(frame) = decoder.decode(unit).unwrap() {
            let stride = frame.strides().0;
            rows.extend(&frame.y()[800 * stride..][..1080]);
        }
    }
    let expected = run("ffmpeg", &file, "-vf extractplanes=y,crop=1080:1:0:800 -f rawvideo -");
    assert!(rows.len() == 141 * 1080 && rows == expected);
}

#[test]
fn the_length_follows_the_speed() {
    for (speed, seconds) in [(0.5, 18.8), (1.5, 6.267), (2.0, 4.7)] {
        let file = render(&Options { speed, ..Options::default() });
        let header = inside(&file, b"mvhd");
        let found = number(&header[16..20]) as f64 / number(&header[12..16]) as f64;
        assert!((found - seconds).abs() < 0.01, "{found} seconds at speed {speed}");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_landscape_video_opens_with_its_poster() {
    let title = Some("A walk".to_owned());
    let watermark = Some("Riverside Club".to_owned());
    let options =
        Options { shape: Shape::Landscape, speed: 2.0, title, watermark, ..Options::default() };
    let file = render(&options);
    let poster = poster(&walk(), &options).unwrap();
    assert_eq!(probe(&file, "stream=width,height,duration"), "1920,1080,7.700000");
    assert_eq!(probe(&poster, "stream=codec_name,width,height"), "png,1920,1080");

    let first = picture(&file, 0);
    let poster = picture(&poster, 0);
    let unlike = first.iter().zip(&poster).filter(|(a, b)| a.abs_diff(**b) > 60).count();
    assert!(unlike < first.len() / 1000, "{unlike} values differ");
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_webm_is_vp9_in_the_same_colours() {
    assert!(can_make_webm());
    let file = render(&Options { format: Format::Webm, speed: 2.0, ..Options::default() });
    assert_eq!(probe(&file, STREAM), "vp9,1080,1080,yuv420p,tv,bt709,iec61966-2-1,bt709,30/1");
    assert_eq!(probe(&file, "format=duration"), "4.700000");
    assert_shows(&picture(&file, 61), &AFTER_THE_FOLD);
}

#[test]
fn progress_rises_from_nothing_to_all() {
    let mut reports = Vec::new();
    let record = |done| {
        reports.push(done);
        ControlFlow::Continue(())
    };
    video(&walk(), &Options { speed: 2.0, ..Options::default() }, record).unwrap();
    assert!(reports.is_sorted_by(|a, b| a < b) && reports.len() > 100);
    assert_eq!((reports.first(), reports.last()), (Some(&0.0), Some(&1.0)));
}

fn assert_stops(format: Format) {
    let mut reports = 0;
    let result = video(&walk(), &Options { format, ..Options::default() }, |_| {
        reports += 1;
        if reports < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert!(matches!(result, Err(Error::Cancelled)));
    assert_eq!(reports, 5);
}

#[test]
fn an_mp4_stops_as_soon_as_it_is_told_to() {
    assert_stops(Format::Mp4);
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_webm_stops_as_soon_as_it_is_told_to() {
    assert_stops(Format::Webm);
}
