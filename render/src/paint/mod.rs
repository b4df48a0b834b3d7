//! Describes flat shapes and text, and paints them as pixels. This module knows nothing about the
//! poker table.

mod canvas;
mod color;
mod font;
mod line;
mod painter;
mod rect;
mod scene;
pub mod suit;
pub mod theme;

pub use self::canvas::Canvas;
pub use self::color::Color;
pub use self::font::{CAP_HEIGHT, INTER};
pub use self::line::{Line, Paragraph};
pub use self::painter::Painter;
pub use self::rect::Rect;
#[cfg(test)]
pub use self::scene::ElementKind;
pub use self::scene::{Align, Scene};
