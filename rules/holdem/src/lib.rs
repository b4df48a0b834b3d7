//! No-Limit Hold'em by the Poker TDA rules: one hand, from its set-up to its replay.
//!
//! A [`Hand`] is a [`Table`] and the [`Action`]s taken at it, and is always legal. Pots, winners,
//! the [`Replay`] and the [`text`] formats are all derived from it. Seats count from 0, from the
//! left of the button, so the small blind is first and the button last.
//!
//! ```
//! let text = "Blinds 1/2. BTN raises to 6, SB folds, BB folds";
//! let hand = &podium_holdem::text::read(text)?[0].hand;
//!
//! assert_eq!(hand.finishing_stacks(), Some(vec![199, 198, 203]));
//! # Ok::<(), podium_holdem::Error>(())
//! ```
//!
//! To read another format, turn it into a `text::draft::Draft`, which does the rest.

mod action;
mod betting;
mod card;
mod equity;
mod error;
mod hand;
mod position;
mod pot;
mod rank;
mod replay;
mod setup;
mod step;
mod table;
pub mod text;
mod unit;
mod visibility;

pub use action::{Action, Decision, Next, Play, Sizes, Street};
pub use card::{Card, Cards, Hole, Suit, parse_cards, parse_hole};
pub use equity::{Equity, Matchup};
pub use error::{Error, Fault};
pub use hand::{Hand, Turn};
pub use position::Position;
pub use pot::{Award, Pot};
pub use rank::{Category, Made};
pub use replay::{Badge, BadgeKind, Frame, FrameKind, Replay, SeatFrame, SeatStatus, Sitter, Spot};
pub use setup::{Player, Setup};
pub use step::{Intent, Step};
pub use table::{Seat, Table};
pub use unit::{Amount, Unit};
pub use visibility::{Reveal, Visibility};

/// The most players in a hand.
pub const MAX_PLAYERS: usize = 10;
/// The most actions in a hand, board cards included.
pub const MAX_ACTIONS: usize = 300;
/// The most hands in one text.
pub const MAX_HANDS: usize = 1000;
/// The largest stack, blind or ante. Ten of them stay below 2^53, which a JSON number holds exactly.
pub const MAX_AMOUNT: Amount = 100_000_000_000_000;
/// The most decimal places in an amount.
pub const MAX_DECIMALS: u8 = 4;
/// The longest name, in characters.
pub const MAX_NAME: usize = 100;
/// A stack that isn't given, in big blinds.
pub const USUAL_STACK: Amount = 100;

type Result<T, E = Error> = std::result::Result<T, E>;
