//! Careers, and the badges that they earn or are given.
//!
//! A career is worked out on each read from the complete tournaments that its player is in now, so
//! it reflects every correction, claim and merge. Only badges awarded by hand are stored.

mod award;
mod career;
mod history;

pub use self::award::{award, revoke};
pub(crate) use self::award::{move_awards, place_transferred};
pub use self::career::{Career, CareerScope, HeldBadge, Rival, careers};
pub(crate) use self::history::runs;
