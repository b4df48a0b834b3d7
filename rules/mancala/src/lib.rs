//! The rules of two Mancala games, Kalah and Mangala, and a computer player for both.
//!
//! Each side has six pits, which start with four stones each. The board is an array of 14 cells:
//! south's pits 0 to 5 and south's store, followed by north's pits and north's store. Stones are
//! sown towards higher cells, and the board always holds all 48.
//!
//! A [`Position`] is a small immutable value. [`Position::play`] returns the next position, or the
//! reason why the move is illegal, and [`Position::best_move`] chooses the computer's move.
//!
//! ```
//! use podium_mancala::{Position, Side, Variant};
//!
//! let played = Position::start(Variant::Kalah).play(2)?;
//! assert!(played.extra_turn);
//! assert_eq!(played.after.turn(), Some(Side::South));
//! assert_eq!(played.after.board()[..7], [4, 4, 0, 5, 5, 5, 1]);
//! # Ok::<(), podium_mancala::IllegalMove>(())
//! ```
//!
//! # Extending the crate
//!
//! To add a variant, add it to [`Variant`] and give it its rules for sowing, capturing and the
//! final sweep in `sowing.rs`. The computer player uses those rules, so it needs no change.

mod position;
mod search;
mod sowing;

pub use position::{CELLS, IllegalMove, PITS, Position, Side, Variant};
pub use search::Strength;
pub use sowing::{MAX_STEPS, Played, Step};
