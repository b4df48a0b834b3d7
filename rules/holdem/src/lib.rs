//! The rules for one hand of No-Limit Hold'em, following the Poker TDA, with hand histories,
//! replays and all-in equities. The crate does no I/O.
//!
//! A [`Hand`] is a [`Table`] and the [`Action`]s taken at it. Every action is checked as it is
//! added, so a hand is always legal. The pots, the winners, the [`Replay`] and the [`text`] formats
//! are all derived from the hand. Seats are numbered from 0, starting on the left of the button, so
//! the small blind is usually first and the button last.
//!
//! ```
//! let text = "Blinds 1/2. BTN raises to 6, SB folds, BB folds";
//! let hand = &podium_holdem::text::read(text)?.hands[0].hand;
//!
//! assert_eq!(hand.finishing_stacks(), Some(vec![199, 198, 203]));
//! # Ok::<(), podium_holdem::Error>(())
//! ```
//!
//! # Where things are
//!
//! - `setup` and `table` describe the players and the stakes before the first action.
//! - `hand` checks actions, `betting` moves the chips, and `pot` and `rank` decide the winners.
//! - `step` turns what a person enters, such as "folds to the button", into actions.
//! - `visibility` hides cards and names, and `replay` turns a hand into frames to draw.
//! - `equity` computes each hand's exact chance of winning an all-in.
//! - `text` reads and writes hand histories.
//!
//! # Extending the crate
//!
//! - To read another site's format, add a module under `text/site` that builds a `Record`, as
//!   `pokernow` does. `Record::play` seats the players, plays the hand and checks the stated
//!   results. Then detect the format in [`text::read`].
//! - To accept another word or phrase in typed hands, add it to `text/typed/words/phrases.rs`.
//! - Hands are stored as JSON, so never rename a serialised field or variant.
//!
//! The tests are in `tests/holdem`, and `fuzz/run` fuzzes the readers.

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
pub use error::{Error, ErrorKind};
pub use hand::{Board, Hand, Settlement, Turn};
pub use position::Position;
pub use pot::{Award, Pot};
pub use rank::{Category, Made};
pub use replay::{
    Badge, BadgeKind, Frame, FrameKind, Replay, ReplayPlayer, SeatFrame, SeatStatus, Spot,
};
pub use setup::{Player, Setup};
pub use step::{Intent, Step};
pub use table::{Seat, Table};
pub use unit::{Amount, Unit};
pub use visibility::{Reveal, Visibility};

/// The most players in a hand.
pub const MAX_PLAYERS: usize = 10;
/// The most actions in a hand, board cards included.
pub const MAX_ACTIONS: usize = 300;
/// The most times that a board can be run.
pub const MAX_BOARDS: usize = 3;
/// The most hands in one text.
pub const MAX_HANDS: usize = 1000;
/// The largest stack, blind or ante. Ten such amounts sum to less than 2^53, which a JSON number
/// holds exactly.
pub const MAX_AMOUNT: Amount = 100_000_000_000_000;
/// The most decimal places in an amount.
pub const MAX_DECIMALS: u8 = 4;
/// The longest name, in characters.
pub const MAX_NAME: usize = 100;
/// The size in big blinds that is assumed for a stack that isn't given.
pub const USUAL_STACK: Amount = 100;

/// What the boards of a hand are called.
const ORDINALS: [&str; MAX_BOARDS] = ["First", "Second", "Third"];

type Result<T, E = Error> = std::result::Result<T, E>;
