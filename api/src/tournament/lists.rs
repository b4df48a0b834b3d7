//! Pages of tournaments, and the loads that are batched across the items of a list.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use podium_bracket::MatchKey;
use podium_service::id::{PlayerId, TournamentId};
use podium_service::tournament::{self, Header, InTournament};
use podium_service::{Page, PageRequest};

use super::{Tournament, Whole};
use crate::batch::Loads;
use crate::error::{Failure, Result};
use crate::page::connection;

connection!(TournamentConnection, TournamentEdge, Tournament, |it: Arc<Header>| (it.id, it.into()));

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct WholeOf(pub Arc<Header>);

impl Hash for WholeOf {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.id.hash(state);
    }
}

impl Loader<WholeOf> for Loads {
    type Value = Whole;
    type Error = Failure;

    async fn load(&self, keys: &[WholeOf]) -> Result<HashMap<WholeOf, Whole>> {
        let headers: Vec<_> = keys.iter().map(|key| key.0.clone()).collect();
        let found = tournament::load_all(&self.0, &headers).await?;
        Ok(keys
            .iter()
            .filter_map(|key| Some((key.clone(), found.get(&key.0.id)?.clone())))
            .collect())
    }
}

/// This loader checks no permissions. Code that loads a tournament by its id must check that the
/// viewer may see it.
impl Loader<TournamentId> for Loads {
    type Value = Whole;
    type Error = Failure;

    async fn load(&self, ids: &[TournamentId]) -> Result<HashMap<TournamentId, Whole>> {
        Ok(tournament::find_many(&self.0, ids).await?)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct TournamentsOf(pub PlayerId, pub PageRequest<TournamentId>);

impl Loader<TournamentsOf> for Loads {
    type Value = Page<Arc<Header>>;
    type Error = Failure;

    async fn load(&self, keys: &[TournamentsOf]) -> Result<HashMap<TournamentsOf, Self::Value>> {
        let wanted: Vec<_> = keys.iter().map(|key| (key.0, key.1)).collect();
        let pages = tournament::public_of_players(&self.0, &wanted).await?;
        Ok(pages
            .into_iter()
            .map(|((player, request), page)| (TournamentsOf(player, request), page))
            .collect())
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct NextMatchOf(pub PlayerId);

impl Loader<NextMatchOf> for Loads {
    type Value = InTournament<MatchKey>;
    type Error = Failure;

    async fn load(&self, keys: &[NextMatchOf]) -> Result<HashMap<NextMatchOf, Self::Value>> {
        let players: Vec<_> = keys.iter().map(|key| key.0).collect();
        let found = tournament::public_next_matches(&self.0, &players).await?;
        Ok(found.into_iter().map(|(player, next)| (NextMatchOf(player), next)).collect())
    }
}
