//! Bracket tournaments.
//!
//! A [`Tournament`] is one aggregate: its settings, organisers, teams, queue and matches at one revision.
//! It is loaded whole and cached. A write goes through `Edit`, which applies one action to a copy
//! and stores only the rows that changed. `access` alone decides who sees and does what.

mod access;
mod cache;
mod check_in;
mod claim;
mod create;
mod draw;
mod edit;
mod event;
mod find;
mod lifecycle;
mod list;
mod load;
mod model;
mod organisers;
mod registration;
mod results;
mod roster;
mod seeds;
mod settings;
mod teams;
mod watch;

pub use podium_entity::stage::{Format, Model as Stage};
pub use podium_entity::team_member::Role;
pub use podium_entity::tournament::{Model as Header, MvpRule, Status, Visibility};

pub use self::cache::expand;
pub(crate) use self::cache::{player_changed, staff_changed};
pub(crate) use self::check_in::roster_of;
pub use self::check_in::{LeftOut, Reason, is_check_in_open, left_out, set_checked_in};
pub(crate) use self::claim::move_places;
pub use self::claim::{Claim, ClaimPreview, claim, claims, preview_claim, reset_claim};
pub use self::create::{CopyOptions, NewTournament, copy, create};
pub use self::draw::Draw;
pub(crate) use self::edit::Edit;
pub use self::event::{Facts, Kind, Scoreline};
pub use self::find::{InTournament, find, find_many, find_match, find_player, find_team};
pub use self::lifecycle::{cancel, start, undo_start};
pub use self::list::{
    Filter, list_of_club, list_own, list_public, own_next_match, public_next_matches,
    public_of_players,
};
pub use self::model::{Member, Team, Teams, Tournament};
pub use self::organisers::{MAX_ORGANISERS, add_organiser, remove_organiser};
pub use self::registration::{
    invite_code, is_registration_open, join_team, kick, leave_team, register, reset_invite_code,
    set_manager,
};
pub use self::results::{NewScore, post_score, report, start_match};
pub use self::seeds::{reorder_seeds, shuffle_seeds};
pub(crate) use self::settings::valid_time;
pub use self::settings::{CheckIn, MAX_TEAM_SIZE, NewStage, Settings, update};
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
