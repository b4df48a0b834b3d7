//! Draws a recap as a share card.
//!
//! `hero` and `ranking` pick what to show, `template` fills an SVG template with it, and `raster`
//! turns that SVG into pixels. Where things go is up to the templates alone; they fit their words
//! with `text`. No SVG leaves here that `check` has not passed.
//!
//! To give a new key its rank, add it to `ranking`; for its icon, see `templates/portrait.svg`.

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
use self::text::{Fonts, Medium};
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

/// Draws cards in one design. Drawing blocks for a moment, so call it where that is allowed.
#[derive(Debug)]
pub struct Studio {
    templates: Templates,
    fonts: Arc<Fonts>,
    fingerprint: String,
}

impl Studio {
    /// The built-in design, or that of a folder with `portrait.svg`, `preview.svg` or both, and
    /// any fonts. A folder's templates are tried on sample cards, and refused if one fails.
    pub fn new(templates: Option<&Path>) -> Result<Self> {
        let design = templates.map_or_else(|| Ok(Design::default()), Design::read)?;
        let replaced = Shape::ALL.into_iter().filter(|shape| design.replaces(*shape));
        let replaced: Vec<Shape> = replaced.collect();
        let studio = Self {
            fingerprint: design.fingerprint(),
            templates: Templates::new(&design),
            fonts: Arc::new(Fonts::new(design.fonts)),
        };
        for shape in replaced {
            for (kind, card) in test_cards::cards() {
                studio.svg(&card, shape).map_err(|error| match error {
                    Error::Design(fault) => Error::Design(format!("{fault} (drawing {kind})")),
                    other => other,
                })?;
            }
        }
        Ok(studio)
    }

    /// Hex digits that change when the design does.
    pub fn fingerprint(&self) -> String {
        self.fingerprint.clone()
    }

    /// Its text stays text, and keeps its width in a browser that has other fonts.
    pub fn svg(&self, card: &Card, shape: Shape) -> Result<String> {
        self.fill(card, shape, Medium::Browser)
    }

    pub fn png(&self, card: &Card, shape: Shape) -> Result<Vec<u8>> {
        raster::png(&self.fill(card, shape, Medium::Pixels)?, shape, &self.fonts)
    }

    fn fill(&self, card: &Card, shape: Shape, medium: Medium) -> Result<String> {
        let functions = functions::all(self.fonts.clone(), medium);
        let context = minijinja::context!(..context::of(card, shape), ..functions);
        self.templates.fill(shape.file(), shape, context)
    }
}
