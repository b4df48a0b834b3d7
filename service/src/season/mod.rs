//! What adds up across a club's tournaments: seasons, the poker league, ratings and seeding.
//!
//! Only a season's settings, its list of tournaments and its adjustments are the truth. A read lists
//! the club's tournaments with their revisions, which is a [`History`], and keeps those that the
//! caller may see. Each tournament is boiled down to a record, and tables and ratings are computed
//! from the records. Both steps are cached under the revisions that they were made from, so no read
//! is stale and nothing has to be invalidated.
//!
//! - `history` lists tournaments and decides who sees which, `record` makes their records, and
//!   `derived` computes and caches tables and ratings. `ranking` divides those into pages.
//! - `settings` and `contents` change a season, and `view` reads one.
//! - `league`, `regular` and `seeding` are the other things that are computed from records.
//! - `refresh` follows changes, to wake subscribers and to precompute.
//! - `import` brings past tournaments into a club and a season.

mod contents;
mod derived;
mod history;
mod import;
mod league;
mod ranking;
mod record;
mod refresh;
mod regular;
mod seeding;
mod settings;
mod view;

pub use podium_entity::season_adjustment::Model as Adjustment;
pub use podium_season::{BadFormula, Finish, Meeting, Points, Rating, Scoring, Tally, Terms};

pub use self::contents::{add_tournament, adjust, remove_adjustment, remove_tournament};
pub use self::derived::{Row, Table};
pub use self::history::{AnyTournamentId, ClubEvent, History};
pub use self::import::{EventImport, ImportOutcome, ImportedEvent, import};
pub use self::league::{League, LeagueRow, LeagueTerms, leaderboard};
pub use self::ranking::{RankCursor, Ranked};
pub use self::refresh::{RefreshSeasons, refresh};
pub(crate) use self::refresh::{
    TableChanged, membership_changed, player_changed, poker_tournament_changed, same_person,
    settings_changed, staff_changed, target_deleted, tournament_changed,
};
pub use self::regular::{Appearance, HeadToHead, Regular, head_to_head, regular};
pub use self::seeding::{Basis, Proposal, SeedingRequest, propose_seeds, seed};
pub use self::settings::{
    Season, Settings, create, current, delete, find, list, of_tournament, preview, update,
};
pub use self::view::{View, export, view, watch};
use crate::App;

/// What this feature keeps in memory.
#[derive(Default)]
pub(crate) struct State {
    records: record::Cache,
    derived: derived::Cache,
}

impl App {
    fn seasons(&self) -> &State {
        self.states.get()
    }
}
