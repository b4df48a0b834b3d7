//! Where everything goes. Each part has an area of its own, which nothing else enters at rest.

use crate::Shape;
use crate::paint::Rect;

/// The width of the wooden rail.
pub const RAIL: f32 = 22.0;

/// How far down the picture the seats are centred. The caption is below them.
const MIDDLE: f32 = 494.0;
/// A seat with its cards and badge, at scale 1.
const SEAT: (f32, f32) = (252.0, 214.0);
/// The five cards of the board, at scale 1.
const BOARD: (f32, f32) = (512.0, 134.0);

#[derive(Debug)]
pub struct Layout {
    /// By seat.
    pub places: Vec<Place>,
    pub stakes: Rect,
    pub pot: Rect,
    pub board: Rect,
    /// For the winning hand and the side pots.
    pub notes: Rect,
    pub caption: Rect,
}

/// One seat's areas.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub scale: f32,
    pub cards: Rect,
    pub button: Rect,
    /// The box with the name, position and stack.
    pub plate: Rect,
    pub badge: Rect,
}

/// How a number of players sit. The fewer they are, the larger all is drawn.
struct Plan {
    seat_scale: f32,
    board_scale: f32,
    /// The room that the seats leave above and below the board.
    notes_width: f32,
    /// The seats of the left half from the bottom up, as so far left of and below the middle.
    left: &'static [(f32, f32)],
}

impl Plan {
    fn new(shape: Shape, players: usize) -> Self {
        let (seat_scale, board_scale, notes_width, left): (_, _, _, &[_]) = match (shape, players) {
            (Shape::Square, ..=2) => (1.25, 1.3, 660.0, &[]),
            (Shape::Square, 3) => (1.25, 1.3, 660.0, &[(330.0, -290.0)]),
            (Shape::Square, 4) => (1.1, 0.92, 480.0, &[(388.0, 0.0)]),
            (Shape::Square, 5) => (1.15, 1.2, 440.0, &[(372.0, 215.0), (290.0, -300.0)]),
            (Shape::Square, 6) => (1.15, 1.2, 440.0, &[(372.0, 215.0), (372.0, -235.0)]),
            (Shape::Square, 7) => {
                (1.0, 1.0, 520.0, &[(360.0, 235.0), (400.0, -50.0), (195.0, -325.0)])
            }
            (Shape::Square, 8) => {
                (1.0, 1.0, 520.0, &[(330.0, 285.0), (400.0, 0.0), (330.0, -265.0)])
            }
            (Shape::Square, 9) => (
                1.0,
                1.0,
                520.0,
                &[(310.0, 327.0), (400.0, 100.0), (400.0, -135.0), (160.0, -350.0)],
            ),
            (Shape::Square, _) => (
                1.0,
                1.0,
                520.0,
                &[(310.0, 327.0), (400.0, 109.0), (400.0, -109.0), (310.0, -327.0)],
            ),
            (Shape::Landscape, players) => (
                1.2,
                1.3,
                1040.0,
                match players {
                    ..=2 => &[],
                    3 => &[(680.0, -210.0)],
                    4 => &[(770.0, 0.0)],
                    5 => &[(720.0, 150.0), (400.0, -325.0)],
                    6 => &[(690.0, 200.0), (690.0, -200.0)],
                    7 => &[(560.0, 300.0), (760.0, -70.0), (290.0, -335.0)],
                    8 => &[(500.0, 315.0), (770.0, 0.0), (500.0, -305.0)],
                    9 => &[(410.0, 330.0), (760.0, 125.0), (690.0, -215.0), (240.0, -335.0)],
                    _ => &[(400.0, 330.0), (750.0, 150.0), (750.0, -150.0), (400.0, -330.0)],
                },
            ),
        };
        Self { seat_scale, board_scale, notes_width, left }
    }
}

impl Layout {
    /// The seat `bottom` is nearest to the viewer, and the others follow it clockwise.
    pub fn new(shape: Shape, players: usize, bottom: usize) -> Self {
        let plan = Plan::new(shape, players);
        let axis = table(shape).center().0;
        let reach = 463.0 - SEAT.1 * plan.seat_scale / 2.0;
        let mut spots = vec![(0.0, reach)];
        spots.extend(plan.left.iter().map(|&(left, down)| (-left, down)));
        spots.extend(players.is_multiple_of(2).then_some((0.0, -reach)));
        spots.extend(plan.left.iter().rev());
        let place = |(right, down)| Place::new((axis + right, MIDDLE + down), plan.seat_scale);
        let mut places: Vec<Place> = spots.into_iter().map(place).collect();
        places.rotate_right(bottom % players.max(1));

        let (width, height) = (BOARD.0 * plan.board_scale, BOARD.1 * plan.board_scale);
        let board = Rect::around((axis, MIDDLE - 12.0), width, height).snapped();
        // Notes stop short of the nearest cards.
        let floor = (MIDDLE + reach - SEAT.1 * plan.seat_scale / 2.0 - 6.0).min(712.0);
        let notes = Rect::new(axis, board.bottom() + 10.0, 0.0, floor - board.bottom() - 10.0);
        Self {
            places,
            stakes: Rect::new(24.0, 16.0, 220.0, 36.0),
            pot: Rect::around((axis, board.y - 46.0), plan.notes_width.min(width), 64.0),
            board,
            notes: notes.with_width(plan.notes_width),
            caption: Rect::around((axis, 1002.0), axis * 2.0 - 64.0, 80.0),
        }
    }
}

impl Place {
    fn new(center: (f32, f32), scale: f32) -> Self {
        let whole = Rect::around(center, SEAT.0 * scale, SEAT.1 * scale);
        let part = |x: f32, y: f32, width: f32, height: f32| {
            Rect::new(x * scale, y * scale, width * scale, height * scale)
                .moved(whole.x, whole.y)
                .snapped()
        };
        Self {
            scale,
            cards: part(60.0, 0.0, 132.0, 80.0),
            button: part(202.0, 34.0, 44.0, 44.0),
            plate: part(0.0, 84.0, SEAT.0, 84.0),
            badge: part(0.0, 172.0, SEAT.0, 42.0),
        }
    }
}

/// The outside of the rail.
pub fn table(shape: Shape) -> Rect {
    let width = shape.size().0 as f32;
    let margin = if shape == Shape::Square { 44.0 } else { 130.0 };
    Rect::around((width / 2.0, MIDDLE + 16.0), width - 2.0 * margin, 730.0)
}

pub fn watermark(shape: Shape) -> Rect {
    Rect::new(32.0, 1044.0, shape.size().0 as f32 - 64.0, 26.0)
}
