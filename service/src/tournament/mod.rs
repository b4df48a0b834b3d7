//! Bracket tournaments.
//!
//! A [`Tournament`] is one aggregate: its settings, organisers, teams, queue, stages, matches and
//! stations at one revision. A tournament is loaded whole and cached. Every write goes through
//! `Edit`, which applies one action to a copy and stores only the rows that changed.
//!
//! The folders:
//!
//! - `setup` creates, copies and imports a tournament, changes its settings, stages and organisers,
//!   and starts or cancels it.
//! - `roster` decides who plays: teams and their members, registration, check-in, claim links,
//!   seeds and withdrawals.
//! - `play` runs the stages and matches: results, results that teams propose, and matches that are
//!   played as live games.
//! - `station` manages the tables or courts, and puts matches on them.
//! - `lfg` is "looking for group": the queue in which players find team-mates, with substitutes and
//!   team chat.
//! - `store` loads, caches, finds, lists and saves tournaments.
//!
//! The files beside them:
//!
//! - `model` defines a tournament in memory, and `edit` the steps that every write takes.
//! - `access` decides who may see a tournament and who may run it.
//! - `event` defines what an event records, `watch` subscribes to events, and `audit` lists them
//!   for the organisers.
//! - `export` writes a tournament as a CSV or JSON file.

mod access;
mod audit;
mod edit;
mod event;
mod export;
pub mod lfg;
mod model;
mod play;
mod roster;
mod setup;
mod station;
mod store;
mod watch;

pub use podium_entity::team::Departure;
pub use podium_entity::team_member::Role;
pub use podium_entity::tournament::{Model as Header, MvpRule, StationMode, Status, Visibility};

pub use self::audit::audit_log;
pub(crate) use self::edit::{Edit, TournamentChanged};
pub use self::event::{Facts, Kind, Scoreline};
pub use self::export::{File, export};
pub use self::model::{Member, Team, Teams, Tournament};
pub use self::play::amend::{Absence, NewAdjustment, adjust_points, set_absence, swap_teams};
pub use self::play::change::MAX_AFFECTED;
pub use self::play::draw::{Draw, MatchNote};
pub(crate) use self::play::lobby::game_ended;
pub use self::play::lobby::{
    Lobby, NoShows, StartNextGame, check_no_shows, set_ready, start_next_game,
};
pub use self::play::proposal::{Proposal, confirm_result, dispute_result, propose_result};
pub use self::play::results::{
    NewResult, NewScore, ScoreChanges, forfeit, post_score, reopen, report, report_game,
    report_winner, start_match, take_back_game, update_score,
};
pub use self::play::revision::MatchRef;
pub use self::play::stages::{
    Stage, StageStatus, reset_stage, set_best_of, set_ruling, start_stage, undo_stage_start,
};
pub(crate) use self::roster::check_in::roster_of;
pub use self::roster::check_in::{LeftOut, Reason, is_check_in_open, left_out, set_checked_in};
pub use self::roster::claim::{Claim, ClaimPreview, claim, claims, preview_claim, reset_claim};
pub(crate) use self::roster::claim::{PlaceTransferred, prepare_merge};
pub use self::roster::departure::{depart, reinstate};
pub use self::roster::import_teams::import_teams;
pub use self::roster::kick::{kick, kicked, readmit};
pub use self::roster::link::{Linking, link_names};
pub use self::roster::registration::{
    invite_code, is_registration_open, join_team, leave_team, preview_invite, register,
    reset_invite_code, set_manager,
};
pub use self::roster::rename::rename_player;
pub use self::roster::replace::{NewPlayer, add_player, remove_player, replace_team, set_lineup};
pub use self::roster::seeds::{reorder_seeds, shuffle_seeds};
pub use self::roster::teams::{NewTeam, TeamChanges, add_teams, remove_team, update_team};
pub(crate) use self::roster::typed_names::known_to;
pub use self::setup::create::{CopyOptions, NewTournament, copy, create};
pub use self::setup::delete::delete;
pub(crate) use self::setup::import::read_past;
pub use self::setup::import::{PastTournament, import_past, read_challonge};
pub use self::setup::lifecycle::{cancel, start, undo_start};
pub use self::setup::organisers::{MAX_ORGANISERS, add_organiser, remove_organiser};
pub(crate) use self::setup::organisers::{require_successors, run_only_by};
pub use self::setup::plan::{Format, MAX_ROUND_LENGTHS, NewBestOf, NewRoundLength, NewStage};
pub(crate) use self::setup::settings::SETTINGS;
pub use self::setup::settings::{
    CheckIn, MAX_TEAM_SIZE, PlayedHere, Settings, has_recaps, set, set_if, update,
};
pub use self::station::{
    MAX_QUEUE, MAX_STATIONS, Station, add_stations, assign_station, call_match, fill_stations,
    queue_match, remove_station, rename_station, unassign_station,
};
pub use self::store::cache::load_all;
pub(crate) use self::store::cache::{player_changed, staff_changed};
pub use self::store::find::{
    InTournament, Part, find, find_lazily, find_many, find_player, revision,
};
pub(crate) use self::store::find::{find_team, tournament_of_match, tournament_of_stage};
pub use self::store::list::{
    Filter, list_of_club, list_own, list_public, own_next_match, public_next_matches,
    public_of_players,
};
pub(crate) use self::store::list::{headers, public_ids, unclaimed};
pub use self::watch::watch;
use crate::App;
use crate::platform::aggregate::Cache;
use crate::platform::event::Hub;

/// What this feature keeps in memory.
#[derive(Default)]
pub(crate) struct State {
    cache: Cache<Tournament>,
    hub: Hub<Tournament>,
    queue_watchers: lfg::Watchers,
}

impl App {
    fn tournaments(&self) -> &State {
        self.states.get()
    }
}
