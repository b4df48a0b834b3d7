//! Bracket tournaments.

mod audit;
mod enums;
mod event;
mod import;
mod input;
pub(crate) mod lfg;
mod lists;
mod lobby;
mod match_mutation;
mod matches;
mod mutation;
mod query;
mod registration;
mod score;
mod stage;
mod stage_input;
mod stage_mutation;
mod standing;
mod station;
mod station_mutation;
mod team;
mod team_mutation;
mod types;

pub(crate) use self::enums::{MatchSide, TournamentStatus, TournamentVisibility};
pub(crate) use self::event::TournamentSubscription;
pub(crate) use self::lists::{NextMatchOf, TournamentConnection, TournamentsOf, WholeOf};
pub(crate) use self::match_mutation::{MatchPayload, payload as match_payload};
pub(crate) use self::matches::Match;
pub(crate) use self::mutation::{TournamentPayload, payload as tournament_payload};
pub(crate) use self::query::TournamentQuery;
pub(crate) use self::registration::LeftOutReason;
pub(crate) use self::stage::Stage;
pub(crate) use self::station::Station;
pub(crate) use self::team::Team;
pub(crate) use self::types::Tournament;

/// A whole tournament at one revision. Its teams and matches are views into it.
pub(crate) type Whole = std::sync::Arc<podium_service::tournament::Tournament>;

#[derive(Default, async_graphql::MergedObject)]
pub(crate) struct TournamentMutations(
    mutation::TournamentMutation,
    team_mutation::TeamMutation,
    registration::RegistrationMutation,
    stage_mutation::StageMutation,
    match_mutation::MatchMutation,
    station_mutation::StationMutation,
    import::ImportMutation,
);

/// Charges the operation for a resolver that looks through all of a tournament's matches, however few
/// it returns. Looking at a match is several times cheaper than resolving a field.
fn charge_for_scan(whole: &Whole) {
    let matches = whole.draw.as_ref().map_or(0, |draw| draw.competition.match_count());
    async_graphql::slice::add(matches as u64 / 8, 0);
}
