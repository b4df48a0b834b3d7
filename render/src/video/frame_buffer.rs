//! The current frame, in the encoder's pixel format. Only the areas where the scene has changed are
//! repainted.

use super::Yuv;
use crate::Result;
use crate::paint::{Canvas, Painter, Scene};

pub struct FrameBuffer {
    backdrop: Canvas,
    painter: Painter,
    scene: Scene,
    picture: Yuv,
}

impl FrameBuffer {
    pub fn new(backdrop: Canvas) -> Result<Self> {
        let picture = Yuv::new(&backdrop);
        Ok(Self { backdrop, painter: Painter::new()?, scene: Scene::default(), picture })
    }

    /// Updates the frame to show `scene`, and returns whether anything changed.
    pub fn show(&mut self, scene: Scene) -> bool {
        let changes = scene.differences(&self.scene);
        for mut part in changes.iter().filter_map(|&area| self.backdrop.part(area)) {
            self.painter.paint(&scene, &mut part);
            self.picture.update(&part);
        }
        self.scene = scene;
        !changes.is_empty()
    }

    pub fn picture(&self) -> &Yuv {
        &self.picture
    }
}

#[cfg(test)]
mod tests {
    use podium_holdem::{Replay, Visibility, text};

    use super::*;
    use crate::Options;
    use crate::table::{self, SceneBuilder};
    use crate::video::timeline;

    #[test]
    fn repainting_what_changed_gives_the_same_picture_as_painting_it_all() {
        let hand = &text::read(include_str!("../../hands/three-way.txt")).unwrap().hands[0].hand;
        let replay = Replay::new(hand, Visibility::default()).unwrap();
        let title = Some("Åjax, ¿qué?".to_owned());
        let options = Options { title, equities: true, ..Options::default() };
        let builder = SceneBuilder::new(&replay, &options);
        let backdrop = table::backdrop(options.shape).unwrap();
        let mut frame_buffer = FrameBuffer::new(backdrop.clone()).unwrap();
        let moments = timeline::moments(&replay, &options);
        for run in moments.chunks(140) {
            for &moment in run.iter().step_by(7) {
                frame_buffer.show(builder.scene(moment));
            }
            let mut whole = backdrop.clone();
            Painter::new().unwrap().paint(&frame_buffer.scene, &mut whole);
            let expected = Yuv::new(&whole).planes.concat();
            let found = frame_buffer.picture().planes.concat();
            let worst = found.iter().zip(expected).map(|(found, it)| found.abs_diff(it)).max();
            // Where the edge of a repainted area cuts a curve, a pixel's coverage may be off by a
            // quarter.
            assert!(worst < Some(64), "{worst:?} by {:?}", run.last());
        }
    }
}
