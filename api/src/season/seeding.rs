//! Proposed seeds.

use async_graphql::{Enum, ID, List, SimpleObject};
use podium_service::season::{self, Proposal, SeedingRequest};

use crate::error::Result;
use crate::scalar::target;
use crate::tournament::{Team, Whole};

/// What seeds are in order of.
#[derive(Clone, Copy, Default, PartialEq, Eq, Enum)]
#[graphql(remote = "season::Basis")]
pub(crate) enum SeedingBasis {
    /// The mean of the players' ratings, each less its uncertainty.
    #[default]
    Rating,
    /// The sum of the players' points in the season, and then their ratings.
    Points,
}

pub(crate) fn seeding_request(
    season: Option<ID>,
    by: Option<SeedingBasis>,
    avoid_rematches: Option<bool>,
    keep_apart: Option<Vec<Vec<ID>>>,
) -> Result<SeedingRequest> {
    let group = |ids: &Vec<ID>| ids.iter().map(|id| target(id, "player")).collect();
    Ok(SeedingRequest {
        season: season.map(|id| target(&id, "season")).transpose()?,
        basis: by.unwrap_or_default().into(),
        avoid_rematches: avoid_rematches.unwrap_or_default(),
        keep_apart: keep_apart.iter().flatten().map(group).collect::<Result<_>>()?,
    })
}

/// The seeds that `tournamentSeedFromSeason` would give.
#[derive(SimpleObject)]
pub(crate) struct SeedProposal {
    /// Every team, the top seed first.
    seeds: List<ProposedSeed>,
    /// How many first matches would repeat one from the last four tournaments.
    rematch_count: usize,
    /// How many would be between players who were to be kept apart.
    clash_count: usize,
}

/// One team's proposed seed.
#[derive(SimpleObject)]
struct ProposedSeed {
    /// From 1.
    seed: u32,
    /// The team.
    team: Team,
    /// Why, in English.
    reason: String,
}

impl SeedProposal {
    pub fn new(whole: &Whole, proposal: Proposal) -> Self {
        let seeds = (1..).zip(proposal.seeds).map(|(seed, (team, reason))| ProposedSeed {
            seed,
            team: Team::new(whole, team),
            reason,
        });
        Self {
            seeds: seeds.collect(),
            rematch_count: proposal.rematches,
            clash_count: proposal.clashes,
        }
    }
}
