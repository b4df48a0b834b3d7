//! The rules for what adds up across tournaments: a season's table, ratings, and seeding.
//!
//! The caller describes each tournament, of any kind, as a [`Record`]. Everything else is computed
//! from a list of records, oldest first, and refers to a record by its index in that list. The type
//! that identifies a player is the caller's own.
//!
//! - [`table`] adds up the points that a [`Scoring`] gives for each finish.
//! - [`Ratings`] rates the players from their matches.
//! - [`seeding::arrange`] lets seeds trade places, so that some teams don't meet at once.
//!
//! ```
//! use podium_season::{Entry, Record, Scoring, Terms, table};
//!
//! let entry = |player, place| Entry { place: Some(place), ..Entry::new(player) };
//! let entries = vec![entry("Ada", 1), entry("Bo", 2)];
//! let night = Record { entrants: 2, entries, ..Record::default() };
//! let scoring = Scoring::Formula("10 / place".into());
//! let rows = table(&[(&night, 1.0)], Terms::default(), [], scoring.scorer()?);
//!
//! assert_eq!((rows[1].player, rows[1].points.as_f64()), ("Bo", 5.0));
//! # Ok::<(), podium_season::BadFormula>(())
//! ```
//!
//! # Extending the crate
//!
//! To give formulas a new variable, add it to `VARIABLES` and `inputs` in `formula.rs`. If it needs
//! a new field in a record, raise [`VERSION`].

mod formula;
mod rating;
mod record;
mod scoring;
pub mod seeding;
mod table;

pub use formula::{BadFormula, MAX_FORMULA};
pub use rating::{Rating, Ratings, Step};
pub use record::{Entry, Meeting, Record, Tally};
pub use scoring::{Points, Scoring};
pub use table::{Finish, Row, Terms, table};

/// The version of [`Record`]. Raise it whenever the same tournament would give another record, so
/// that cached records are made again.
pub const VERSION: i32 = 1;
