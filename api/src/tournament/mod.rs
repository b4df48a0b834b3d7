//! Bracket tournaments.

mod enums;
mod event;
mod input;
mod lists;
mod match_mutation;
mod matches;
mod mutation;
mod query;
mod registration;
mod team;
mod team_mutation;
mod types;

pub(crate) use self::enums::{TournamentStatus, TournamentVisibility};
pub(crate) use self::event::TournamentSubscription;
pub(crate) use self::lists::{NextMatchOf, TournamentConnection, TournamentsOf};
pub(crate) use self::match_mutation::MatchMutation;
pub(crate) use self::matches::Match;
pub(crate) use self::mutation::TournamentMutation;
pub(crate) use self::query::TournamentQuery;
pub(crate) use self::registration::{LeftOutReason, RegistrationMutation};
pub(crate) use self::team::Team;
pub(crate) use self::team_mutation::TeamMutation;
pub(crate) use self::types::Tournament;

/// A whole tournament at one revision. Its teams and matches are views into it.
type Whole = std::sync::Arc<podium_service::tournament::Tournament>;
