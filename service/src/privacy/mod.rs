//! Deleting, exporting and merging a player.
//!
//! These three reach into every feature, so they are above all of them. [`REFERENCES`] lists each
//! column that refers to a player, and says what all three do with it.

mod deletion;
mod export;
mod merge;
mod references;

pub use self::deletion::{delete, sweep};
pub use self::export::{EXPORT_PATH, export};
pub(crate) use self::merge::merge;
pub use self::references::{REFERENCES, Reference};
