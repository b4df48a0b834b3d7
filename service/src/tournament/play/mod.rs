//! Playing a tournament: its stages, the results of its matches, and matches that are played as
//! live games.

pub(crate) mod amend;
pub(crate) mod change;
pub(crate) mod consequence;
pub(crate) mod draw;
pub(crate) mod lobby;
pub(crate) mod proposal;
pub(crate) mod results;
pub(crate) mod revision;
pub(crate) mod stages;
