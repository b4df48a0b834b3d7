//! Who may see a game, and which games may be featured.
//!
//! Anyone who has its id sees a game, unless it was played for a match: then it is as visible as its
//! tournament. The host decides what is featured without the database, so it keeps a note of which
//! tournaments are public. A tournament that it has no note of is taken to be hidden.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use podium_entity::{game, matches, tournament as header};
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};
use serde::{Deserialize, Serialize};

use super::hall::Hall;
use super::{FEATURED, Game, archive, host};
use crate::account::Caller;
use crate::id::{GameId, TournamentId};
use crate::tournament::{self, Visibility};
use crate::{App, Result};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// Whether its creator keeps it off the front page.
    pub is_unlisted: bool,
    /// The tournament that it was played for. A rematch of such a game has it too.
    pub tournament: Option<TournamentId>,
}

/// What this part keeps in memory.
#[derive(Default)]
pub(super) struct Review {
    /// False at the start, and from when a tournament's visibility changes until the next review.
    is_current: AtomicBool,
    /// Reviews take turns, so an older one never overwrites a newer. It says whether there has been one.
    turn: tokio::sync::Mutex<bool>,
}

impl Hall {
    pub(super) fn may_feature(&self, game: &Game) -> bool {
        let is_public = |id| self.is_public.get(&id) == Some(&true);
        !game.listing.is_unlisted && game.listing.tournament.is_none_or(is_public)
    }

    fn tournaments(&self) -> impl Iterator<Item = TournamentId> {
        self.games.values().chain(self.popular.iter()).filter_map(|game| game.listing.tournament)
    }
}

/// A game that the caller may not see is not found.
#[crate::boxed]
pub async fn find_for(app: &App, caller: &Caller, id: GameId) -> Result<Option<Arc<Game>>> {
    let Some(game) = archive::find(app, id).await? else { return Ok(None) };
    Ok(is_visible(app, caller, &game).await?.then_some(game))
}

/// A game's own players see it without the database, so they can go on playing in an outage.
pub(super) async fn is_visible(app: &App, caller: &Caller, game: &Game) -> Result<bool> {
    let Some(id) = game.listing.tournament else { return Ok(true) };
    let is_theirs = |it| game.side_of(it).is_some() || game.offer.invited == Some(it);
    let is_known_public = app.games.review.is_current.load(Ordering::Acquire)
        && host::hall(app).is_public.get(&id) == Some(&true);
    if is_known_public || caller.player().is_some_and(is_theirs) {
        return Ok(true);
    }
    Ok(app.db.while_up(Box::pin(tournament::find(app, caller, id))).await?.is_some())
}

/// Notes that some tournament's visibility has changed.
pub(crate) fn doubt_listings(app: &App) {
    app.games.review.is_current.store(false, Ordering::Release);
}

/// Reads which tournaments are public, and the most watched games of the past. Call it every second
/// or so: it does nothing unless there is something new to learn.
#[crate::boxed]
pub async fn review_featured(app: &App) -> Result<()> {
    let Review { is_current, turn } = &app.games.review;
    let mut has_run = turn.lock().await;
    let hall = host::hall(app);
    let is_complete = hall.tournaments().all(|id| hall.is_public.contains_key(&id));
    if is_current.swap(true, Ordering::AcqRel) && is_complete && *has_run {
        return Ok(());
    }
    // This stays false if the review fails or is given up, so the next one tries again.
    let is_first = !std::mem::take(&mut *has_run);
    let arranged = if is_first { arranged_games(app, &hall).await? } else { Vec::new() };
    let popular = archive::load(app, most_watched()).await?;

    let ids = popular.iter().filter_map(|game| game.listing.tournament).chain(hall.tournaments());
    let ids: HashSet<_> = ids.chain(arranged.iter().map(|&(_, id)| id)).collect();
    let headers = tournament::headers(app, ids.clone()).await?;
    let is_public = |id| headers.get(&id).is_some_and(|it| it.visibility == Visibility::Public);
    let is_public: HashMap<_, _> = ids.into_iter().map(|id| (id, is_public(id))).collect();

    host::run(app, move |draft| {
        for (id, tournament) in arranged {
            let Some(game) = draft.hall.games.get(&id).filter(|it| it.is_own()) else { continue };
            let listing = Listing { tournament: Some(tournament), ..game.listing };
            let game = Game { listing, ..Game::clone(game) };
            draft.entry.games.insert(id);
            draft.hall.put(Arc::new(game));
        }
        let hall = &mut draft.hall;
        hall.is_public = Arc::new(is_public);
        let unsaved: Vec<_> = hall.unsaved.iter().map(|id| hall.games[id].clone()).collect();
        hall.add_popular(popular.into_iter().chain(unsaved));
        Ok(())
    })
    .await?;
    *has_run = true;
    Ok(())
}

fn most_watched() -> sea_orm::Select<game::Entity> {
    use game::Column::*;
    let public = header::Entity::find().select_only().column(header::Column::Id);
    let public = public.filter(header::Column::Visibility.eq(Visibility::Public)).into_query();
    game::Entity::find()
        .filter(IsUnlisted.eq(false))
        .filter(TournamentId.is_null().or(TournamentId.in_subquery(public)))
        .order_by_desc(PeakSpectators)
        .order_by_desc(EndedAt)
        .order_by_desc(Id)
        .limit(FEATURED as u64)
}

/// The games that a match waits for but that don't name its tournament. A journal of format 1 didn't
/// record it, and the journal's migration can't read the database.
async fn arranged_games(app: &App, hall: &Hall) -> Result<Vec<(GameId, TournamentId)>> {
    use matches::Column;
    let waiting =
        matches::Entity::find().select_only().columns([Column::GameId, Column::TournamentId]);
    let mut found: Vec<(GameId, _)> =
        waiting.filter(Column::GameId.is_not_null()).into_tuple().all(&app.db.reader).await?;
    found.retain(|(id, _)| hall.games.get(id).is_some_and(|it| it.listing.tournament.is_none()));
    Ok(found)
}
