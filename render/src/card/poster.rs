//! The picture for a link to something that has no recap. Its template is always the built-in one.

use minijinja::{Value, context};

use super::text::{Medium, clean};
use super::{Shape, Studio, functions, raster};
use crate::Result;

pub const FILE: &str = "poster.svg";
pub const TEMPLATE: &str = include_str!("poster.svg");

#[derive(Debug, Clone)]
pub struct Poster {
    /// A word or two over the title.
    pub kicker: String,
    pub title: String,
    pub note: String,
    /// Side 0's six pits and its store, and then side 1's.
    pub board: Option<[u8; 14]>,
    /// Without a board, whether a chip stands in place of the bracket.
    pub is_poker: bool,
}

impl Studio {
    /// A PNG in the shape of a preview.
    pub fn poster(&self, poster: &Poster) -> Result<Vec<u8>> {
        let context = context! {
            kicker => clean(&poster.kicker),
            title => clean(&poster.title),
            note => clean(&poster.note),
            board => Value::from_iter(poster.board.into_iter().flatten()),
            is_poker => poster.is_poker,
            ..functions::all(self.fonts.clone(), Medium::Pixels)
        };
        let svg = self.templates.fill(FILE, Shape::Preview, context)?;
        raster::png(&svg, Shape::Preview, &self.fonts)
    }
}
