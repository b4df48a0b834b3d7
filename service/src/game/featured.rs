//! The few games to show on a front page.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use podium_entity::game;
use podium_entity::journal::game::{Column, Entity};
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Select};
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use super::{Cursor, Game, Status, archive, journal, listing};
use crate::platform::event::{Audience, Event, Events, Hub, Shared, Subject};
use crate::{App, Error, Result};

pub const FEATURED: usize = 5;
/// How long the list is cached. A change in this process invalidates the list at once, so this
/// limits how long other nodes' changes take to appear.
const CACHE_LIFETIME: Duration = Duration::from_secs(1);
/// Subscribers are sent the list at most this often.
const MIN_PUBLISH_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, Default)]
pub struct Featured {
    /// False when no game is live, and the list holds finished ones.
    pub is_live: bool,
    pub games: Vec<Arc<Game>>,
    /// Rises whenever what the list shows changes.
    revision: u64,
}

impl Subject for Featured {
    type Id = ();
    type Facts = ();
}

#[derive(Default)]
pub(super) struct State {
    hub: Hub<Featured>,
    /// Counts what this process has done that may change the list.
    changes: watch::Sender<u64>,
    latest: Mutex<(Arc<Featured>, Option<Stamp>)>,
}

/// The value of `State::changes` when a list was chosen, and the time at which it was chosen.
type Stamp = (u64, Instant);

pub(super) fn note_change(app: &App) {
    app.games().featured.changes.send_modify(|count| *count += 1);
}

/// Returns the live games with the most spectators, newest first among equals. If no game is live,
/// returns the finished games with the highest peak of spectators.
#[crate::boxed]
pub async fn featured(app: &App) -> Result<Arc<Featured>> {
    let State { changes, latest, .. } = &app.games().featured;
    let wanted = *changes.borrow();
    let (list, chosen) = &mut *latest.lock().await;
    if chosen.is_none_or(|(seen, at)| seen < wanted || at.elapsed() >= CACHE_LIFETIME) {
        let stamp = (*changes.borrow(), Instant::now());
        let live = live(app).await?;
        let is_live = !live.is_empty();
        let games = if is_live { live } else { most_watched(app).await? };
        let shown = |game: &Arc<Game>| (game.id, game.is_open().then_some(game.version));
        if !games.iter().map(shown).eq(list.games.iter().map(shown)) {
            *list = Arc::new(Featured { is_live, games, revision: list.revision + 1 });
        }
        *chosen = Some(stamp);
    }
    Ok(list.clone())
}

async fn live(app: &App) -> Result<Vec<Arc<Game>>> {
    let query =
        Entity::find().filter(Column::StartedAt.is_not_null()).filter(Column::EndedAt.is_null());
    let query = query.order_by_desc(Column::Spectators).order_by_desc(Column::StartedAt);
    let ids: Vec<_> = first_listed(app, query).await?.iter().map(|game| game.id).collect();
    // Reading a game through the writer corrects its spectator count if a node that had spectators
    // has died.
    let mut games = archive::find_many(app, &ids).await?;
    Ok(ids
        .iter()
        .filter_map(|id| games.remove(id))
        .filter(|game| game.status() == Status::Live)
        .collect())
}

/// Returns the finished games with the highest peak of spectators. While the database is down, only
/// the games that are waiting to be saved are considered.
async fn most_watched(app: &App) -> Result<Vec<Arc<Game>>> {
    let unsaved =
        journal::unsaved().order_by_desc(Column::PeakSpectators).order_by_desc(Column::EndedAt);
    let mut games = first_listed(app, unsaved).await?;

    use game::Column::{EndedAt, Id, IsUnlisted, PeakSpectators, TournamentId};
    let public = (app.games().hooks.public_ids)();
    let saved = game::Entity::find()
        .filter(IsUnlisted.eq(false))
        .filter(TournamentId.is_null().or(TournamentId.in_subquery(public)))
        .order_by_desc(PeakSpectators)
        .order_by_desc(EndedAt)
        .order_by_desc(Id);
    match archive::load(app, saved.limit(FEATURED as u64)).await {
        Err(Error::Unavailable(_)) => {}
        saved => games.extend(saved?),
    }
    games.sort_by_key(|game| Reverse((game.spectator_counts.peak, Cursor::of(game))));
    games.dedup_by_key(|game| game.id);
    games.truncate(FEATURED);
    Ok(games)
}

/// Returns the first games of an ordered query that may be featured. The journal doesn't know which
/// tournaments are public, so the query is repeated without any tournaments that turn out not to
/// be.
async fn first_listed(app: &App, query: Select<Entity>) -> Result<Vec<Arc<Game>>> {
    let query =
        query.filter(Column::IsUnlisted.eq(false)).order_by_desc(Column::Id).limit(FEATURED as u64);
    let mut hidden = Vec::new();
    loop {
        let is_shown =
            Column::TournamentId.is_null().or(Column::TournamentId.is_not_in(hidden.clone()));
        let games = journal::select(&app.journal, query.clone().filter(is_shown)).await?;
        let known = hidden.len();
        for id in games.iter().filter_map(|game| game.listing.tournament) {
            if !listing::is_public(app, id).await.unwrap_or(false) {
                hidden.push(id);
            }
        }
        if hidden.len() == known {
            return Ok(games);
        }
    }
}

/// Sends the list to its subscribers whenever it changes.
pub(super) async fn publish_changes(app: &App) {
    let State { hub, changes, .. } = &app.games().featured;
    let mut changes = changes.subscribe();
    let mut sent = 0;
    loop {
        let _ = timeout(CACHE_LIFETIME, changes.changed()).await;
        if hub.listeners(()) > 0
            && let Ok(subject) = featured(app).await
            && std::mem::replace(&mut sent, subject.revision) != subject.revision
        {
            let shared = Some(Shared::default());
            hub.publish((), Event { sequence: 0, at: app.clock.now(), facts: (), subject, shared });
        }
        sleep(MIN_PUBLISH_INTERVAL).await;
    }
}

/// Yields the current list, and then the list again whenever it or a game on it changes. A
/// subscriber to the list does not count as a spectator, and may miss moves.
pub fn watch_featured(app: &App) -> Events<Featured> {
    let app = app.clone();
    let everyone = Audience::public(Uuid::nil());
    Box::pin(async_stream::try_stream! {
        let mut live = app.games().featured.hub.listen(());
        loop {
            let present = app.journal.retry_until_up(|| featured(&app)).await?;
            let seen = present.revision;
            let at = app.clock.now();
            let snapshot = Event { sequence: 0, at, facts: (), subject: present, shared: None };
            yield (Arc::new(snapshot), everyone);
            while let Some(event) = live.next().await {
                if event.subject.revision > seen {
                    yield (event, everyone);
                }
            }
        }
    })
}
