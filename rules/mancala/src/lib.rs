//! Kalah and Mangala, with six pits a side and four stones in each.
//!
//! A [`Position`] is a small value, and playing a pit gives the next one. The board has 14 cells:
//! south's pits 0 to 5, its store, and then the same for north. Stones are sown upward, and the
//! board always holds all 48.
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
//! To add a variant, give it its arms in `sowing`. The search needs nothing more.

mod position;
mod search;
mod sowing;

pub use position::{CELLS, IllegalMove, PITS, Position, Side, Variant};
pub use search::Strength;
pub use sowing::{MAX_STEPS, Played, Step};
