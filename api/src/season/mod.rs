//! Seasons, ratings, regulars and seeding: what adds up across a club's tournaments.

mod import;
mod input;
mod mutation;
mod query;
mod regular;
mod seeding;
mod standing;
mod types;

pub(crate) use self::import::EventImportMutation;
pub(crate) use self::mutation::SeasonMutation;
pub(crate) use self::query::{SeasonQuery, SeasonSubscription};
pub(crate) use self::regular::{MatchHistory, RatedPlayerConnection, Regular};
pub(crate) use self::seeding::{SeedProposal, SeedingBasis, seeding_request};
pub(crate) use self::types::{Season, SeasonConnection};
use crate::schema::UNBATCHED;

/// The weight of a field that lists all of a club's tournaments, and may have to add them up.
pub(crate) const WHOLE_CLUB: usize = 10 * UNBATCHED;
