//! The picture that the encoder sees. It is repainted only where the scene has changed.

use super::Yuv;
use crate::Result;
use crate::paint::{Canvas, Painter, Scene};

pub struct Screen {
    backdrop: Canvas,
    painter: Painter,
    scene: Scene,
    picture: Yuv,
}

impl Screen {
    pub fn new(backdrop: Canvas) -> Result<Self> {
        let picture = Yuv::new(&backdrop);
        Ok(Self { backdrop, painter: Painter::new()?, scene: Scene::default(), picture })
    }

    /// Says whether anything changed.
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
    use crate::table::{self, Stage};
    use crate::video::timeline;

    #[test]
    fn repainting_what_changed_gives_the_same_picture_as_painting_it_all() {
        let hand = &text::read(include_str!("../../hands/three-way.txt")).unwrap()[0].hand;
        let replay = Replay::new(hand, Visibility::default()).unwrap();
        let title = Some("Åjax, ¿qué?".to_owned());
        let options = Options { title, equities: true, ..Options::default() };
        let (stage, backdrop) =
            (Stage::new(&replay, &options), table::backdrop(options.shape).unwrap());
        let mut screen = Screen::new(backdrop.clone()).unwrap();
        let moments = timeline::moments(&replay, &options);
        for run in moments.chunks(140) {
            for &moment in run.iter().step_by(7) {
                screen.show(stage.scene(moment));
            }
            let mut whole = backdrop.clone();
            Painter::new().unwrap().paint(&screen.scene, &mut whole);
            let expected = Yuv::new(&whole).planes.concat();
            let found = screen.picture().planes.concat();
            let worst = found.iter().zip(expected).map(|(found, it)| found.abs_diff(it)).max();
            // A curve that a part's edge cuts may gain or lose a quarter of a pixel.
            assert!(worst < Some(64), "{worst:?} by {:?}", run.last());
        }
    }
}
