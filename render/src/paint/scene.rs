//! A picture described as a list of shapes and text. Unlike pixels, a scene is cheap to build and
//! compare, and easy to test.

use podium_holdem::Suit;

use super::{Color, Line, Paragraph, Rect};

/// A picture's elements, ordered from back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub elements: Vec<Element>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub kind: ElementKind,
    pub rect: Rect,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ElementKind {
    Fill {
        radius: f32,
    },
    /// A border along the inside of the element's rectangle.
    Border {
        radius: f32,
        thickness: f32,
    },
    Suit(Suit),
    /// A line of text, scaled horizontally to the rectangle's width and centred vertically on its
    /// capitals.
    Text(Line),
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Element {
    /// The area that painting the element may touch. It is larger than `rect`, because edges are
    /// anti-aliased, and accents and descenders extend beyond a line.
    pub fn bounds(&self) -> Rect {
        let margin = if let ElementKind::Text(line) = &self.kind { line.size / 2.0 } else { 1.0 };
        self.rect.inset(-margin, -margin)
    }
}

impl Scene {
    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.elements.push(Element {
            kind: ElementKind::Fill { radius },
            rect: rect.snapped(),
            color,
        });
    }

    pub fn border(&mut self, rect: Rect, radius: f32, thickness: f32, color: Color) {
        let kind = ElementKind::Border { radius, thickness };
        self.elements.push(Element { kind, rect: rect.snapped(), color });
    }

    pub fn suit(&mut self, suit: Suit, rect: Rect, color: Color) {
        self.elements.push(Element { kind: ElementKind::Suit(suit), rect, color });
    }

    pub fn text(&mut self, line: Line, area: Rect, align: Align, color: Color) {
        let rect = Rect::around(area.center(), line.width(), line.size);
        let x = match align {
            Align::Left => area.x,
            Align::Center => rect.x,
            Align::Right => area.right() - rect.width,
        };
        if !line.is_empty() {
            self.elements.push(Element {
                kind: ElementKind::Text(line),
                rect: Rect { x, ..rect },
                color,
            });
        }
    }

    /// Adds a paragraph, centred horizontally and vertically in `area`.
    pub fn paragraph(&mut self, paragraph: &Paragraph, area: Rect, color: Color) {
        let mut rest = Rect::around(area.center(), area.width, paragraph.height());
        for line in &paragraph.lines {
            let (row, below) = rest.split_top(paragraph.height() / paragraph.lines.len() as f32);
            self.text(line.clone(), row, Align::Center, color);
            rest = below;
        }
    }

    /// Applies an opacity to the elements that `draw` adds.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            self.draw_and_modify(draw, |element| element.color = element.color.faded(opacity));
        }
    }

    /// Blends the colours of the elements that `draw` adds towards `tint`.
    pub fn tinted(&mut self, tint: Color, share: f32, draw: impl FnOnce(&mut Self)) {
        self.draw_and_modify(draw, |element| element.color = element.color.toward(tint, share));
    }

    /// Scales the elements that `draw` adds horizontally about the vertical line at `axis`, so that
    /// they appear to turn.
    pub fn squeezed(&mut self, axis: f32, share: f32, draw: impl FnOnce(&mut Self)) {
        self.draw_and_modify(draw, |Element { rect, .. }| {
            (rect.x, rect.width) = (axis + (rect.x - axis) * share, rect.width * share);
        });
    }

    fn draw_and_modify(&mut self, draw: impl FnOnce(&mut Self), change: impl FnMut(&mut Element)) {
        let first = self.elements.len();
        draw(self);
        self.elements[first..].iter_mut().for_each(change);
    }

    /// Returns non-overlapping areas that cover every difference between two scenes. Elements that
    /// are in both scenes must be in the same order in each.
    pub fn differences(&self, other: &Self) -> Vec<Rect> {
        let gone = self.elements.iter().filter(|element| !other.elements.contains(element));
        let new = other.elements.iter().filter(|element| !self.elements.contains(element));
        let mut areas = Vec::<Rect>::new();
        for mut area in gone.chain(new).map(Element::bounds) {
            while let Some(index) = areas.iter().position(|it| it.overlaps(area)) {
                area = area.union(areas.swap_remove(index));
            }
            areas.push(area);
        }
        areas
    }
}
