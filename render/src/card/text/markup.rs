//! Writes fitted text as SVG.

use minijinja::HtmlEscape;

use super::line::{Ink, Run};
use super::{Fitted, Medium};
use crate::paint::CAP_HEIGHT;

/// For a browser that lacks the font: those nearest to Inter in their proportions.
const STAND_INS: &str = "Inter,system-ui,'Helvetica Neue',Arial,sans-serif";

impl Fitted {
    /// `top` is that of the capitals. `anchor` is the share of each line that is left of `x`.
    pub fn markup(&self, x: f32, top: f32, anchor: f32) -> String {
        let (size, mut pictures) = (self.size, self.pictures.iter());
        let mut svg = String::new();
        for (index, line) in self.lines.iter().enumerate() {
            let y = top + (CAP_HEIGHT + index as f32 * self.leading) * size;
            let mut x = x - line.width() * size * anchor;
            for run in &line.runs {
                if let Ink::Picture(_) = run.ink {
                    let paths = pictures.next().map_or("", String::as_str);
                    let place = format!("translate({x:.1} {y:.1}) scale({size:.1})");
                    svg += &format!(r#"<g transform="{place}">{paths}</g>"#);
                }
                svg.extend(self.text(&line.text[run.range.clone()], run, x, y));
                x += run.width * size;
            }
        }
        svg
    }

    fn text(&self, text: &str, run: &Run, x: f32, y: f32) -> Option<String> {
        let (size, style) = (self.size, &self.style);
        let mut attributes = match (style.medium, run.ink) {
            (Medium::Pixels, Ink::Face(face)) => {
                format!(r#"font-family="{}" font-optical-sizing="none""#, face.family())
            }
            (Medium::Pixels, _) | (_, Ink::Gap) => return None,
            // Whatever font the browser takes, it is stretched to the width that was measured.
            (Medium::Browser, _) => format!(
                r#"font-family="'{}',{STAND_INS}" textLength="{:.1}" lengthAdjust="spacingAndGlyphs""#,
                HtmlEscape(&style.family),
                run.width * size,
            ),
        };
        if let Ink::Picture(_) = run.ink {
            // Unseen over its paths, so that it can still be found, copied and read out.
            attributes += r#" opacity="0""#;
        }
        if run.spacing(style) != 0.0 {
            attributes += &format!(r#" letter-spacing="{:.2}""#, run.spacing(style) * size);
        }
        // The marks keep punctuation at either end in the run's direction.
        let mark = if run.right_to_left { "\u{200f}" } else { "" };
        let (text, weight) = (HtmlEscape(text), style.weight);
        Some(format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.2}" font-weight="{weight}" {attributes}>{mark}{text}{mark}</text>"#
        ))
    }
}
