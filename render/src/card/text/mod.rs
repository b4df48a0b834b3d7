//! Fits any text into a box, measured in the fonts that will draw it, and writes it as SVG.
//!
//! Widths are in ems until a size is chosen. Each run of one font and one direction is a `<text>`
//! of its own, so that no renderer's font fallback or reordering can move it.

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
pub use self::fit::{Fitted, Frame};
use self::fonts::FaceId;
pub use self::fonts::Fonts;

/// Who will draw the SVG.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// It has fonts of its own, and perhaps none of ours.
    Browser,
    /// The rasteriser, which has just the fonts that the text was measured in.
    Pixels,
}

#[derive(Debug, Clone)]
pub struct Style {
    pub family: String,
    pub weight: u16,
    /// The nearest there is to that family and weight.
    pub face: FaceId,
    /// Added between letters, in ems.
    pub spacing: f32,
    pub medium: Medium,
}
