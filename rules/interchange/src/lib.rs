//! Converts tournaments to and from other programs' formats. [`challonge`] reads a finished
//! tournament from Challonge's JSON, and [`viewer`] writes the JSON that the brackets-viewer
//! library draws.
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
//! To read another program's export, add a module like [`challonge`] that turns its matches into
//! [`RecordedMatch`](podium_bracket::RecordedMatch) values.
//! [`from_recorded`](podium_bracket::StoredStage::from_recorded) works out the layout from
//! those.

pub mod challonge;
pub mod viewer;
