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

    pub fn show(&mut self, scene: Scene) {
        let changes = scene.differences(&self.scene);
        for mut part in changes.into_iter().filter_map(|area| self.backdrop.part(area)) {
            self.painter.paint(&scene, &mut part);
            self.picture.update(&part);
        }
        self.scene = scene;
    }

    pub fn picture(&self) -> &Yuv {
        &self.picture
    }
}
