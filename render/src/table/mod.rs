//! Builds the scene of the poker table for each moment of a replay.
//!
//! A step is one frame of the replay, such as a bet or a deal, and lasts for many video frames. A
//! scene depends only on a step, the previous step and the time since the step began. Any moment
//! can therefore be drawn independently of the others.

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
pub use self::scene_builder::{Moment, SceneBuilder};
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
