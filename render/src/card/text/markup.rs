//! Writes fitted text as SVG.

use minijinja::HtmlEscape;

use super::line::{Run, RunKind};
use super::{Fitted, Target};
use crate::paint::CAP_HEIGHT;

/// The fallbacks for a browser that lacks the font, chosen for having proportions close to Inter's.
const FALLBACK_FONTS: &str = "Inter,system-ui,'Helvetica Neue',Arial,sans-serif";

impl Fitted {
    /// Returns the text as SVG. `top` is the y coordinate of the top of the first line's capitals,
    /// and `anchor` is the fraction of each line that lies left of `x`.
    pub fn markup(&self, x: f32, top: f32, anchor: f32) -> String {
        let size = self.size;
        let mut icons = self.icons.iter();
        let mut svg = String::new();
        for (index, line) in self.lines.iter().enumerate() {
            let y = top + (CAP_HEIGHT + index as f32 * self.leading) * size;
            let mut x = x - line.width() * size * anchor;
            for run in &line.runs {
                if let RunKind::Icon(_) = run.kind {
                    let paths = icons.next().map_or("", String::as_str);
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
        let size = self.size;
        let style = &self.style;
        let mut attributes = match (style.target, run.kind) {
            (Target::Rasteriser, RunKind::Face(face)) => {
                format!(r#"font-family="{}" font-optical-sizing="none""#, face.family())
            }
            (Target::Rasteriser, _) | (_, RunKind::Space) => return None,
            // `textLength` stretches the text to its measured width, whichever font the browser
            // uses.
            (Target::Browser, _) => format!(
                "font-family=\"'{}',{FALLBACK_FONTS}\" textLength=\"{:.1}\" \
                 lengthAdjust=\"spacingAndGlyphs\"",
                HtmlEscape(&style.family),
                run.width * size,
            ),
        };
        if let RunKind::Icon(_) = run.kind {
            // An icon's text is drawn invisibly over its paths, so that it can still be searched
            // for, copied and read aloud.
            attributes += r#" opacity="0""#;
        }
        if run.spacing(style) != 0.0 {
            attributes += &format!(r#" letter-spacing="{:.2}""#, run.spacing(style) * size);
        }
        // Right-to-left marks keep any punctuation at the ends of the run in the run's direction.
        let mark = if run.right_to_left { "\u{200f}" } else { "" };
        let text = HtmlEscape(text);
        let weight = style.weight;
        Some(format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.2}\" font-weight=\"{weight}\" \
             {attributes}>{mark}{text}{mark}</text>"
        ))
    }
}
