//! Poker tournaments, as the desk runs them.
//!
//! A [`PokerTournament`] is one aggregate. It consists of a header row, the state that results from
//! replaying its log of actions, and the players, whom the log refers to by number. Every action
//! goes through `act::record`, which appends one row to the log. Rankings, prizes and the clock are
//! calculated from the log on each read. All decisions about who may see what are in `access`.

mod access;
mod act;
mod cache;
mod edit;
mod entrants;
mod event;
mod export;
mod list;
mod load;
mod model;
mod prune;
mod refusal;
mod settings;
pub mod template;

use std::time::Duration;

pub use podium_entity::desk::Model as Header;
use podium_entity::tournament::{Status, Visibility};

pub use self::access::{find, find_lazily};
pub use self::act::act;
pub(crate) use self::cache::{player_changed, staff_changed};
pub(crate) use self::edit::PokerTournamentChanged;
pub use self::edit::{PokerClock, announce_clock_change};
pub(crate) use self::entrants::prepare_merge;
pub use self::event::{Facts, Kind, watch};
pub(crate) use self::export::result_of;
pub use self::export::{decimal, export_results, format_money};
pub use self::list::{Scope, list};
pub use self::model::{ActionId, PokerTournament};
pub use self::prune::prune;
pub use self::refusal::refusal;
pub use self::settings::{
    NewTournament, Settings, create, currencies, currency_decimals, delete, update,
};
use crate::App;
use crate::platform::aggregate::Cache;
use crate::platform::event::Hub;
pub use crate::platform::time_zone::format_time;

/// What this feature keeps in memory.
pub(crate) struct State {
    cache: Cache<PokerTournament>,
    hub: Hub<PokerTournament>,
    /// How long events are kept for subscribers to resume from.
    event_lifetime: Duration,
}

impl State {
    pub fn new(event_lifetime: Duration) -> Self {
        Self { cache: Cache::default(), hub: Hub::default(), event_lifetime }
    }
}

impl App {
    fn desks(&self) -> &State {
        self.states.get()
    }
}
