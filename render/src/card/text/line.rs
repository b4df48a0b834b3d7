//! Splits a line into runs of one font and one direction, and measures them.

use std::ops::Range;

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::icon::Picture;
use super::{FaceId, Fonts, Style, clean};

/// The width of a space between two runs.
const GAP: f32 = 0.24;

/// What draws a grapheme.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ink {
    Face(FaceId),
    Picture(Picture),
    Gap,
    /// No font here has it. A browser may.
    Missing,
}

#[derive(Debug)]
pub struct Run {
    pub range: Range<usize>,
    pub ink: Ink,
    pub right_to_left: bool,
    pub width: f32,
}

#[derive(Debug)]
pub struct Line {
    pub text: String,
    /// From left to right.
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
            for (range, ink) in runs {
                let mut run = Run { range, ink, right_to_left, width: 0.0 };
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
        match run.ink {
            Ink::Gap => advances[0] = GAP,
            Ink::Picture(picture) => advances[0] = picture.width(),
            Ink::Missing => text.char_indices().for_each(|(at, it)| advances[at] = guess(it)),
            Ink::Face(id) => {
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
    /// None in a fallback font, as spacing tears joined scripts apart.
    pub fn spacing(&self, style: &Style) -> f32 {
        if self.ink == Ink::Face(style.face) { style.spacing } else { 0.0 }
    }
}

/// The text with letters that no font has spelt in Latin ones, and such symbols left out.
pub fn drawable(text: &str, style: &Style, fonts: &Fonts) -> String {
    let spell = |(range, ink): (Range<usize>, Ink)| match ink {
        Ink::Missing => {
            let mut letters = text[range].to_owned();
            letters.retain(|it| it.is_alphanumeric() || it == ' ');
            deunicode::deunicode_with_tofu(&letters, "")
        }
        _ => text[range].to_owned(),
    };
    clean(&split(text, 0..text.len(), style, fonts).into_iter().map(spell).collect::<String>())
}

/// No run of letters starts or ends with a space, which SVG would drop.
fn split(
    text: &str,
    stretch: Range<usize>,
    style: &Style,
    fonts: &Fonts,
) -> Vec<(Range<usize>, Ink)> {
    let has_space = |ink| match ink {
        Ink::Face(id) => fonts.face(id).is_some_and(|face| face.has(' ')),
        _ => ink == Ink::Missing,
    };
    let mut runs: Vec<(Range<usize>, Ink)> = Vec::new();
    for (at, grapheme) in text[stretch.clone()].grapheme_indices(true) {
        let range = stretch.start + at..stretch.start + at + grapheme.len();
        let ink = ink(grapheme, style, fonts);
        if matches!(runs[..], [.., (_, before), (_, Ink::Gap)] if before == ink && has_space(ink)) {
            runs.pop();
        }
        match runs.last_mut() {
            Some(last) if last.1 == ink && matches!(ink, Ink::Face(_) | Ink::Missing) => {
                last.0.end = range.end;
            }
            _ => runs.push((range, ink)),
        }
    }
    runs
}

fn ink(grapheme: &str, style: &Style, fonts: &Fonts) -> Ink {
    if let Some(picture) = Picture::of(grapheme, fonts) {
        return Ink::Picture(picture);
    }
    let is_hint = |it: &char| matches!(it, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let visible = || grapheme.chars().filter(|it| !is_hint(it));
    let Some(first) = visible().next().filter(|first| *first != ' ') else { return Ink::Gap };
    let preferred = fonts.face(style.face).map(|face| (style.face, face));
    let others = fonts.having(first).filter(|(id, _)| *id != FaceId::EMOJI);
    let mut faces = preferred.into_iter().chain(others);
    faces
        .find(|(_, face)| visible().all(|it| face.has(it)))
        .map_or(Ink::Missing, |it| Ink::Face(it.0))
}

/// The likely width of a character in a font that isn't here.
fn guess(character: char) -> f32 {
    match character {
        ' ' => GAP,
        _ if is_combining_mark(character) => 0.0,
        _ if is_wide(character) => 1.0,
        _ => 0.65,
    }
}

/// Chinese, Japanese, Korean and emoji, roughly.
pub fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{d7ff}' | '\u{ff00}'..='\u{ff60}' | '\u{1f000}'..)
}
