//! Draws a recap as a share card.

mod recap;

use std::path::Path;

pub use self::recap::{Block, Card};
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Portrait,
    Preview,
}

impl Shape {
    fn size(self) -> (u32, u32) {
        match self {
            Self::Portrait => (1080, 1920),
            Self::Preview => (1200, 630),
        }
    }
}

#[derive(Debug)]
pub struct Studio;

impl Studio {
    pub fn new(_templates: Option<&Path>) -> Result<Self> {
        Ok(Self)
    }

    pub fn fingerprint(&self) -> String {
        "0".to_owned()
    }

    pub fn svg(&self, card: &Card, shape: Shape) -> Result<String> {
        let ((width, height), title) = (shape.size(), minijinja::HtmlEscape(&card.title));
        Ok(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><text y="99">{title}</text></svg>"#
        ))
    }

    pub fn png(&self, _card: &Card, shape: Shape) -> Result<Vec<u8>> {
        let (width, height) = shape.size();
        let pixmap = tiny_skia::Pixmap::new(width, height).ok_or(Error::drawing("no room"))?;
        pixmap.encode_png().map_err(Error::drawing)
    }
}
