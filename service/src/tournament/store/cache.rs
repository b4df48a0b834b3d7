//! A tournament as a cached aggregate.

use std::collections::HashMap;
use std::sync::Arc;

use podium_entity::lfg_seeker;
use podium_entity::tournament::{Column, Entity};
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use super::{list, load};
use crate::account::PlayerChanged;
use crate::club::StaffChanged;
use crate::id::TournamentId;
use crate::platform::aggregate::{self, Aggregate, Cache, Version};
use crate::platform::db::Txn;
use crate::platform::write::Write;
use crate::tournament::{Header, Tournament, lfg};
use crate::{App, Result};

impl Aggregate for Tournament {
    type Headers = Entity;
    const NAME: &'static str = "tournament";
    const ID: Column = Column::Id;
    const REVISION: Column = Column::Revision;

    fn cache(app: &App) -> &Cache<Self> {
        &app.tournaments().cache
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn version(header: &Header) -> Version<TournamentId> {
        Version { id: header.id, revision: header.revision }
    }

    fn weight(&self) -> usize {
        let matches = self.draw.as_ref().map_or(0, |draw| draw.competition.match_count());
        self.teams.len() + self.teams.player_count() + self.queue.weight() + matches
    }

    async fn load(txn: &Txn, headers: Vec<Header>) -> Result<Vec<Arc<Self>>> {
        load::tournaments(txn, headers).await
    }
}

/// Returns the latest revision of a tournament. No permission is checked.
pub(crate) async fn current(app: &App, id: TournamentId) -> Result<Option<Arc<Tournament>>> {
    aggregate::current(app, id).await
}

/// Loads the whole tournament for each header, such as the headers that a list returned.
#[crate::boxed]
pub async fn load_all(
    app: &App,
    headers: &[Arc<Header>],
) -> Result<HashMap<TournamentId, Arc<Tournament>>> {
    aggregate::load_all(app, headers.iter().map(|header| Tournament::version(header)).collect())
        .await
}

/// Invalidates the cached copies of the tournaments that show a player.
pub(crate) async fn player_changed(
    write: &Write<'_>,
    &PlayerChanged(player): &PlayerChanged,
) -> Result<()> {
    let sought = lfg_seeker::Entity::find().select_only().column(lfg_seeker::Column::TournamentId);
    let sought =
        Column::Id.in_subquery(sought.filter(lfg_seeker::Column::PlayerId.eq(player)).into_query());
    let showing = list::involves(player).or(sought);
    aggregate::invalidate::<Tournament>(write, showing.clone()).await?;
    lfg::notify_queues(write, showing).await
}

/// Invalidates the cached copies of a club's tournaments.
pub(crate) async fn staff_changed(
    write: &Write<'_>,
    &StaffChanged(club): &StaffChanged,
) -> Result<()> {
    aggregate::invalidate::<Tournament>(write, Column::ClubId.eq(club)).await
}
