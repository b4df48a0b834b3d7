//! Live Mancala.
//!
//! Games go on while the database is down, so they don't take the path of other writes. They are
//! held in memory, in the `Hall`, and one task, the [`Host`], is their only writer. It applies the
//! commands that have arrived to a `Draft`, commits them to the journal together, and only then
//! shows them and answers. The commit that ends a game enqueues its [`save`], which moves it to the
//! database. Until then it is read from the hall, so it is never missing.

mod archive;
mod attendance;
mod computer;
mod deadline;
mod draft;
mod featured;
mod hall;
mod history;
mod host;
mod journal;
mod model;
mod play;
mod start;
mod watch;

pub use podium_entity::game::EndReason;

pub use self::archive::{find, find_many, save, waiting_to_be_saved};
pub(crate) use self::archive::{stored_variant, variant_of};
pub(crate) use self::computer::computer_player;
pub use self::computer::strength_of;
pub use self::deadline::{Timeouts, check_deadline};
pub use self::featured::{FEATURED, Featured, featured, load_popular, watch_featured};
pub use self::history::{Cursor, history};
pub(crate) use self::host::State;
pub use self::host::{Host, is_journal_working, suspend_deadlines};
pub use self::model::{Crowd, Ending, Game, Move, Outcome, Rules, Status};
pub use self::play::{cancel, leave, make_move, ongoing, waiting};
pub use self::start::{
    challenge_computer, create, exhibition, join, quick_match, rematch, rematch_of,
};
pub(crate) use self::start::{is_held, live_game_of, start_arranged};
pub use self::watch::{Kind, watch};
