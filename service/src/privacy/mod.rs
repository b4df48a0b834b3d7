//! Deleting, exporting and merging a player.

pub mod deletion;
pub mod export;
pub(crate) mod merge;
