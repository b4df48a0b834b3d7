//! A buffer of opaque pixels. It holds either a whole picture, or a part of one together with the
//! part's position.

use tiny_skia::{
    FillRule, GradientStop, IntRect, Paint, Path, PathBuilder, Pixmap, Point, RadialGradient,
    SpreadMode, Transform,
};

use super::{Color, Rect};
use crate::{Error, Result};

#[derive(Clone, Debug)]
pub struct Canvas {
    pixmap: Pixmap,
    area: IntRect,
}

impl Canvas {
    pub fn new((width, height): (u32, u32), color: Color) -> Result<Self> {
        let parts = Pixmap::new(width, height).zip(IntRect::from_xywh(0, 0, width, height));
        let (mut pixmap, area) = parts.ok_or_else(|| Error::drawing("it has no size"))?;
        pixmap.fill(color.into());
        Ok(Self { pixmap, area })
    }

    /// Copies the part of a whole picture that covers `rect`, or returns `None` if `rect` is
    /// outside the picture. The part's edges are rounded outwards to even pixels, because video
    /// stores one colour for each square of two by two.
    pub fn part(&self, rect: Rect) -> Option<Self> {
        let down = |edge: f32| (edge / 2.0).floor() as i32 * 2;
        let up = |edge: f32| (edge / 2.0).ceil() as i32 * 2;
        let area =
            IntRect::from_ltrb(down(rect.x), down(rect.y), up(rect.right()), up(rect.bottom()))?
                .intersect(&self.area)?;
        Some(Self { pixmap: self.pixmap.clone_rect(area)?, area })
    }

    /// The canvas's position and size within the whole picture.
    pub fn area(&self) -> Rect {
        let area = self.area;
        Rect::new(area.x() as f32, area.y() as f32, area.width() as f32, area.height() as f32)
    }

    /// Red, green, blue and alpha, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        self.pixmap.encode_png().map_err(Error::drawing)
    }

    /// Fills a rectangle that has semicircular ends, with a gradient from its middle to its edge.
    pub fn oval(&mut self, rect: Rect, middle: Color, edge: Color) {
        let (x, y) = rect.center();
        let stretch = Transform::from_row(rect.width / 2.0, 0.0, 0.0, rect.height / 2.0, x, y);
        let stops =
            vec![GradientStop::new(0.0, middle.into()), GradientStop::new(1.0, edge.into())];
        let origin = Point::zero();
        let shader = RadialGradient::new(origin, 0.0, origin, 1.1, stops, SpreadMode::Pad, stretch);
        let mut path = PathBuilder::new();
        push_rounded(&mut path, rect, f32::INFINITY);
        if let Some((path, shader)) = path.finish().zip(shader) {
            self.fill_with(&path, &Paint { shader, ..Paint::default() }, FillRule::Winding);
        }
    }

    /// Fills a rounded rectangle, or draws only its border if `border` gives a thickness.
    pub(super) fn rounded(&mut self, rect: Rect, radius: f32, border: Option<f32>, color: Color) {
        let mut path = PathBuilder::new();
        push_rounded(&mut path, rect, radius);
        if let Some(thickness) = border {
            push_rounded(&mut path, rect.inset(thickness, thickness), radius - thickness);
        }
        if let Some(path) = path.finish() {
            self.fill_with(&path, &solid(color), FillRule::EvenOdd);
        }
    }

    /// Fills an outline, after scaling it from the unit square to `rect`.
    pub(super) fn outline(&mut self, outline: Path, rect: Rect, color: Color) {
        let stretch = Transform::from_row(rect.width, 0.0, 0.0, rect.height, rect.x, rect.y);
        if let Some(path) = outline.transform(stretch) {
            self.fill_with(&path, &solid(color), FillRule::Winding);
        }
    }

    /// Blends a colour onto the canvas through a mask. `coverage` holds rows of `width` alpha
    /// values, and its top left corner is placed at `(x, y)`.
    pub(super) fn fill_mask(
        &mut self,
        coverage: &[u8],
        width: usize,
        (x, y): (i32, i32),
        color: Color,
    ) {
        let area = self.area;
        let pixels = self.pixmap.data_mut().as_chunks_mut::<4>().0;
        for (row, coverage) in (y - area.y()..).zip(coverage.chunks(width.max(1))) {
            for (column, &coverage) in (x - area.x()..).zip(coverage) {
                let is_inside = (column as u32) < area.width() && (row as u32) < area.height();
                if coverage == 0 || !is_inside {
                    continue;
                }
                let share = u32::from(coverage) * u32::from(color.alpha) / 255;
                let pixel = &mut pixels[(row * area.width() as i32 + column) as usize];
                for (old, new) in pixel.iter_mut().zip(color.rgb) {
                    *old = ((u32::from(*old) * (255 - share) + u32::from(new) * share) / 255) as u8;
                }
            }
        }
    }

    fn fill_with(&mut self, path: &Path, paint: &Paint, rule: FillRule) {
        let shift = Transform::from_translate(-self.area().x, -self.area().y);
        self.pixmap.fill_path(path, paint, rule, shift, None);
    }
}

fn solid(color: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color.into());
    paint
}

fn push_rounded(path: &mut PathBuilder, rect: Rect, radius: f32) {
    if rect.width <= 0.0 || rect.height <= 0.0 {
        return;
    }
    let radius = radius.clamp(0.0, rect.width.min(rect.height) / 2.0);
    // The distance from the corner to the Bézier control points that best approximate a quarter
    // circle.
    let handle = radius * 0.4477;
    let left = rect.x;
    let top = rect.y;
    let right = rect.right();
    let bottom = rect.bottom();
    path.move_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
}
