//! Splits a line into runs of one font and one direction, and measures them.

use std::ops::Range;

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::icon::Icon;
use super::{FaceId, Fonts, Style, clean};

/// The width of a space between two runs.
const SPACE_WIDTH: f32 = 0.24;

/// How a run of text is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum RunKind {
    Face(FaceId),
    Icon(Icon),
    Space,
    /// No font on the server has these characters, although a browser may have one.
    Missing,
}

#[derive(Debug)]
pub struct Run {
    pub range: Range<usize>,
    pub kind: RunKind,
    pub right_to_left: bool,
    pub width: f32,
}

#[derive(Debug)]
pub struct Line {
    pub text: String,
    /// The runs in display order, from left to right.
    pub runs: Vec<Run>,
    /// For each byte, the width of the cluster that starts there, or 0.
    pub advances: Vec<f32>,
}

impl Line {
    /// `level` is the direction of the paragraph that the line is part of.
    pub fn new(text: &str, level: Level, style: &Style, fonts: &Fonts) -> Self {
        let mut line =
            Self { text: text.to_owned(), runs: vec![], advances: vec![0.0; text.len()] };
        if text.is_empty() {
            return line;
        }
        let bidi = ParagraphBidiInfo::new(text, Some(level));
        let (levels, stretches) = bidi.visual_runs(0..text.len());
        for stretch in stretches {
            let right_to_left = levels[stretch.start].is_rtl();
            let mut runs = split(text, stretch, style, fonts);
            if right_to_left {
                runs.reverse();
            }
            for (range, kind) in runs {
                let mut run = Run { range, kind, right_to_left, width: 0.0 };
                run.width = line.measure(&run, style, fonts);
                line.runs.push(run);
            }
        }
        line
    }

    pub fn width(&self) -> f32 {
        self.runs.iter().map(|run| run.width).sum()
    }

    fn measure(&mut self, run: &Run, style: &Style, fonts: &Fonts) -> f32 {
        let text = &self.text[run.range.clone()];
        let advances = &mut self.advances[run.range.clone()];
        match run.kind {
            RunKind::Space => advances[0] = SPACE_WIDTH,
            RunKind::Icon(icon) => advances[0] = icon.width(),
            RunKind::Missing => {
                text.char_indices().for_each(|(at, it)| advances[at] = estimated_width(it))
            }
            RunKind::Face(id) => {
                let shaped =
                    fonts.face(id).and_then(|it| it.shape(text, style.weight, run.right_to_left));
                for glyph in shaped.unwrap_or_default() {
                    advances[glyph.cluster] += glyph.advance;
                }
                for (at, _) in text.grapheme_indices(true).skip(1) {
                    advances[at] += run.spacing(style);
                }
            }
        }
        advances.iter().sum()
    }
}

impl Run {
    /// The run's letter spacing. It is zero in a fallback font, because spacing breaks up joined
    /// scripts such as Arabic.
    pub fn spacing(&self, style: &Style) -> f32 {
        if self.kind == RunKind::Face(style.face) { style.spacing } else { 0.0 }
    }
}

/// Replaces the characters that no font has. Letters are transliterated into Latin ones, and
/// symbols are removed.
pub fn drawable(text: &str, style: &Style, fonts: &Fonts) -> String {
    let spell = |(range, kind): (Range<usize>, RunKind)| match kind {
        RunKind::Missing => {
            let mut letters = text[range].to_owned();
            letters.retain(|it| it.is_alphanumeric() || it == ' ');
            deunicode::deunicode_with_tofu(&letters, "")
        }
        _ => text[range].to_owned(),
    };
    clean(&split(text, 0..text.len(), style, fonts).into_iter().map(spell).collect::<String>())
}

/// Splits a range of text into runs. A run of letters never starts or ends with a space, because
/// SVG would drop the space.
fn split(
    text: &str,
    stretch: Range<usize>,
    style: &Style,
    fonts: &Fonts,
) -> Vec<(Range<usize>, RunKind)> {
    let has_space = |kind| match kind {
        RunKind::Face(id) => fonts.face(id).is_some_and(|face| face.has(' ')),
        _ => kind == RunKind::Missing,
    };
    let mut runs: Vec<(Range<usize>, RunKind)> = Vec::new();
    for (at, grapheme) in text[stretch.clone()].grapheme_indices(true) {
        let range = stretch.start + at..stretch.start + at + grapheme.len();
        let kind = run_kind(grapheme, style, fonts);
        if let [.., (_, before), (_, RunKind::Space)] = runs[..]
            && before == kind
            && has_space(kind)
        {
            runs.pop();
        }
        match runs.last_mut() {
            Some(last) if last.1 == kind && matches!(kind, RunKind::Face(_) | RunKind::Missing) => {
                last.0.end = range.end;
            }
            _ => runs.push((range, kind)),
        }
    }
    runs
}

fn run_kind(grapheme: &str, style: &Style, fonts: &Fonts) -> RunKind {
    if let Some(icon) = Icon::of(grapheme, fonts) {
        return RunKind::Icon(icon);
    }
    let is_hint = |it: &char| matches!(it, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let visible = || grapheme.chars().filter(|it| !is_hint(it));
    let Some(first) = visible().next().filter(|first| *first != ' ') else { return RunKind::Space };
    let preferred = fonts.face(style.face).map(|face| (style.face, face));
    let others = fonts.with_character(first).filter(|(id, _)| *id != FaceId::EMOJI);
    let mut faces = preferred.into_iter().chain(others);
    faces
        .find(|(_, face)| visible().all(|it| face.has(it)))
        .map_or(RunKind::Missing, |it| RunKind::Face(it.0))
}

/// Estimates the width of a character that no font on the server has.
fn estimated_width(character: char) -> f32 {
    match character {
        ' ' => SPACE_WIDTH,
        _ if is_combining_mark(character) => 0.0,
        _ if is_wide(character) => 1.0,
        _ => 0.65,
    }
}

/// Whether a character is full-width. The ranges roughly cover Chinese, Japanese, Korean and emoji.
pub fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{d7ff}' | '\u{ff00}'..='\u{ff60}' | '\u{1f000}'..)
}
