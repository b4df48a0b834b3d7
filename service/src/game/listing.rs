//! Who may see a game. Anyone who has a game's id can see it, unless it was played for a
//! tournament's match. Such a game is as visible as its tournament.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::future::BoxFuture;
use sea_orm::sea_query::SelectStatement;
use tokio::time::Instant;

use super::{Game, archive, featured};
use crate::id::{GameId, TournamentId};
use crate::platform::lru::Lru;
use crate::{App, Caller, Result};

/// How long a tournament's visibility is cached. The limit matters if the signal of a change is
/// lost.
const CACHE_LIFETIME: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Listing {
    /// Whether the game's creator has kept it out of the featured games.
    pub is_unlisted: bool,
    /// The tournament that the game was played for. A rematch inherits the tournament of the game
    /// before it.
    pub tournament: Option<TournamentId>,
}

/// What games need to know of the tournaments that they are played for. `wiring` provides it.
pub(crate) struct Hooks {
    /// A query for the ids of the public tournaments.
    pub public_ids: fn() -> SelectStatement,
    pub is_public: fn(&App, TournamentId) -> BoxFuture<'_, Result<bool>>,
    pub is_visible_to: for<'a> fn(&'a App, &'a Caller, TournamentId) -> BoxFuture<'a, Result<bool>>,
}

/// Caches which tournaments are public, so that a move doesn't cause a query for each spectator.
#[derive(Default)]
pub(super) struct VisibilityCache {
    /// Rises when any tournament's visibility changes, which invalidates the whole cache.
    generation: AtomicU64,
    /// Whether a tournament is public and when that was read, keyed by the tournament and
    /// `generation`.
    known: Lru<(TournamentId, u64), (bool, Instant), 10_000>,
    read_lock: tokio::sync::Mutex<()>,
}

/// Invalidates the cache, and the featured games, after a tournament's visibility has changed.
pub(super) fn invalidate_visibility(app: &App) {
    app.games().visibility.generation.fetch_add(1, Ordering::AcqRel);
    featured::note_change(app);
}

/// Whether a tournament is public. While the database is down, the last cached answer is used
/// however old it is.
pub(super) async fn is_public(app: &App, id: TournamentId) -> Result<bool> {
    let VisibilityCache { generation, known: Lru(known), read_lock } = &app.games().visibility;
    let key = (id, generation.load(Ordering::Acquire));
    let current = || known.get(&key).filter(|(_, at)| at.elapsed() < CACHE_LIFETIME);
    let _guard = match current() {
        Some((is_public, _)) => return Ok(is_public),
        None => read_lock.lock().await,
    };
    if let Some((is_public, _)) = current() {
        return Ok(is_public);
    }
    let at = Instant::now();
    match app.db.while_up((app.games().hooks.is_public)(app, id)).await {
        Ok(is_public) => {
            known.insert(key, (is_public, at));
            Ok(is_public)
        }
        Err(error) => known.get(&key).map(|(is_public, _)| is_public).ok_or(error),
    }
}

/// Finds a game, or returns `None` if it doesn't exist or the caller may not see it.
#[crate::boxed]
pub async fn find_for(app: &App, caller: &Caller, id: GameId) -> Result<Option<Arc<Game>>> {
    let Some(game) = archive::find_many(app, &[id]).await?.remove(&id) else { return Ok(None) };
    Ok(is_visible(app, caller, &game).await?.then_some(game))
}

/// Whether the caller may see a game. The check needs no database for the game's own players, so
/// they can go on playing in an outage.
pub(super) async fn is_visible(app: &App, caller: &Caller, game: &Game) -> Result<bool> {
    let Some(id) = game.listing.tournament else { return Ok(true) };
    let is_theirs = |it| game.side_of(it).is_some() || game.offer.invited == Some(it);
    if caller.player().is_some_and(is_theirs) || is_public(app, id).await? {
        return Ok(true);
    }
    app.db.while_up((app.games().hooks.is_visible_to)(app, caller, id)).await
}
