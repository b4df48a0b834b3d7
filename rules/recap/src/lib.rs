//! Makes the recap of a finished tournament, such as its podium, its biggest upset and each
//! player's record.
//!
//! The caller describes the teams and their matches in a [`Summary`], which finds the [`Fact`]s for
//! the whole tournament and for each player. Facts hold numbers and references but no names, so
//! cached facts stay valid when a team is renamed. When a recap is read, [`Fact::block`] turns each
//! fact into a [`Block`] of text with the current [`Names`].
//!
//! A forfeit counts towards a team's record and its winning streak, but not towards any fact about
//! scores. A score here means the points in a match's games, and not the number of games won.
//!
//! When several candidates tie, a fact that names a match takes the earliest match, and any other
//! fact takes the better seed.
//!
//! The blocks about predictions and reactions are made in `crowd.rs`, those of a poker tournament in
//! [`poker`], and those of a season in [`season`]. None of them goes through a fact.
//!
//! # Extending the crate
//!
//! To add a block, add a variant to [`Fact`], compute it in `overall.rs` or `player.rs`, write its
//! text in `wording.rs`, and raise [`VERSION`].

mod crowd;
mod fact;
mod overall;
mod player;
pub mod poker;
pub mod season;
mod summary;
mod wording;

pub use fact::{Fact, Record};
pub use overall::Mvp;
pub use summary::{Forfeited, MatchRef, Played, PlayerRef, Summary, Team, TeamRef};
pub use wording::{Block, Names, ordinal};

/// The version of the rules that find facts. Raise it whenever the same matches would give
/// different facts, so that cached facts are computed again.
pub const VERSION: i32 = 3;
