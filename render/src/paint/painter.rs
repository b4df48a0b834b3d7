//! Paints a scene on a canvas, with a cache of rasterised glyphs.

use std::collections::HashMap;

use podium_holdem::Suit;
use skrifa::font::glyph::outline::{DrawOptions, PathSink};
use skrifa::{DrawMemory, Font, GlyphId};
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::font::{self, CAP_HEIGHT, Face, GlyphKind};
use super::scene::ElementKind;
use super::{Canvas, Color, Line, Rect, Scene, suit, theme};
use crate::Result;

/// The number of horizontal positions within a pixel at which a glyph can start. Subpixel positions
/// keep letter spacing even.
const SUBPIXEL_POSITIONS: i32 = 4;

pub struct Painter {
    fonts: &'static [Font; 2],
    glyph_cache: HashMap<GlyphKey, GlyphMask>,
}

/// Everything that determines a glyph's pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    face: Face,
    id: GlyphId,
    /// The font size in pixels, horizontally and vertically.
    size: (u16, u16),
    subpixel: i32,
}

#[derive(Default)]
struct GlyphMask {
    coverage: Vec<u8>,
    width: usize,
    /// The offset from the glyph's origin on the baseline to the mask's top left corner.
    offset: (i32, i32),
}

impl Painter {
    pub fn new() -> Result<Self> {
        Ok(Self { fonts: font::fonts()?, glyph_cache: HashMap::new() })
    }

    pub fn paint(&mut self, scene: &Scene, canvas: &mut Canvas) {
        let area = canvas.area();
        for element in scene.elements.iter().filter(|element| element.bounds().overlaps(area)) {
            let rect = element.rect;
            let color = element.color;
            match element.kind {
                ElementKind::Fill { radius } => canvas.rounded(rect, radius, None, color),
                ElementKind::Border { radius, thickness } => {
                    canvas.rounded(rect, radius, Some(thickness), color);
                }
                ElementKind::Suit(suit) => pip(canvas, suit, rect, color),
                ElementKind::Text(ref line) => self.paint_text(canvas, line, rect, color),
            }
        }
    }

    fn paint_text(&mut self, canvas: &mut Canvas, line: &Line, rect: Rect, color: Color) {
        let em_across = line.size * rect.width / line.width();
        let middle = rect.center().1;
        let baseline = (middle + line.size * CAP_HEIGHT / 2.0).round() as i32;
        let mut pen = rect.x;
        for glyph in &line.glyphs {
            let advance = glyph.advance * em_across;
            match glyph.kind {
                GlyphKind::Space => {}
                GlyphKind::Suit(suit) => {
                    let rect = Rect::around(
                        (pen + advance / 2.0, middle),
                        em_across * 0.76,
                        line.size * 0.76,
                    );
                    let red = Color { alpha: color.alpha, ..theme::CARD_RED };
                    pip(canvas, suit, rect, if suit.is_red() { red } else { color });
                }
                GlyphKind::Letter(face, id) => {
                    let start = (pen * SUBPIXEL_POSITIONS as f32).round() as i32;
                    let size = (em_across.round() as u16, line.size as u16);
                    let mask = self.mask(GlyphKey {
                        face,
                        id,
                        size,
                        subpixel: start.rem_euclid(SUBPIXEL_POSITIONS),
                    });
                    let corner = (
                        start.div_euclid(SUBPIXEL_POSITIONS) + mask.offset.0,
                        baseline + mask.offset.1,
                    );
                    canvas.fill_mask(&mask.coverage, mask.width, corner, color);
                }
            }
            pen += advance;
        }
    }

    fn mask(&mut self, key: GlyphKey) -> &GlyphMask {
        let font = &self.fonts[key.face as usize];
        self.glyph_cache.entry(key).or_insert_with(|| GlyphMask::new(font, key).unwrap_or_default())
    }
}

impl GlyphMask {
    fn new(font: &Font, GlyphKey { id, size, subpixel, .. }: GlyphKey) -> Option<Self> {
        let mut outline = Outline(PathBuilder::new());
        let em = f32::from(font.units_per_em());
        let glyph = font.outline_glyphs().get(id)?;
        glyph.draw(&DrawOptions::default(), DrawMemory::Scratch, &mut outline).ok()?;
        // A font's y axis points up.
        let to_pixels = Transform::from_scale(f32::from(size.0) / em, -f32::from(size.1) / em)
            .post_translate(subpixel as f32 / SUBPIXEL_POSITIONS as f32, 0.0);
        let path = outline.0.finish()?.transform(to_pixels)?;
        let bounds = path.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(&path, FillRule::Winding, true, to_corner);
        Some(Self {
            width: mask.width() as usize,
            coverage: mask.take(),
            offset: (bounds.x(), bounds.y()),
        })
    }
}

/// Collects a glyph's outline as a path.
struct Outline(PathBuilder);

impl PathSink for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn pip(canvas: &mut Canvas, suit: Suit, rect: Rect, color: Color) {
    if let Some(outline) = suit::outline(suit) {
        canvas.outline(outline, rect, color);
    }
}
