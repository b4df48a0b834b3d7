//! Whole tournaments, kept in memory with the revision that they were made from.
//!
//! Every use compares that revision with the tournament's row, so the cache is never stale, and
//! dropping any of it costs only time.

use std::collections::HashMap;
use std::sync::Arc;

use podium_entity::tournament::{Column, Entity};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};

use super::{Header, Tournament, list, load};
use crate::db::ROWS_PER_STATEMENT;
use crate::id::{ClubId, PlayerId, TournamentId};
use crate::write::Write;
use crate::{App, Error, Result};

/// In teams and players, each of which takes some hundreds of bytes with its matches.
const CAPACITY: u64 = 250_000;

pub(super) struct Cache {
    tournaments: moka::sync::Cache<TournamentId, Arc<Tournament>>,
    /// Held while loading, so that a crowd that comes back after a restart causes one load.
    loading: tokio::sync::Mutex<()>,
}

impl Default for Cache {
    fn default() -> Self {
        let weight =
            |_: &_, it: &Arc<Tournament>| (10 + it.teams.len() + it.teams.player_count()) as u32;
        let tournaments = moka::sync::Cache::builder()
            .max_capacity(CAPACITY)
            .weigher(weight)
            .eviction_policy(moka::policy::EvictionPolicy::lru())
            .build();
        Self { tournaments, loading: tokio::sync::Mutex::default() }
    }
}

impl Cache {
    /// The tournament at the header's revision or a later one.
    fn get(&self, header: &Header) -> Option<Arc<Tournament>> {
        self.tournaments.get(&header.id).filter(|cached| cached.header.revision >= header.revision)
    }

    pub fn put(&self, tournament: Arc<Tournament>) {
        self.tournaments.entry(tournament.id()).and_upsert_with(|old| {
            let newer = old
                .map(moka::Entry::into_value)
                .filter(|old| old.header.revision > tournament.header.revision);
            newer.unwrap_or(tournament)
        });
    }
}

/// A tournament as it is now, whoever is asking.
pub(super) async fn present(app: &App, id: TournamentId) -> Result<Option<Arc<Tournament>>> {
    let Some(header) = Entity::find_by_id(id).one(&app.db.reader).await? else { return Ok(None) };
    Ok(expand(app, &[Arc::new(header)]).await?.remove(&id))
}

/// The whole tournaments for headers that a list has given.
pub async fn expand(
    app: &App,
    headers: &[Arc<Header>],
) -> Result<HashMap<TournamentId, Arc<Tournament>>> {
    let cache = &app.tournaments.cache;
    let mut found = HashMap::new();
    let mut look_up = || {
        found.extend(headers.iter().filter_map(|header| Some((header.id, cache.get(header)?))));
        headers
            .iter()
            .map(|header| header.id)
            .filter(|id| !found.contains_key(id))
            .collect::<Vec<_>>()
    };
    if look_up().is_empty() {
        return Ok(found);
    }
    let _turn = cache.loading.lock().await;
    for ids in look_up().chunks(ROWS_PER_STATEMENT) {
        let txn = app.db.snapshot().await?;
        let headers = Entity::find().filter(Column::Id.is_in(ids.to_vec())).all(&txn).await?;
        for tournament in load::whole(&txn, headers).await? {
            cache.put(tournament.clone());
            found.insert(tournament.id(), tournament);
        }
    }
    Ok(found)
}

/// Locks a tournament's row until `write` ends, and returns the tournament.
pub(super) async fn lock(write: &Write<'_>, id: TournamentId) -> Result<Arc<Tournament>> {
    let missing = Error::NotFound("tournament");
    let header =
        Entity::find_by_id(id).lock_exclusive().one(&write.txn).await?.ok_or(missing.clone())?;
    let cache = &write.app.tournaments.cache;
    if let Some(cached) =
        cache.get(&header).filter(|cached| cached.header.revision == header.revision)
    {
        return Ok(cached);
    }
    let tournament = load::whole(&write.txn, vec![header]).await?.pop().ok_or(missing)?;
    cache.put(tournament.clone());
    Ok(tournament)
}

/// Outdates the cached copies of the tournaments that show a player.
pub(crate) async fn player_changed(write: &Write<'_>, player: PlayerId) -> Result<()> {
    outdate(write, list::involves(player)).await
}

/// Outdates the cached copies of a club's tournaments.
pub(crate) async fn staff_changed(write: &Write<'_>, club: ClubId) -> Result<()> {
    outdate(write, Column::ClubId.eq(club)).await
}

/// Locks the tournaments in order of id, so that two such writes can't deadlock.
async fn outdate(write: &Write<'_>, which: Expr) -> Result<()> {
    let locked = Entity::find()
        .select_only()
        .column(Column::Id)
        .filter(which)
        .order_by_asc(Column::Id)
        .lock_exclusive();
    Entity::update_many()
        .col_expr(Column::Revision, Expr::col(Column::Revision).add(1))
        .filter(Column::Id.in_subquery(locked.into_query()))
        .exec(&write.txn)
        .await?;
    Ok(())
}
