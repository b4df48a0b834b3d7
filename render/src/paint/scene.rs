//! A picture as a list of marks. It is cheap to build and to compare, and easy to test.

use podium_holdem::Suit;

use super::{Color, Line, Paragraph, Rect};

/// Its marks run from the back to the front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub ink: Ink,
    pub rect: Rect,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ink {
    Fill {
        radius: f32,
    },
    /// Just inside the rectangle.
    Border {
        radius: f32,
        thickness: f32,
    },
    Suit(Suit),
    /// Squeezed to the rectangle's width, with its capitals in the middle of its height.
    Text(Line),
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Mark {
    /// All that it may touch: edges are soft, and accents and tails leave a line's rectangle.
    pub fn reach(&self) -> Rect {
        let margin = if let Ink::Text(line) = &self.ink { line.size / 2.0 } else { 1.0 };
        self.rect.inset(-margin, -margin)
    }
}

impl Scene {
    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.marks.push(Mark { ink: Ink::Fill { radius }, rect: rect.snapped(), color });
    }

    pub fn border(&mut self, rect: Rect, radius: f32, thickness: f32, color: Color) {
        let ink = Ink::Border { radius, thickness };
        self.marks.push(Mark { ink, rect: rect.snapped(), color });
    }

    pub fn suit(&mut self, suit: Suit, rect: Rect, color: Color) {
        self.marks.push(Mark { ink: Ink::Suit(suit), rect, color });
    }

    pub fn text(&mut self, line: Line, area: Rect, align: Align, color: Color) {
        let rect = Rect::around(area.center(), line.width(), line.size);
        let x = match align {
            Align::Left => area.x,
            Align::Center => rect.x,
            Align::Right => area.right() - rect.width,
        };
        if !line.is_empty() {
            self.marks.push(Mark { ink: Ink::Text(line), rect: Rect { x, ..rect }, color });
        }
    }

    /// Centred both ways.
    pub fn paragraph(&mut self, paragraph: &Paragraph, area: Rect, color: Color) {
        let mut rest = Rect::around(area.center(), area.width, paragraph.height());
        for line in &paragraph.lines {
            let (row, below) = rest.split_top(paragraph.height() / paragraph.lines.len() as f32);
            self.text(line.clone(), row, Align::Center, color);
            rest = below;
        }
    }

    /// Lets the background show through whatever `draw` adds.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            self.changed(draw, |mark| mark.color = mark.color.faded(opacity));
        }
    }

    /// Moves the colours of whatever `draw` adds toward another.
    pub fn tinted(&mut self, tint: Color, share: f32, draw: impl FnOnce(&mut Self)) {
        self.changed(draw, |mark| mark.color = mark.color.toward(tint, share));
    }

    /// Narrows whatever `draw` adds about the upright line at `axis`, as if it were turning.
    pub fn squeezed(&mut self, axis: f32, share: f32, draw: impl FnOnce(&mut Self)) {
        self.changed(draw, |Mark { rect, .. }| {
            (rect.x, rect.width) = (axis + (rect.x - axis) * share, rect.width * share);
        });
    }

    fn changed(&mut self, draw: impl FnOnce(&mut Self), change: impl FnMut(&mut Mark)) {
        let first = self.marks.len();
        draw(self);
        self.marks[first..].iter_mut().for_each(change);
    }

    /// Areas, apart from each other, outside which the two scenes look the same.
    /// Marks that are in both must be in the same order.
    pub fn differences(&self, other: &Self) -> Vec<Rect> {
        let gone = self.marks.iter().filter(|mark| !other.marks.contains(mark));
        let new = other.marks.iter().filter(|mark| !self.marks.contains(mark));
        let mut areas = Vec::<Rect>::new();
        for mut area in gone.chain(new).map(Mark::reach) {
            while let Some(index) = areas.iter().position(|it| it.overlaps(area)) {
                area = area.union(areas.swap_remove(index));
            }
            areas.push(area);
        }
        areas
    }
}
