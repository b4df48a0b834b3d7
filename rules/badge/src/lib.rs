//! A player's career, and the badges that it earns.
//!
//! A career is a list of [`Event`]s in the order in which they ended. [`Totals`] add them up, and a
//! [`Badge`] belongs to the first after which its figure has reached its threshold. Nothing else
//! is kept, so the same results always give the same badges.
//!
//! To add a badge, add a line to [`CATALOGUE`]. Awards are stored by key, so a key never changes.

mod career;
mod catalogue;

pub use career::{Event, Meeting, Outcome, Run, Totals, earned};
pub use catalogue::{Badge, CATALOGUE, Figure, Rule};
