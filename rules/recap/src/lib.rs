//! What there is to say about a finished tournament.
//!
//! A [`Summary`] of the teams and the matches that were really played gives [`Fact`]s, overall
//! and for each player. Facts hold figures and references but no names, so they can be cached
//! across a rename; [`Fact::block`] words one when it is read.
//!
//! A forfeit counts in a team's record and its streak, and in nothing that has to do with scores.
//! Scores are the points of a match's games, and not the number of games won.
//!
//! Ties that a rule leaves go to the earliest match where a fact names a match, and otherwise to
//! the better seed.
//!
//! The blocks that come from the audience are worded in `crowd`, and a poker tournament's in [`poker`].
//!
//! To add a block, add its [`Fact`], find it in `overall` or `player`, word it in `wording`, and
//! raise [`VERSION`].

mod crowd;
mod fact;
mod overall;
mod player;
pub mod poker;
mod summary;
mod wording;

pub use fact::{Fact, Record};
pub use overall::Mvp;
pub use summary::{Forfeited, MatchRef, Played, PlayerRef, Summary, Team, TeamRef};
pub use wording::{Block, Names, ordinal};

/// Rises whenever the same matches would give other facts, so that cached facts are made again.
pub const VERSION: i32 = 3;
