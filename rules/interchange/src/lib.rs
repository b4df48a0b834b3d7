//! Converts tournaments to and from other programs' formats. [`read_all`] reads finished events
//! from any mix of Challonge's and start.gg's JSON, and [`challonge`] reads a single tournament.
//! [`viewer`] writes the JSON that the brackets-viewer library draws.
//!
//! ```
//! use chrono::DateTime;
//! use podium_interchange::{challonge, viewer};
//!
//! let export = br#"{ "tournament": {
//!     "tournament_type": "single elimination",
//!     "participants": [{ "id": 7, "name": "Owls" }, { "id": 8, "name": "Foxes" }],
//!     "matches": [{ "round": 1, "player1_id": 7, "player2_id": 8, "winner_id": 8 }]
//! } }"#;
//! let cup = challonge::read(&[export], DateTime::UNIX_EPOCH)?;
//! let drawing = viewer::write(Some(&cup.competition), &["Cup"], &["Owls", "Foxes"]);
//!
//! assert_eq!(drawing["matches"][0]["opponent2"]["result"], "win");
//! # Ok::<(), challonge::Error>(())
//! ```
//!
//! # Extending the crate
//!
//! To read another site's files, add a module like `startgg` that converts them to an `Export`, and
//! have `batch` recognise them. `import` checks an `Export` and works out its stages.

mod batch;
pub mod challonge;
mod import;
mod json;
mod startgg;
pub mod viewer;

pub use self::batch::{Found, read_all};
pub use self::import::{Error, Imported};
