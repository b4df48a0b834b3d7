//! The rules for tournaments of single elimination, double elimination, round robin and Swiss, in
//! one stage or several. The crate also scores predictions of a bracket.
//!
//! - A [`Plan`] holds the settings of one stage.
//! - A [`Layout`] lists a stage's matches, and says where each winner and loser goes.
//! - A [`Bracket`] is a stage that has started, whatever its format.
//! - A [`Competition`] holds all the stages. Every change goes through it, and it either reports
//!   the [`Changes`] or refuses with an [`Error`].
//!
//! Teams are identified by their [`Seed`] and matches by their [`MatchKey`], so the crate knows
//! nothing about database ids, names or storage.
//!
//! ```
//! use chrono::DateTime;
//! use podium_bracket::{Action, Competition, Downstream, Format, Score, Seed};
//!
//! let (plan, now) = (Format::Single { third_place: false }.into(), DateTime::UNIX_EPOCH);
//! let mut cup = Competition::start(vec![plan], 2, now)?;
//! let upset = Action::Report(Score { home: 1, away: 3, overtimes: 0 }.into());
//! let only = cup.next_match(Seed(1)).expect("two teams have a final");
//! cup.play(only, upset, Downstream::Protect, now)?;
//!
//! assert_eq!(cup.champion(), Some(Seed(2)));
//! # Ok::<(), podium_bracket::Error>(())
//! ```
//!
//! # Extending the crate
//!
//! - To add a format, add a variant to [`Format`], write a module in `layout` that returns its
//!   [`StoredFixture`]s, and call that from `Bracket::draw`. Advancing teams and correcting results work
//!   from the lines alone. [`Format::is_elimination`] chooses how the teams are ranked.
//! - To add a tie-breaker, add a variant to [`TieBreaker`] and compute its value in
//!   `bracket/table.rs`.
//! - To add an action on a match, add a variant to [`Action`] and handle it in `bracket/change.rs`.
//!
//! Types that derive `Serialize` are stored in the database, so their serialised form must not
//! change.

mod amendments;
mod bracket;
mod competition;
mod error;
mod layout;
mod plan;
mod play;
mod prediction;
mod series;
mod standing;

pub use amendments::{Adjustment, Amendments};
pub use bracket::{Bracket, RecordedMatch, StoredStage};
pub use competition::{Changes, Competition, Downstream, MatchKey};
pub use error::Error;
pub use layout::{
    Address, Fixture, Layout, MatchIndex, Next, Section, Seed, Side, Source, StoredFixture,
    group_name,
};
pub use plan::{BestOf, Format, Plan, Points, RoundLength, Scoring, Swiss, TieBreaker};
pub use play::{Action, Forfeit, Match, Outcome, Play, Score, Slot, Status, Tally};
pub use prediction::{AnswerKey, BadPick, Prediction, PredictionScore};
pub use standing::{Record, Standing, TieBreak};

/// The fewest teams that a stage, or one of its groups, takes.
pub const MIN_TEAMS: usize = 2;
/// The most teams that a stage takes.
pub const MAX_TEAMS: usize = 4096;
/// The most teams in one round-robin group.
pub const MAX_GROUP_SIZE: usize = 64;
/// The most teams that a Swiss stage takes.
pub const MAX_SWISS_TEAMS: usize = 512;
pub const MAX_SWISS_ROUNDS: u32 = 32;
/// The most matches that all of a competition's stages have together, byes included.
pub const MAX_MATCHES: usize = 16_384;
pub const MAX_STAGES: usize = 4;
/// The most adjustments of points in one stage.
pub const MAX_ADJUSTMENTS: usize = 1000;
pub const MAX_BEST_OF: u32 = 25;
