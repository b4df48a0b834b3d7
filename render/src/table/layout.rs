//! The position of everything on the table. Each part has its own area, and areas overlap only
//! during animations.

use podium_holdem::MAX_PLAYERS;

use crate::Shape;
use crate::paint::Rect;

/// The width of the wooden rail.
pub const RAIL: f32 = 22.0;

/// The y coordinate that the seats are centred on. The caption is below the seats.
const CENTER_Y: f32 = 494.0;
/// How far the seats may extend above and below `CENTER_Y`.
const MAX_OFFSET_Y: f32 = 463.0;
/// The size of a seat with its cards and badge, at scale 1.
const SEAT_SIZE: (f32, f32) = (252.0, 208.0);
/// The size of the board's five cards, at scale 1.
const BOARD_SIZE: (f32, f32) = (512.0, 134.0);

/// The seats on the left half of the table, from the bottom up. Each pair is a seat's distance to
/// the left of the centre and its distance below the centre.
type LeftSeats = &'static [(i16, i16)];

/// The left-hand seats for two players, three players and so on. The right-hand seats mirror them.
/// One more seat is at the bottom, and with an even number of players another is at the top.
const SQUARE: [LeftSeats; MAX_PLAYERS - 1] = [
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
const LANDSCAPE: [LeftSeats; MAX_PLAYERS - 1] = [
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
    /// The areas of each seat, indexed by seat.
    pub seats: Vec<SeatLayout>,
    pub stakes: Rect,
    pub pot: Rect,
    pub board: Rect,
    pub side_pots: Rect,
    pub caption: Rect,
}

/// One seat's areas.
#[derive(Clone, Copy, Debug)]
pub struct SeatLayout {
    pub scale: f32,
    pub cards: Rect,
    pub button: Rect,
    /// The box with the name, position and stack.
    pub plate: Rect,
    pub badge: Rect,
}

/// The arrangement for one number of players. With fewer players, everything is drawn larger.
struct Arrangement {
    seat_scale: f32,
    board_scale: f32,
    /// The width that the seats leave free above and below the board.
    pots_width: f32,
    left: LeftSeats,
}

impl Arrangement {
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
    /// Lays out a table. The seat with index `bottom` is at the bottom of the picture, and the
    /// others follow it clockwise.
    pub fn new(shape: Shape, players: usize, bottom: usize) -> Self {
        let arrangement = Arrangement::new(shape, players);
        let axis = table(shape).center().0;
        let reach = MAX_OFFSET_Y - SEAT_SIZE.1 * arrangement.seat_scale / 2.0;
        let half = arrangement.left.iter().map(|&(out, down)| (f32::from(out), f32::from(down)));
        let mut spots = vec![(0.0, reach)];
        spots.extend(half.clone().map(|(out, down)| (-out, down)));
        spots.extend(players.is_multiple_of(2).then_some((0.0, -reach)));
        spots.extend(half.rev());
        let seat_layout = |(right, down)| {
            SeatLayout::new((axis + right, CENTER_Y + down), arrangement.seat_scale)
        };
        let mut seats: Vec<SeatLayout> = spots.into_iter().map(seat_layout).collect();
        seats.rotate_right(bottom);

        let width = BOARD_SIZE.0 * arrangement.board_scale;
        let height = BOARD_SIZE.1 * arrangement.board_scale;
        // Side pots need room below the board, and only occur with three or more players.
        let level = if players > 2 { CENTER_Y - 12.0 } else { CENTER_Y + 24.0 };
        let board = Rect::around((axis, level), width, height).snapped();
        // The area for side pots ends above the bottom seat's cards.
        let floor =
            (CENTER_Y + MAX_OFFSET_Y - SEAT_SIZE.1 * arrangement.seat_scale - 8.0).min(712.0);
        let below =
            Rect { y: board.bottom() + 10.0, height: floor - board.bottom() - 10.0, ..board };
        Self {
            seats,
            stakes: Rect::new(24.0, 16.0, 220.0, 36.0),
            pot: Rect::around((axis, board.y - 46.0), arrangement.pots_width.min(480.0), 64.0),
            board,
            side_pots: below.with_width(arrangement.pots_width),
            caption: Rect::around((axis, 1002.0), axis * 2.0 - 64.0, 80.0),
        }
    }
}

impl SeatLayout {
    fn new(center: (f32, f32), scale: f32) -> Self {
        let whole = Rect::around(center, SEAT_SIZE.0 * scale, SEAT_SIZE.1 * scale);
        let part = |x: f32, y: f32, width: f32, height: f32| {
            Rect::new(x * scale, y * scale, width * scale, height * scale)
                .moved(whole.x, whole.y)
                .snapped()
        };
        Self {
            scale,
            cards: part(61.0, 0.0, 130.0, 78.0),
            button: part(202.0, 31.0, 44.0, 44.0),
            plate: part(0.0, 81.0, SEAT_SIZE.0, 84.0),
            badge: part(0.0, 167.0, SEAT_SIZE.0, 41.0),
        }
    }
}

/// The table's rectangle, including the rail.
pub fn table(shape: Shape) -> Rect {
    let width = shape.size().0 as f32;
    let margin = if shape == Shape::Square { 44.0 } else { 130.0 };
    Rect::around((width / 2.0, CENTER_Y + 16.0), width - 2.0 * margin, 730.0)
}

pub fn watermark(shape: Shape) -> Rect {
    Rect::new(32.0, 1044.0, shape.size().0 as f32 - 64.0, 26.0)
}
