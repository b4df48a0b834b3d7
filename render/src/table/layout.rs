//! Where everything goes. Each part has an area of its own, which nothing else enters at rest.

use podium_holdem::MAX_PLAYERS;

use crate::Shape;
use crate::paint::Rect;

/// The width of the wooden rail.
pub const RAIL: f32 = 22.0;

/// How far down the picture the seats are centred. The caption is below them.
const MIDDLE: f32 = 494.0;
/// How far above and below that they may go.
const REACH: f32 = 463.0;
/// A seat with its cards and badge, at scale 1.
const SEAT: (f32, f32) = (252.0, 208.0);
/// The five cards of the board, at scale 1.
const BOARD: (f32, f32) = (512.0, 134.0);

/// The seats of the left half from the bottom up, as so far left of and below the middle.
type Half = &'static [(i16, i16)];

/// For two players, three and so on. One more sits at the bottom, and any odd one at the top.
const SQUARE: [Half; MAX_PLAYERS - 1] = [
    &[],
    &[(330, -308)],
    &[(388, 0)],
    &[(372, 215), (300, -295)],
    &[(372, 215), (372, -240)],
    &[(390, 205), (400, -50), (195, -325)],
    &[(330, 297), (400, 0), (330, -265)],
    &[(310, 327), (400, 100), (400, -135), (160, -350)],
    &[(310, 327), (400, 109), (400, -109), (310, -327)],
];
const LANDSCAPE: [Half; MAX_PLAYERS - 1] = [
    &[],
    &[(680, -230)],
    &[(770, 0)],
    &[(720, 150), (400, -335)],
    &[(690, 220), (690, -220)],
    &[(660, 260), (770, -90), (290, -338)],
    &[(500, 338), (770, 0), (500, -338)],
    &[(410, 338), (760, 145), (720, -200), (240, -338)],
    &[(400, 338), (750, 150), (750, -150), (400, -338)],
];

#[derive(Debug)]
pub struct Layout {
    /// By seat.
    pub places: Vec<Place>,
    pub stakes: Rect,
    pub pot: Rect,
    pub board: Rect,
    pub side_pots: Rect,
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
    pots_width: f32,
    left: Half,
}

impl Plan {
    fn new(shape: Shape, players: usize) -> Self {
        let (seat_scale, board_scale, pots_width) = match (shape, players) {
            (Shape::Landscape, _) => (1.2, 1.3, 1000.0),
            (Shape::Square, ..=3) => (1.24, 1.3, 660.0),
            (Shape::Square, 4) => (1.08, 0.94, 480.0),
            (Shape::Square, 5 | 6) => (1.15, 1.15, 440.0),
            (Shape::Square, _) => (1.0, 1.0, 520.0),
        };
        let halves = if shape == Shape::Square { &SQUARE } else { &LANDSCAPE };
        let left = halves[players.clamp(2, MAX_PLAYERS) - 2];
        Self { seat_scale, board_scale, pots_width, left }
    }
}

impl Layout {
    /// The seat `bottom` is nearest to the viewer, and the others follow it clockwise.
    pub fn new(shape: Shape, players: usize, bottom: usize) -> Self {
        let plan = Plan::new(shape, players);
        let axis = table(shape).center().0;
        let reach = REACH - SEAT.1 * plan.seat_scale / 2.0;
        let half = plan.left.iter().map(|&(out, down)| (f32::from(out), f32::from(down)));
        let mut spots = vec![(0.0, reach)];
        spots.extend(half.clone().map(|(out, down)| (-out, down)));
        spots.extend(players.is_multiple_of(2).then_some((0.0, -reach)));
        spots.extend(half.rev());
        let place = |(right, down)| Place::new((axis + right, MIDDLE + down), plan.seat_scale);
        let mut places: Vec<Place> = spots.into_iter().map(place).collect();
        places.rotate_right(bottom);

        let (width, height) = (BOARD.0 * plan.board_scale, BOARD.1 * plan.board_scale);
        // Only three or more can have side pots, which need room below the board.
        let level = if players > 2 { MIDDLE - 12.0 } else { MIDDLE + 24.0 };
        let board = Rect::around((axis, level), width, height).snapped();
        // Side pots stop short of the nearest cards.
        let floor = (MIDDLE + REACH - SEAT.1 * plan.seat_scale - 8.0).min(712.0);
        let below =
            Rect { y: board.bottom() + 10.0, height: floor - board.bottom() - 10.0, ..board };
        Self {
            places,
            stakes: Rect::new(24.0, 16.0, 220.0, 36.0),
            pot: Rect::around((axis, board.y - 46.0), plan.pots_width.min(480.0), 64.0),
            board,
            side_pots: below.with_width(plan.pots_width),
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
            cards: part(61.0, 0.0, 130.0, 78.0),
            button: part(202.0, 31.0, 44.0, 44.0),
            plate: part(0.0, 81.0, SEAT.0, 84.0),
            badge: part(0.0, 167.0, SEAT.0, 41.0),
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
