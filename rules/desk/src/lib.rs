//! The rules for running a live poker tournament: entries, money, seats, the clock and undo.
//!
//! A [`Desk`] is the state of one tournament, derived from its [`Config`] and an append-only log of
//! actions. A change takes two calls. [`Desk::decide`] checks a [`Command`] from staff and turns it
//! into an [`Action`], which records anything that was drawn at random, such as a seat.
//! [`Desk::apply`] then adds the action to the log and updates the state. The caller stores the
//! actions, and [`Desk::restore`] rebuilds a desk from them.
//!
//! The crate does no I/O and knows nothing of accounts or names. A player is an [`EntrantId`], and
//! the caller passes in the time and the random generator.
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
//! let command = Command::BuyIn { entrant: EntrantId::NEW, seat: None };
//! let action = desk.decide(command, now, &mut rng)?;
//! desk.apply(&action, now)?;
//!
//! assert_eq!(desk.pool().total, Money(180));
//! # Ok::<(), podium_desk::Error>(())
//! ```
//!
//! # Where things are
//!
//! - `config`, `structure`, `payout` and `points` hold a tournament's terms. `term_changes` changes
//!   them, and `plan` proposes a blind structure.
//! - `desk` decides commands, keeps the log, undoes and amends actions, and answers queries.
//! - `ledger` tracks who is in, who is out and where the money is.
//! - `floor` tracks who sits where, draws seats and advises on balancing tables.
//! - `clock` works out the current level, and `deal` divides the remaining prizes.
//!
//! # Adding something that staff can do
//!
//! 1. Add a variant to [`Command`] and one to [`Action`]. Actions are stored as JSON, so never
//!    rename an existing variant or field.
//! 2. Turn the command into the action in `desk/decide.rs`.
//! 3. Apply the action in `ledger/apply.rs`, and in `floor/mod.rs` if it moves players. Put any
//!    check that must still hold after an undo in the ledger.
//! 4. If the action names players or can be undone, list it in [`Command::subjects`],
//!    `Action::entrants` or [`Action::is_undoable`]. If it corrects an earlier action, list it in
//!    [`Action::target`] and apply it in `desk/replay.rs`.
//! 5. Add a test under `tests/desk`, and add the command to `random_command` in `sequences.rs`.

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
mod plan;
mod points;
mod structure;
mod term_changes;

pub use action::{
    Action, ActionNumber, ChipCount, EntrantId, Knockout, Placement, Purchase, Relocation,
};
pub use amount::{Chips, Money};
pub use clock::{Anchor, ClockChange, ClockReading};
pub use command::{Bust, Command, Target};
pub use config::{Charge, Config, Deadline, Offer, Price, Window};
pub use deal::{Deal, DealMethod, DealShare, DealTerms};
pub use desk::{Balance, CashSheet, Desk, Receipt, Record, Standing, Standings};
pub use error::Error;
pub use floor::{Advice, Move, Seat, Table};
pub use ledger::{CollectedBounty, EntryStatus, Pool, Status};
pub use plan::Plan;
pub use points::PointsFormula;
pub use structure::{Level, Preset, Structure};
pub use term_changes::{OfferChanges, TermChanges};

/// The largest single amount of money or chips: a cost, a guarantee, a stack or a blind.
pub const MAX_AMOUNT: i64 = 1_000_000_000_000;
/// The most money that a tournament takes, and the most chips that it sells. Every figure is at
/// most a small multiple of this limit, and so below 2^53, which a JSON number holds exactly.
pub const MAX_TOTAL: i64 = 1_000_000_000_000_000;
/// The most players in a tournament, and so also the highest table number.
pub const MAX_PLAYERS: u32 = 20_000;
/// The most seats at a table.
pub const MAX_SEATS: u8 = 10;
/// The most levels in a structure, breaks included.
pub const MAX_LEVELS: usize = 200;
/// The most players in an ICM deal. The work of computing one doubles with each player.
pub const MAX_ICM_PLAYERS: usize = 12;
/// How far a count may be from the chips in play for staff to accept it, as a percentage of them.
pub const MAX_MISCOUNT_PERCENT: i64 = 5;
/// The most actions that can be undone together with the one that depends on them.
pub const MAX_BLOCKERS: usize = 20;
/// What payout shares sum to.
pub const WHOLE_POOL: u32 = 10_000;

type Time = chrono::DateTime<chrono::Utc>;
