//! Text that has been measured, and the ways to make it fit: shrinking, cutting and wrapping.

use super::Rect;
use super::font::{self, Face, Glyph, GlyphKind};

/// From one baseline to the next, in ems.
const LEADING: f32 = 1.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub(super) glyphs: Vec<Glyph>,
    /// The font size. It is a whole number of pixels, so that few sizes of each glyph have to be
    /// cached.
    pub(super) size: f32,
}

impl Line {
    pub fn words(text: &str, size: f32) -> Self {
        Self::lay_out(text, size, |_| Face::Words)
    }

    pub fn figures(text: &str, size: f32) -> Self {
        Self::lay_out(text, size, |_| Face::Figures)
    }

    /// Lays out a sentence, with amounts and cards in the face for figures.
    pub fn prose(text: &str, size: f32) -> Self {
        Self::lay_out(text, size, |word| {
            let is_card = word.contains(['♠', '♥', '♦', '♣']);
            let is_amount = word.contains(char::is_numeric) && !word.contains(char::is_alphabetic);
            if is_card || is_amount { Face::Figures } else { Face::Words }
        })
    }

    fn lay_out(text: &str, size: f32, face_of: impl Fn(&str) -> Face) -> Self {
        let mut glyphs = Vec::with_capacity(text.len());
        for word in font::drawable(text).split_whitespace() {
            let face = face_of(word);
            glyphs.extend((!glyphs.is_empty()).then_some(Glyph::SPACE));
            glyphs.extend(word.chars().filter_map(|character| Glyph::find(character, face)));
        }
        Self { glyphs, size: size.round() }
    }

    pub fn is_empty(&self) -> bool {
        self.glyphs.is_empty()
    }

    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * self.size
    }

    /// Reduces the font size until the line fits in `width`, but not below `smallest`.
    pub fn shrunk(mut self, width: f32, smallest: f32) -> Self {
        let fitting = (self.size * width / self.width()).floor();
        self.size = fitting.max(smallest.round()).min(self.size);
        self
    }

    /// Shrinks the line, and then truncates it with an ellipsis if it is still too wide.
    pub fn fitted(self, width: f32, smallest: f32) -> Self {
        let mut line = self.shrunk(width, smallest);
        if line.width() > width {
            let ellipsis = Glyph::find('…', Face::Words);
            let room = width - ellipsis.map_or(0.0, |it| it.advance * line.size);
            line.glyphs.truncate(fitting(&line.glyphs, room / line.size));
            line.glyphs.pop_if(|last| last.kind == GlyphKind::Space);
            line.glyphs.extend(ellipsis);
        }
        line
    }

    /// Wraps the text at the largest font size at which it fits in `area`. Text that doesn't fit at
    /// `smallest` is truncated.
    pub fn wrapped(mut self, area: Rect, smallest: f32) -> Paragraph {
        loop {
            let rows = (area.height / (self.size * LEADING)).max(1.0) as usize;
            let mut lines = self.broken(area.width, rows);
            let is_whole = lines.iter().all(|line| line.width() <= area.width);
            if is_whole {
                lines = self.balanced(area.width, lines);
            } else if self.size > smallest {
                self.size -= 1.0;
                continue;
            }
            let lines = lines.into_iter().map(|line| line.fitted(area.width, self.size)).collect();
            return Paragraph { lines, is_whole };
        }
    }

    /// Wraps the text again as narrowly as possible without adding a line, so that the last line
    /// isn't a single word.
    fn balanced(&self, width: f32, lines: Vec<Self>) -> Vec<Self> {
        let words = |lines: &[Self]| lines.iter().map(|line| line.glyphs.len()).sum::<usize>();
        let narrower = (10..20).map(|step| width * step as f32 / 20.0).find_map(|width| {
            let tried = self.broken(width, lines.len());
            // A break at a space removes the space's glyph. So if the number of glyphs has not
            // grown, no additional word was split.
            let fits = tried.iter().all(|line| line.width() <= width);
            (fits && words(&tried) <= words(&lines)).then_some(tried)
        });
        narrower.unwrap_or(lines)
    }

    /// Breaks the text into at most `rows` lines, at spaces or inside a word that is too long for a
    /// line. The last line takes all the remaining text, even if that overflows.
    fn broken(&self, width: f32, rows: usize) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut rest = self.glyphs.as_slice();
        while !rest.is_empty() {
            let most = fitting(rest, width / self.size).max(1);
            let (end, next) = if most == rest.len() || lines.len() + 1 == rows {
                (rest.len(), rest.len())
            } else {
                let space = rest[..=most].iter().rposition(|it| it.kind == GlyphKind::Space);
                space.map_or((most, most), |space| (space, space + 1))
            };
            lines.push(Self { glyphs: rest[..end].to_vec(), size: self.size });
            rest = &rest[next..];
        }
        lines
    }
}

/// Counts how many of the leading glyphs fit in a width of `ems`.
fn fitting(glyphs: &[Glyph], mut ems: f32) -> usize {
    let fits = |glyph: &&Glyph| {
        ems -= glyph.advance;
        ems >= 0.0
    };
    glyphs.iter().take_while(fits).count()
}

/// Lines of one size.
#[derive(Clone, Debug)]
pub struct Paragraph {
    pub(super) lines: Vec<Line>,
    /// Whether nothing was cut.
    pub is_whole: bool,
}

impl Paragraph {
    pub fn height(&self) -> f32 {
        self.lines.iter().map(|line| line.size * LEADING).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SENTENCE: &str = "Wren wins the main pot with a pair of Aces";

    #[test]
    fn a_line_shrinks_before_it_is_cut() {
        let line = Line::words("Kingfisher", 40.0);
        assert_eq!(line.clone().fitted(500.0, 20.0), line);
        assert_eq!(line.clone().fitted(line.width() * 0.76, 20.0), Line::words("Kingfisher", 30.0));
        let cut = Line::words("King…", 20.0);
        assert_eq!(line.fitted(cut.width() + 1.0, 20.0), cut);
    }

    #[test]
    fn a_sentence_wraps_into_lines_of_like_length() {
        let paragraph =
            Line::words(SENTENCE, 40.0).wrapped(Rect::new(0.0, 0.0, 800.0, 100.0), 20.0);
        let halves = ["Wren wins the main", "pot with a pair of Aces"];
        assert_eq!(paragraph.lines, halves.map(|half| Line::words(half, 40.0)));
    }

    #[test]
    fn a_paragraph_never_leaves_its_area() {
        let area = Rect::new(0.0, 0.0, 400.0, 80.0);
        let texts = [(SENTENCE.into(), true), ("W".repeat(40), true), (SENTENCE.repeat(9), false)];
        for (text, is_whole) in texts {
            let paragraph = Line::words(&text, 40.0).wrapped(area, 20.0);
            assert!(paragraph.height() <= area.height);
            assert!(paragraph.lines.iter().all(|line| line.width() <= area.width));
            assert_eq!(paragraph.is_whole, is_whole);
        }
    }

    #[test]
    fn prose_sets_amounts_and_cards_as_figures() {
        for text in ["$1,250.50", "A♠", "1/2"] {
            assert_eq!(Line::prose(text, 30.0), Line::figures(text, 30.0));
        }
        assert_eq!(Line::prose("UTG+1 folds", 30.0), Line::words("UTG+1 folds", 30.0));
    }
}
