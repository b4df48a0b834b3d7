//! Decides where the lines of a measured text end.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::line::{Line, is_wide};

/// Whether a line may end inside a word that is too long for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Words {
    Whole,
    Split,
}

#[derive(Debug)]
struct Grapheme {
    start: usize,
    width: f32,
    is_space: bool,
    ends_word: bool,
}

#[derive(Debug)]
pub struct Paragraph {
    graphemes: Vec<Grapheme>,
    len: usize,
}

impl Paragraph {
    pub fn new(line: &Line) -> Self {
        let graphemes = line.text.grapheme_indices(true).map(|(start, grapheme)| {
            let end = start + grapheme.len();
            Grapheme {
                start,
                width: line.advances[start..end].iter().sum(),
                is_space: grapheme == " ",
                ends_word: ends_word(grapheme, &line.text[end..]),
            }
        });
        Self { graphemes: graphemes.collect(), len: line.text.len() }
    }

    /// Returns the smallest width at which the text fits on `lines` lines. Wrapping at that width
    /// gives lines of similar length.
    pub fn narrowest(&self, lines: usize, words: Words) -> f32 {
        let mut enough = self.graphemes.iter().map(|it| it.width.max(0.0)).sum::<f32>() + 0.01;
        let mut too_little = 0.0;
        for _ in 0..20 {
            let width = (too_little + enough) / 2.0;
            match self.lines(width, words) {
                Some(found) if found.len() <= lines => enough = width,
                _ => too_little = width,
            }
        }
        enough
    }

    /// Returns the byte range of each line, or `None` if a word is too wide and may not be split.
    pub fn lines(&self, width: f32, words: Words) -> Option<Vec<Range<usize>>> {
        let mut lines = Vec::new();
        let mut first = 0;
        while first < self.graphemes.len() {
            let full = self.fill(first, width);
            let word_end = || (first..full).rfind(|at| self.graphemes[*at].ends_word);
            let next = match (full == self.graphemes.len(), words) {
                (true, _) => full,
                (false, Words::Whole) => word_end()? + 1,
                // Break at a word's end only if the line is at least half full. Otherwise split the
                // next word, to use the room.
                (false, Words::Split) => match word_end() {
                    Some(at) if at + 1 >= self.fill(first, width / 2.0) => at + 1,
                    _ => full.max(first + 1),
                },
            };
            lines.push(self.byte(first)..self.byte(next));
            first = next;
        }
        Some(lines)
    }

    /// Returns the byte offset at which a line that begins at `start` is full, ignoring word
    /// boundaries.
    pub fn cut(&self, start: usize, width: f32) -> usize {
        self.byte(self.fill(self.graphemes.partition_point(|it| it.start < start), width))
    }

    /// Returns the index of the first grapheme that doesn't fit on a line beginning at `first`.
    /// Trailing spaces always fit.
    fn fill(&self, first: usize, width: f32) -> usize {
        let mut used = 0.0;
        let fitting = self.graphemes[first..].iter().take_while(|grapheme| {
            used += grapheme.width;
            used <= width || grapheme.is_space
        });
        first + fitting.count()
    }

    fn byte(&self, grapheme: usize) -> usize {
        self.graphemes.get(grapheme).map_or(self.len, |grapheme| grapheme.start)
    }
}

/// Whether a line may break after `grapheme`. A unit of time stays with its number, and punctuation
/// stays with the text before it.
fn ends_word(grapheme: &str, after: &str) -> bool {
    if grapheme == " " {
        return !matches!(after.split([' ', ',']).next(), Some("h" | "min" | "s"));
    }
    (grapheme == "-" || grapheme.starts_with(is_wide))
        && !after.starts_with([',', '.', '!', '?', ')', '、', '。'])
}
