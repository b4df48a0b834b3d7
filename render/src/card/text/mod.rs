//! Fits any text into a box and writes it as SVG. Text is measured in the fonts that will draw it.
//!
//! Widths are in ems until a font size has been chosen. Each run of one font and one direction
//! becomes a separate `<text>` element, so that an SVG viewer's font fallback or reordering can't
//! move it.

mod clean;
mod face;
mod fit;
mod fonts;
mod icon;
mod line;
mod markup;
mod wrap;

pub use self::clean::clean;
pub use self::face::FontFile;
pub use self::fit::{Fitted, TextBox};
use self::fonts::FaceId;
pub use self::fonts::Fonts;

/// The program that will draw the SVG.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// A browser, which has its own fonts and may have none of ours.
    Browser,
    /// This crate's rasteriser, which has exactly the fonts that the text was measured in.
    Rasteriser,
}

#[derive(Debug, Clone)]
pub struct Style {
    pub family: String,
    pub weight: u16,
    /// The available face that best matches `family` and `weight`.
    pub face: FaceId,
    /// Added between letters, in ems.
    pub spacing: f32,
    pub target: Target,
}
