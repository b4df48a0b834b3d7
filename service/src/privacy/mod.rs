//! Deleting, exporting and merging a player.
//!
//! These three operations touch every feature, so this module is above all features. [`REFERENCES`]
//! lists each column that refers to a player, and says what each operation does with it.

mod deletion;
mod export;
mod leftovers;
mod merge;
mod references;

pub use self::deletion::{delete, sweep};
pub use self::export::{EXPORT_PATH, export};
pub(crate) use self::leftovers::target_deleted;
pub(crate) use self::merge::merge;
pub use self::references::{REFERENCES, Reference};
