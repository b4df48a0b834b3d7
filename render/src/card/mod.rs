//! Draws a recap as a share card, in SVG or PNG. [`Renderer`] is the entry point.
//!
//! 1. `hero` and `ranking` choose which of the recap's blocks to show.
//! 2. `template` fills an SVG template with those blocks. The template alone decides the layout,
//!    and calls on `text` to fit words into boxes.
//! 3. `check` verifies that the SVG runs no scripts and loads nothing. Every SVG goes through it.
//! 4. `raster` converts the SVG to a PNG.
//!
//! A new kind of block is drawn without any change here. To set its priority, add its key to
//! `ranking`. To give it an icon, see `templates/portrait.svg`.

mod check;
mod context;
mod design;
mod functions;
mod hero;
mod poster;
mod ranking;
mod raster;
mod recap;
mod template;
mod test_cards;
mod text;

use std::path::Path;
use std::sync::Arc;

use self::design::Design;
pub use self::poster::Poster;
pub use self::recap::{Block, Card};
use self::template::Templates;
use self::text::{Fonts, Target};
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// 1080 × 1920, for a story.
    Portrait,
    /// 1200 × 630, for a link.
    Preview,
}

impl Shape {
    const ALL: [Self; 2] = [Self::Portrait, Self::Preview];

    fn size(self) -> (u32, u32) {
        match self {
            Self::Portrait => (1080, 1920),
            Self::Preview => (1200, 630),
        }
    }

    fn file(self) -> &'static str {
        match self {
            Self::Portrait => "portrait.svg",
            Self::Preview => "preview.svg",
        }
    }
}

/// Draws cards in one design. Drawing blocks the thread briefly, so call it where blocking is
/// allowed.
#[derive(Debug)]
pub struct Renderer {
    templates: Templates,
    fonts: Arc<Fonts>,
    fingerprint: String,
}

impl Renderer {
    /// Loads the built-in design, or a custom one from a folder. The folder holds `portrait.svg`,
    /// `preview.svg` or both, and any fonts that they use. Custom templates are tried on test
    /// cards, and loading fails if any card can't be drawn.
    pub fn new(templates: Option<&Path>) -> Result<Self> {
        let design = templates.map_or_else(|| Ok(Design::default()), Design::read)?;
        let replaced = Shape::ALL.into_iter().filter(|shape| design.replaces(*shape));
        let replaced: Vec<Shape> = replaced.collect();
        let renderer = Self {
            fingerprint: design.fingerprint(),
            templates: Templates::new(&design),
            fonts: Arc::new(Fonts::new(design.fonts)),
        };
        for shape in replaced {
            for (kind, card) in test_cards::cards() {
                renderer.svg(&card, shape).map_err(|error| match error {
                    Error::Design(fault) => Error::Design(format!("{fault} (drawing {kind})")),
                    other => other,
                })?;
            }
        }
        Ok(renderer)
    }

    /// A hash of the design, in hexadecimal, for use in cache keys.
    pub fn fingerprint(&self) -> String {
        self.fingerprint.clone()
    }

    /// Draws a card as SVG. Words remain selectable text, and keep their width in a browser that
    /// has different fonts.
    pub fn svg(&self, card: &Card, shape: Shape) -> Result<String> {
        self.fill(card, shape, Target::Browser)
    }

    pub fn png(&self, card: &Card, shape: Shape) -> Result<Vec<u8>> {
        raster::png(&self.fill(card, shape, Target::Rasteriser)?, shape, &self.fonts)
    }

    fn fill(&self, card: &Card, shape: Shape, target: Target) -> Result<String> {
        let functions = functions::all(self.fonts.clone(), target);
        let context = minijinja::context!(..context::of(card, shape), ..functions);
        self.templates.fill(shape.file(), shape, context)
    }
}
