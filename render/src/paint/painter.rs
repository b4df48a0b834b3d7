//! Puts a scene on a canvas, and keeps each glyph that it has drawn for the next time.

use std::collections::HashMap;

use podium_holdem::Suit;
use skrifa::font::glyph::outline::{DrawOptions, PathSink};
use skrifa::{DrawMemory, Font, GlyphId};
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::font::{self, CAP_HEIGHT, Face, Form};
use super::scene::Ink;
use super::{Canvas, Color, Line, Rect, Scene, suit, theme};
use crate::Result;

/// A glyph starts on one of this many places within a pixel, which keeps the spacing even.
const PHASES: i32 = 4;

pub struct Painter {
    fonts: &'static [Font; 2],
    stencils: HashMap<Cut, Stencil>,
}

/// All that decides a glyph's pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cut {
    face: Face,
    id: GlyphId,
    /// The em, across and down.
    size: (u16, u16),
    phase: i32,
}

#[derive(Default)]
struct Stencil {
    cover: Vec<u8>,
    width: usize,
    /// From the pen to the top left corner.
    offset: (i32, i32),
}

impl Painter {
    pub fn new() -> Result<Self> {
        Ok(Self { fonts: font::fonts()?, stencils: HashMap::new() })
    }

    pub fn paint(&mut self, scene: &Scene, canvas: &mut Canvas) {
        let area = canvas.area();
        for mark in scene.marks.iter().filter(|mark| mark.reach().overlaps(area)) {
            let (rect, color) = (mark.rect, mark.color);
            match mark.ink {
                Ink::Fill { radius } => canvas.rounded(rect, radius, None, color),
                Ink::Border { radius, thickness } => {
                    canvas.rounded(rect, radius, Some(thickness), color);
                }
                Ink::Suit(suit) => pip(canvas, suit, rect, color),
                Ink::Text(ref line) => self.write(canvas, line, rect, color),
            }
        }
    }

    fn write(&mut self, canvas: &mut Canvas, line: &Line, rect: Rect, color: Color) {
        let em_across = line.size * rect.width / line.width();
        let middle = rect.center().1;
        let baseline = (middle + line.size * CAP_HEIGHT / 2.0).round() as i32;
        let mut pen = rect.x;
        for glyph in &line.glyphs {
            let advance = glyph.advance * em_across;
            match glyph.form {
                Form::Space => {}
                Form::Suit(suit) => {
                    let rect = Rect::around(
                        (pen + advance / 2.0, middle),
                        em_across * 0.76,
                        line.size * 0.76,
                    );
                    let red = Color { alpha: color.alpha, ..theme::CARD_RED };
                    pip(canvas, suit, rect, if suit.is_red() { red } else { color });
                }
                Form::Letter(face, id) => {
                    let start = (pen * PHASES as f32).round() as i32;
                    let size = (em_across.round() as u16, line.size as u16);
                    let stencil =
                        self.stencil(Cut { face, id, size, phase: start.rem_euclid(PHASES) });
                    let corner =
                        (start.div_euclid(PHASES) + stencil.offset.0, baseline + stencil.offset.1);
                    canvas.stencil(&stencil.cover, stencil.width, corner, color);
                }
            }
            pen += advance;
        }
    }

    fn stencil(&mut self, cut: Cut) -> &Stencil {
        let font = &self.fonts[cut.face as usize];
        self.stencils.entry(cut).or_insert_with(|| Stencil::new(font, cut).unwrap_or_default())
    }
}

impl Stencil {
    fn new(font: &Font, Cut { id, size, phase, .. }: Cut) -> Option<Self> {
        let (mut outline, em) = (Outline(PathBuilder::new()), f32::from(font.units_per_em()));
        let glyph = font.outline_glyphs().get(id)?;
        glyph.draw(&DrawOptions::default(), DrawMemory::Scratch, &mut outline).ok()?;
        // A font's y axis points up.
        let to_pixels = Transform::from_scale(f32::from(size.0) / em, -f32::from(size.1) / em)
            .post_translate(phase as f32 / PHASES as f32, 0.0);
        let path = outline.0.finish()?.transform(to_pixels)?;
        let bounds = path.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(&path, FillRule::Winding, true, to_corner);
        Some(Self {
            width: mask.width() as usize,
            cover: mask.take(),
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
