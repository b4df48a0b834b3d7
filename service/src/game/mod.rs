//! Live Mancala.
//!
//! Games must be able to go on while the database is down, so they are not stored like other data.
//! A game is kept in the journal, which is the database of live games, until it ends. A job then
//! [`save`]s the game to the main database, and only after that deletes it from the journal. A read
//! that asks the journal first and the database second therefore never misses a game.
//!
//! Each process has one [`GameWriter`], which decides the requests that have arrived in one `Batch`
//! and commits them together. It uses optimistic locking: a game is written only if its version is
//! still the one that was read, and if no other game has one of its `Slot`s. If another node got
//! there first, the writer reads the game again and decides again.
//!
//! To find out why a move was refused, read `Batch::make_move` in `play.rs`.

mod archive;
mod batch;
mod cache;
mod computer;
mod deadline;
mod featured;
mod history;
mod journal;
mod listing;
mod model;
mod play;
mod presence;
mod request;
mod signal;
mod start;
mod transfer;
mod uptime;
mod watch;
mod writer;

pub use podium_entity::game::EndReason;

pub(crate) use self::archive::{GameEnded, in_journal, stored_variant, variant_of};
pub use self::archive::{SaveGame, find_many, save};
pub(crate) use self::computer::computer_player;
pub use self::computer::{ComputerTurn, strength_of, take_turn};
pub use self::deadline::{Countdowns, GameDeadline, Timeouts, check_deadline};
pub use self::featured::{FEATURED, Featured, featured, watch_featured};
pub use self::history::{Cursor, history};
pub use self::journal::{count_open, count_unsaved};
pub(crate) use self::listing::Hooks;
pub use self::listing::{Listing, find_for};
pub use self::model::{Ending, Game, Move, Outcome, Rules, SpectatorCounts, Status};
pub(crate) use self::play::unseat;
pub use self::play::{cancel, game_of, leave, make_move};
pub use self::request::{count_cached, is_writer_answering};
pub(crate) use self::signal::{GameChanged, JournalUnreachable, VisibilityChanged};
pub(crate) use self::start::start_arranged;
pub use self::start::{
    challenge_computer, create, exhibition, join, quick_match, rematch, rematch_of,
};
pub use self::transfer::{link_to_tournaments, move_from, resume_all};
pub(crate) use self::uptime::is_any_node_without_redis;
pub use self::uptime::{countdowns, is_journal_working, suspend_deadlines};
pub use self::watch::{Kind, watch};
pub use self::writer::GameWriter;
use crate::App;
use crate::platform::event::Hub;

/// What this feature keeps in memory, apart from the writer's own cache of games.
pub(crate) struct State {
    writer_channel: request::WriterChannel,
    hub: Hub<Game>,
    featured: featured::State,
    saved_games: archive::SavedGameCache,
    visibility: listing::VisibilityCache,
    uptime: uptime::Uptime,
    timeouts: Timeouts,
    hooks: Hooks,
}

impl State {
    pub fn new(timeouts: Timeouts, hooks: Hooks) -> Self {
        Self {
            writer_channel: Default::default(),
            hub: Default::default(),
            featured: Default::default(),
            saved_games: Default::default(),
            visibility: Default::default(),
            uptime: Default::default(),
            timeouts,
            hooks,
        }
    }
}

impl App {
    fn games(&self) -> &State {
        self.states.get()
    }
}
