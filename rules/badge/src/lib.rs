//! Adds up a player's career, and decides which badges it earns.
//!
//! A career is a list of [`Event`]s, one for each tournament, in the order in which they ended.
//! [`Totals`] adds them up. Most [`Badge`]s have a [`Rule`], which is a threshold for one
//! [`Figure`] of the totals, and [`earned`] finds the event at which each threshold was first
//! reached. The crate keeps no state, so the same results always give the same badges.
//!
//! # Extending the crate
//!
//! To add a badge, add a line to [`CATALOGUE`]. If it needs a new statistic, add a variant to
//! [`Figure`] and count it in [`Totals`]. Never change a badge's key, because the badges that
//! organisers award are stored by key.

mod career;
mod catalogue;

pub use career::{Event, Meeting, Outcome, Run, Totals, earned};
pub use catalogue::{Badge, CATALOGUE, Figure, Rule};
