//! Tournaments in other programs' formats: [`challonge`] reads one, and [`viewer`] writes one.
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
//! To read another program's export, turn its matches into `Recorded` ones, as `challonge` does.
//! The bracket rules trace the drawing from those.

pub mod challonge;
pub mod viewer;
