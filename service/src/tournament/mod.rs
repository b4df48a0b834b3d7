//! Bracket tournaments.
//!
//! A [`Tournament`] is one aggregate: its settings, organisers, teams, queue, stages, matches and
//! stations at one revision.
//! It is loaded whole and cached. A write goes through `Edit`, which applies one action to a copy
//! and stores only the rows that changed. `access` alone decides who sees and does what.

mod access;
mod audit;
mod cache;
mod change;
mod check_in;
mod claim;
mod consequence;
mod create;
mod departure;
mod draw;
mod edit;
mod event;
mod export;
mod find;
mod follow_up;
mod import;
mod import_teams;
mod kick;
mod lifecycle;
mod lineup;
mod list;
mod load;
mod lobby;
mod model;
mod organisers;
mod plan;
mod proposal;
mod registration;
mod results;
mod roster;
mod seeds;
mod settings;
mod stages;
mod station;
mod store;
mod teams;
mod watch;

pub use podium_entity::team::Departure;
pub use podium_entity::team_member::Role;
pub use podium_entity::tournament::{Model as Header, MvpRule, StationMode, Status, Visibility};

pub use self::audit::audit_log;
pub use self::cache::expand;
pub(crate) use self::cache::{player_changed, staff_changed};
pub use self::change::MAX_AFFECTED;
pub(crate) use self::check_in::roster_of;
pub use self::check_in::{LeftOut, Reason, is_check_in_open, left_out, set_checked_in};
pub(crate) use self::claim::move_places;
pub use self::claim::{Claim, ClaimPreview, claim, claims, preview_claim, reset_claim};
pub use self::create::{CopyOptions, NewTournament, copy, create};
pub use self::departure::{depart, reinstate};
pub use self::draw::{Draw, Note};
pub(crate) use self::edit::Edit;
pub use self::event::{Facts, Kind, Scoreline};
pub use self::export::{File, export};
pub use self::find::{
    InTournament, find, find_many, find_match, find_player, find_stage, find_station, find_team,
};
pub(crate) use self::find::{owner_of_match, owner_of_stage};
pub use self::import::{PastTournament, import_past, read_challonge};
pub use self::import_teams::import_teams;
pub use self::kick::{kick, kicked, readmit};
pub use self::lifecycle::{cancel, start, undo_start};
pub use self::list::{
    Filter, list_of_club, list_own, list_public, own_next_match, public_next_matches,
    public_of_players,
};
pub(crate) use self::list::{headers, unclaimed};
pub(crate) use self::lobby::game_ended;
pub use self::lobby::{Lobby, check_no_shows, set_ready};
pub use self::model::{Member, Team, Teams, Tournament};
pub use self::organisers::{MAX_ORGANISERS, add_organiser, remove_organiser};
pub(crate) use self::organisers::{require_successors, run_only_by};
pub use self::plan::{Format, MAX_ROUND_LENGTHS, NewBestOf, NewRoundLength, NewStage};
pub use self::proposal::{Proposal, confirm_result, dispute_result, propose_result};
pub use self::registration::{
    invite_code, is_registration_open, join_team, leave_team, register, reset_invite_code,
    set_manager,
};
pub use self::results::{
    NewResult, NewScore, ScoreChanges, forfeit, post_score, reopen, report, report_game,
    report_winner, start_match, take_back_game, update_score,
};
pub use self::seeds::{reorder_seeds, shuffle_seeds};
pub(crate) use self::settings::valid_time;
pub use self::settings::{CheckIn, MAX_TEAM_SIZE, PlayedHere, Settings, update};
pub use self::stages::{
    Stage, StageStatus, reset_stage, set_best_of, set_ruling, start_stage, undo_stage_start,
};
pub use self::station::{
    MAX_QUEUE, MAX_STATIONS, Station, add_stations, assign_station, call_match, fill_stations,
    queue_match, remove_station, rename_station, unassign_station,
};
pub use self::teams::{NewTeam, TeamChanges, add_teams, remove_team, rename_player, update_team};
pub use self::watch::watch;
use crate::aggregate::Cache;
use crate::event::Hub;

/// What this feature keeps in memory.
#[derive(Default)]
pub(crate) struct State {
    cache: Cache<Tournament>,
    hub: Hub<Tournament>,
}
