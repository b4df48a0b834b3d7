//! The link preview for a page that has no recap. It always uses the built-in template.

use minijinja::{Value, context};

use super::text::{Target, clean};
use super::{Renderer, Shape, functions, raster};
use crate::Result;

pub const FILE: &str = "poster.svg";
pub const TEMPLATE: &str = include_str!("poster.svg");

#[derive(Debug, Clone)]
pub struct Poster {
    /// A word or two over the title.
    pub kicker: String,
    pub title: String,
    pub note: String,
    /// A Mancala board to draw: side 0's six pits and its store, and then side 1's.
    pub board: Option<[u8; 14]>,
    /// Whether to draw a poker chip instead of a bracket. It is ignored if there is a board.
    pub is_poker: bool,
}

impl Renderer {
    /// Draws a poster as a PNG of the size of [`Shape::Preview`].
    pub fn poster(&self, poster: &Poster) -> Result<Vec<u8>> {
        let context = context! {
            kicker => clean(&poster.kicker),
            title => clean(&poster.title),
            note => clean(&poster.note),
            board => Value::from_iter(poster.board.into_iter().flatten()),
            is_poker => poster.is_poker,
            ..functions::all(self.fonts.clone(), Target::Rasteriser)
        };
        let svg = self.templates.fill(FILE, Shape::Preview, context)?;
        raster::png(&svg, Shape::Preview, &self.fonts)
    }
}
