//! Fits text into a box. The text is shrunk and wrapped first. If that is not enough, words are
//! split, and as a last resort the text is truncated.

use unicode_bidi::{Direction, Level};

use super::line::{self, Line, RunKind};
use super::wrap::{Paragraph, Words};
use super::{Fonts, Style, Target};
use crate::paint::CAP_HEIGHT;

/// Text wraps onto another line only if that makes it larger by this factor.
const MIN_GAIN_PER_LINE: f32 = 1.25;
/// Room for an ellipsis, in ems.
const ELLIPSIS_WIDTH: f32 = 1.0;

/// The space that text must fit in, and its allowed font sizes, in pixels. Heights are measured
/// from the top of the first line's capitals to the last baseline.
#[derive(Debug, Clone, Copy)]
pub struct TextBox {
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
    /// Whether the text fits without splitting a word or being truncated.
    pub whole: bool,
    pub(super) leading: f32,
    pub(super) style: Style,
    /// The paths of each emoji and suit, in the order of the runs.
    pub(super) icons: Vec<String>,
}

impl Fitted {
    pub fn new(text: &str, style: Style, text_box: TextBox, fonts: &Fonts) -> Self {
        let text = match style.target {
            Target::Browser => text.to_owned(),
            Target::Rasteriser => line::drawable(text, &style, fonts),
        };
        let level = match unicode_bidi::get_base_direction(&*text) {
            Direction::Rtl => Level::rtl(),
            _ => Level::ltr(),
        };
        let whole = Line::new(&text, level, &style, fonts);
        let (size, texts, intact) = text_box.arrange(&text, &Paragraph::new(&whole));
        let lines = if texts == [&*text] {
            vec![whole]
        } else {
            texts.iter().map(|text| Line::new(text, level, &style, fonts)).collect()
        };

        // A line that is measured alone can be slightly wider than it was within the paragraph.
        let size =
            lines.iter().map(|line| text_box.width / line.width().max(0.01)).fold(size, f32::min);
        let runs = lines.iter().flat_map(|line| line.runs.iter().map(move |run| (line, run)));
        let icons = runs.filter_map(|(line, run)| match run.kind {
            RunKind::Icon(icon) => {
                Some(icon.paths(&line.text[run.range.clone()], fonts).unwrap_or_default())
            }
            _ => None,
        });
        let whole = intact || text.is_empty();
        Self { size, icons: icons.collect(), lines, whole, leading: text_box.leading, style }
    }

    pub fn width(&self) -> f32 {
        self.lines.iter().map(Line::width).fold(0.0, f32::max) * self.size
    }

    pub fn height(&self) -> f32 {
        if self.lines.is_empty() {
            0.0
        } else {
            height_in_ems(self.lines.len(), self.leading) * self.size
        }
    }
}

impl TextBox {
    /// Returns the font size, the text of each line, and whether every word is whole.
    fn arrange(&self, text: &str, paragraph: &Paragraph) -> (f32, Vec<String>, bool) {
        let tallest = |lines| self.size.min(self.height / height_in_ems(lines, self.leading));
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
            let score =
                |&(lines, _, size): &(usize, f32, f32)| size / MIN_GAIN_PER_LINE.powi(lines as i32);
            let best =
                options.filter(|it| it.2 >= min).max_by(|a, b| score(a).total_cmp(&score(b)));
            if let Some((_, width, size)) = best {
                let lines = texts(width, words).map(|(_, line)| line).collect();
                return (size, lines, words == Words::Whole);
            }
        }

        let width = self.width / min;
        let mut lines: Vec<_> = texts(width, Words::Split).take(counts().count()).collect();
        if let Some((start, last)) = lines.last_mut() {
            let kept = &text[*start..paragraph.cut(*start, width - ELLIPSIS_WIDTH)];
            *last = format!("{}…", kept.trim_matches([' ', ',']));
        }
        (min, lines.into_iter().map(|(_, line)| line).collect(), false)
    }
}

fn height_in_ems(lines: usize, leading: f32) -> f32 {
    CAP_HEIGHT + (lines - 1) as f32 * leading
}
