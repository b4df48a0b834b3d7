//! The poker table: what is on it at each moment of a replay.
//!
//! A scene depends only on a step, the step before it and the time between them. So any moment can
//! be drawn on its own, and a step that has settled looks the same however it was reached.

mod amount;
mod badge;
mod caption;
mod card;
mod layout;
mod middle;
mod motion;
mod scene_builder;
mod seat;
mod step;
#[cfg(test)]
mod tests;
mod title_card;

use podium_holdem::Replay;

pub use self::motion::SETTLED;
pub use self::scene_builder::{Moment, Stage};
use crate::paint::{Canvas, Scene, theme};
use crate::{Options, Result, Shape};

/// The empty table, which is behind every scene.
pub fn backdrop(shape: Shape) -> Result<Canvas> {
    let mut canvas = Canvas::new(shape.size(), theme::BACKGROUND)?;
    let rail = layout::table(shape);
    canvas.oval(rail, theme::RAIL, theme::RAIL);
    canvas.oval(rail.inset(layout::RAIL, layout::RAIL), theme::FELT_MIDDLE, theme::FELT_EDGE);
    Ok(canvas)
}

pub fn poster(replay: &Replay, options: &Options) -> Scene {
    let mut scene = Scene::default();
    title_card::draw(&mut scene, replay, options);
    title_card::watermark(&mut scene, options);
    scene
}
