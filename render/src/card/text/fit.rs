//! Makes text fit a frame: it shrinks, then wraps, then splits words, and only then is shortened.

use unicode_bidi::{Direction, Level};

use super::line::{self, Ink, Line};
use super::wrap::{Paragraph, Words};
use super::{Fonts, Medium, Style};
use crate::paint::CAP_HEIGHT;

/// Another line is worth it only if it lets the text be this much larger.
const WORTH_A_LINE: f32 = 1.25;
/// Room for an ellipsis, in ems.
const ELLIPSIS: f32 = 1.0;

/// In pixels. Heights run from the top of the first line's capitals to the last baseline.
#[derive(Debug, Clone, Copy)]
pub struct Frame {
    pub width: f32,
    pub height: f32,
    pub lines: usize,
    pub size: f32,
    pub min: f32,
    /// From one baseline to the next, in ems.
    pub leading: f32,
}

#[derive(Debug)]
pub struct Fitted {
    pub size: f32,
    pub lines: Vec<Line>,
    /// Whether it fits with no word split and nothing left out.
    pub whole: bool,
    pub(super) leading: f32,
    pub(super) style: Style,
    /// The paths of each emoji and suit, in the order of the runs.
    pub(super) pictures: Vec<String>,
}

impl Fitted {
    pub fn new(text: &str, style: Style, frame: Frame, fonts: &Fonts) -> Self {
        let text = match style.medium {
            Medium::Browser => text.to_owned(),
            Medium::Pixels => line::drawable(text, &style, fonts),
        };
        let level = match unicode_bidi::get_base_direction(&*text) {
            Direction::Rtl => Level::rtl(),
            _ => Level::ltr(),
        };
        let whole = Line::new(&text, level, &style, fonts);
        let (size, texts, intact) = frame.arrange(&text, &Paragraph::new(&whole));
        let lines = if texts == [&*text] {
            vec![whole]
        } else {
            texts.iter().map(|text| Line::new(text, level, &style, fonts)).collect()
        };

        // A line by itself can be a hair wider than it was in the paragraph.
        let size =
            lines.iter().map(|line| frame.width / line.width().max(0.01)).fold(size, f32::min);
        let runs = lines.iter().flat_map(|line| line.runs.iter().map(move |run| (line, run)));
        let pictures = runs.filter_map(|(line, run)| match run.ink {
            Ink::Picture(picture) => {
                Some(picture.paths(&line.text[run.range.clone()], fonts).unwrap_or_default())
            }
            _ => None,
        });
        let whole = intact || text.is_empty();
        Self { size, pictures: pictures.collect(), lines, whole, leading: frame.leading, style }
    }

    pub fn width(&self) -> f32 {
        self.lines.iter().map(Line::width).fold(0.0, f32::max) * self.size
    }

    pub fn height(&self) -> f32 {
        if self.lines.is_empty() { 0.0 } else { ems(self.lines.len(), self.leading) * self.size }
    }
}

impl Frame {
    /// The size, the text of each line, and whether every word is whole.
    fn arrange(&self, text: &str, paragraph: &Paragraph) -> (f32, Vec<String>, bool) {
        let tallest = |lines| self.size.min(self.height / ems(lines, self.leading));
        let min = self.min.min(tallest(1));
        let counts = || (1..=self.lines.min(text.len())).filter(|lines| tallest(*lines) >= min);
        let texts = |width, words| {
            let lines = paragraph.lines(width, words).unwrap_or_default();
            lines.into_iter().map(|line| (line.start, text[line].trim().to_owned()))
        };

        for words in [Words::Whole, Words::Split] {
            let options = counts().map(|lines| {
                let width = paragraph.narrowest(lines, words);
                (lines, width, tallest(lines).min(self.width / width))
            });
            let merit =
                |&(lines, _, size): &(usize, f32, f32)| size / WORTH_A_LINE.powi(lines as i32);
            let best =
                options.filter(|it| it.2 >= min).max_by(|a, b| merit(a).total_cmp(&merit(b)));
            if let Some((_, width, size)) = best {
                let lines = texts(width, words).map(|(_, line)| line).collect();
                return (size, lines, words == Words::Whole);
            }
        }

        let width = self.width / min;
        let mut lines: Vec<_> = texts(width, Words::Split).take(counts().count()).collect();
        if let Some((start, last)) = lines.last_mut() {
            let kept = &text[*start..paragraph.cut(*start, width - ELLIPSIS)];
            *last = format!("{}…", kept.trim_matches([' ', ',']));
        }
        (min, lines.into_iter().map(|(_, line)| line).collect(), false)
    }
}

fn ems(lines: usize, leading: f32) -> f32 {
    CAP_HEIGHT + (lines - 1) as f32 * leading
}
