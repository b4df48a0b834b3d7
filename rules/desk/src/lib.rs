//! A live poker tournament: entries, money, seats, the clock and undo.
//!
//! A [`Desk`] is a fold over an append-only log. [`Desk::decide`] turns a [`Command`] into an
//! [`Action`], which holds every outcome that was drawn, and [`Desk::apply`] folds it in. Players
//! are known by their [`EntrantId`], so nothing here knows about accounts, names or storage.
//!
//! ```
//! use chrono::DateTime;
//! use podium_desk::{Charge, Chips, Command, Config, Desk, EntrantId, Money};
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! let buy_in = Charge { cost: Money(200), rake: Money(20), chips: Chips(5_000) };
//! let mut desk = Desk::new(Config::new(buy_in))?;
//! let (now, mut rng) = (DateTime::UNIX_EPOCH, StdRng::seed_from_u64(1));
//!
//! let action = desk.decide(Command::BuyIn { entrant: EntrantId::NEW, seat: None }, now, &mut rng)?;
//! desk.apply(&action, now)?;
//!
//! assert_eq!(desk.pool().total, Money(180));
//! # Ok::<(), podium_desk::Error>(())
//! ```
//!
//! To add a step, give it a `Command` and an `Action`, resolve one into the other in
//! `desk::decide`, and fold it in `ledger::step`, or in `floor` if it moves people.

mod action;
mod amount;
mod clock;
mod command;
mod config;
mod deal;
mod desk;
mod error;
mod floor;
mod ledger;
mod payout;
mod points;
mod structure;

pub use action::{Action, ActionNumber, ChipCount, EntrantId, Knockout, Placement, Purchase};
pub use amount::{Chips, Money};
pub use clock::{Anchor, ClockChange, ClockReading};
pub use command::{Bust, Command, Target};
pub use config::{Charge, Config, Deadline, Offer, Window};
pub use deal::{Deal, DealMethod, DealShare, DealTerms};
pub use desk::{CashSheet, Desk, Receipt, Record, Refund, Standing, Standings};
pub use error::Error;
pub use floor::{Advice, Move, Seat, Table};
pub use ledger::{EntryStatus, Pool, Scalp, Status};
pub use points::PointsFormula;
pub use structure::{Level, Preset, Structure};

/// The largest single amount of money or chips: a cost, a guarantee, a stack or a blind.
pub const MAX_AMOUNT: i64 = 1_000_000_000_000;
/// The most money that a tournament takes, and the most chips that it sells. Every figure is
/// within a small multiple of it, and so below 2^53, which a JSON number holds exactly.
pub const MAX_TOTAL: i64 = 1_000_000_000_000_000;
/// The most players in a tournament, and so also the highest table number.
pub const MAX_PLAYERS: u32 = 20_000;
/// The most seats at a table.
pub const MAX_SEATS: u8 = 10;
/// The most levels in a structure, breaks included.
pub const MAX_LEVELS: usize = 200;
/// The most players in an ICM deal, whose cost doubles with each one.
pub const MAX_ICM_PLAYERS: usize = 12;
/// What payout shares sum to.
pub const WHOLE_POOL: u32 = 10_000;

type Time = chrono::DateTime<chrono::Utc>;
