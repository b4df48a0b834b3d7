//! Axis-aligned rectangles, in pixels from the picture's top left corner.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around((x, y): (f32, f32), width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// Moves the rectangle's centre a fraction `share` of the way to a point.
    pub fn toward(self, (x, y): (f32, f32), share: f32) -> Self {
        let from = self.center();
        self.moved((x - from.0) * share, (y - from.1) * share)
    }

    /// Shrinks the rectangle on every side. Negative margins enlarge it.
    pub fn inset(self, across: f32, down: f32) -> Self {
        Self::around(self.center(), self.width - 2.0 * across, self.height - 2.0 * down)
    }

    /// Changes the width and keeps the centre.
    pub fn with_width(self, width: f32) -> Self {
        Self::around(self.center(), width, self.height)
    }

    /// Splits the rectangle into a top part of the given height and the remainder.
    pub fn split_top(self, height: f32) -> (Self, Self) {
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    /// One of `count` equal columns that have `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.width + gap) / count as f32;
        Self { x: self.x + pitch * index as f32, width: pitch - gap, ..self }
    }

    /// Rounds the edges to whole pixels, so that they are drawn sharply.
    pub fn snapped(self) -> Self {
        let (x, y) = (self.x.round(), self.y.round());
        Self::new(x, y, self.right().round() - x, self.bottom().round() - y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Whether `other` is inside this rectangle, with a tolerance of one pixel.
    #[cfg(test)]
    pub fn contains(self, other: Self) -> bool {
        let both = self.union(other);
        both.width <= self.width + 1.0 && both.height <= self.height + 1.0
    }
}
