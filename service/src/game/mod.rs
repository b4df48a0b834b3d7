//! Live Mancala.
//!
//! Games go on while the database is down, so they don't take the path of other writes. They are
//! held in memory, in the `Hall`, and one task, the [`Host`], is their only writer. It applies the
//! commands that have arrived to a `Draft`, commits them to the journal together, and only then
//! shows them and answers. The commit that ends a game enqueues its [`save`], which moves it to the
//! database. Until then it is read from the hall, so it is never missing.
//!
//! In a cluster a game stays on the node that made it, its home. `dispatch` takes commands there, and
//! every other node has a copy from `mirror`.

mod archive;
mod attendance;
mod command;
mod computer;
mod deadline;
mod dispatch;
mod draft;
mod featured;
mod hall;
mod history;
mod host;
mod journal;
mod listing;
mod mirror;
mod model;
mod play;
mod retire;
mod start;
mod visitors;
mod watch;

pub use podium_entity::game::EndReason;

pub use self::archive::{find, find_many, save, waiting_to_be_saved};
pub(crate) use self::archive::{stored_variant, variant_of};
pub(crate) use self::command::Command;
pub(crate) use self::computer::computer_player;
pub use self::computer::strength_of;
pub use self::deadline::{Timeouts, check_deadline};
pub(crate) use self::dispatch::{Reply, obey};
pub use self::featured::{FEATURED, Featured, featured, watch_featured};
pub use self::history::{Cursor, history};
pub(crate) use self::host::State;
pub use self::host::{Host, is_host_answering, is_journal_working, suspend_deadlines};
pub(crate) use self::listing::doubt_listings;
pub use self::listing::{Listing, find_for, review_featured};
pub(crate) use self::mirror::{News, hear, note_whereabouts, share_all};
pub use self::model::{Crowd, Ending, Game, Move, Outcome, Rules, Status};
pub(crate) use self::play::unseat_deleted;
pub use self::play::{cancel, leave, make_move, ongoing, waiting};
pub use self::retire::hosted;
pub(crate) use self::retire::{
    cancel_waiting, describe, give_up_own, has_copies, learn_of, write_off,
};
pub use self::start::{
    challenge_computer, create, exhibition, join, quick_match, rematch, rematch_of,
};
pub(crate) use self::start::{is_held, live_game_of, start_arranged};
pub use self::watch::{Kind, watch};
