//! Flat shapes and text, from their description to their pixels. Nothing here knows the table.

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
pub use self::scene::Ink;
pub use self::scene::{Align, Scene};
