//! Single and double elimination, laid out as start.gg and Challonge do.
//!
//! A [`Layout`] is the empty drawing, which depends on the format and the number of teams alone.
//! A [`Bracket`] is a layout with what has been played on it. Teams are known by their [`Seed`]
//! and matches by their [`MatchIndex`], so nothing here knows about ids, names or storage.
//!
//! ```
//! use chrono::DateTime;
//! use podium_bracket::{Bracket, Downstream, Format, Layout, MatchIndex, Score, Seed};
//!
//! let mut bracket = Bracket::new(Layout::new(Format::Single { third_place: false }, 2)?);
//! let upset = Score { home: 1, away: 3, overtimes: 0 };
//! bracket.report(MatchIndex(0), upset, Downstream::Protect, DateTime::UNIX_EPOCH)?;
//!
//! assert!(bracket.is_complete());
//! assert_eq!(bracket.standings()[0].team, Seed(2));
//! # Ok::<(), podium_bracket::Error>(())
//! ```
//!
//! To add an elimination format, give it a function in `layout::build`. Advancing, correcting and
//! ranking follow the links that it draws.

mod bracket;
mod error;
mod layout;
mod play;
mod standings;

pub use bracket::{Bracket, Changes, Downstream};
pub use error::Error;
pub use layout::{Address, Fixture, Format, Layout, MatchIndex, Next, Section, Seed, Side, Source};
pub use play::{Match, Play, Score, Slot, Status};
pub use standings::Standing;

/// The fewest teams that a bracket takes.
pub const MIN_TEAMS: usize = 2;
/// The most teams that a bracket takes.
pub const MAX_TEAMS: usize = 4096;
/// The most matches that a bracket has, byes included.
pub const MAX_MATCHES: usize = 2 * MAX_TEAMS - 1;
