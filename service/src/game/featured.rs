//! The few games to show on a front page.

use std::cmp::Reverse;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::hall::Hall;
use super::{Cursor, Game, Kind, Status, host};
use crate::App;
use crate::event::{Audience, Event, Events, Shared, Subject};

pub const FEATURED: usize = 5;

#[derive(Debug, Default)]
pub struct Featured {
    /// False when no game is live, and the list holds finished ones.
    pub is_live: bool,
    pub games: Vec<Arc<Game>>,
    revision: u64,
}

impl Subject for Featured {
    type Id = ();
    type Facts = ();
}

fn rank(live: &Game) -> impl Ord + use<> {
    Reverse((live.crowd.present, live.started_at, live.id))
}

impl Hall {
    /// Live games by their spectators and then newest first, or else the popular ones.
    pub(super) fn choose_featured(&self) -> Featured {
        let mut live: Vec<_> = self
            .games
            .values()
            .filter(|game| {
                game.status() == Status::Live && !game.is_paused() && self.may_feature(game)
            })
            .collect();
        if live.len() > FEATURED {
            live.select_nth_unstable_by_key(FEATURED, |game| rank(game));
            live.truncate(FEATURED);
        }
        live.sort_by_key(|game| rank(game));
        let games = if live.is_empty() {
            self.popular.to_vec()
        } else {
            live.iter().copied().cloned().collect()
        };
        Featured { is_live: !live.is_empty(), games, revision: self.featured.revision + 1 }
    }

    /// Keeps the finished games with the highest peak, and among those the latest.
    pub(super) fn add_popular(&mut self, finished: impl IntoIterator<Item = Arc<Game>>) {
        let all = self.popular.iter().cloned().chain(finished);
        let mut popular: Vec<_> = all.filter(|game| self.may_feature(game)).collect();
        popular.sort_by_key(|game| Reverse((game.crowd.peak, Cursor::of(game))));
        popular.dedup_by_key(|game| game.id);
        popular.truncate(FEATURED);
        self.popular = Arc::new(popular);
    }
}

/// Brings the list up to date after `events`, and gives the event to send if what it shows has changed.
/// `has_missed` says whether games have changed in other ways too.
pub(super) fn refresh(
    hall: &mut Hall,
    before: &Hall,
    events: &[Event<Game>],
    has_missed: bool,
    now: DateTime<Utc>,
) -> Option<Event<Featured>> {
    let old = &before.featured;
    let shows_news = has_missed
        || events.iter().any(|event| old.games.iter().any(|game| game.id == event.subject.id));
    // A move can't change the order, so most commits are spared the look at every game.
    let may_reorder = has_missed
        || !Arc::ptr_eq(&hall.popular, &before.popular)
        || events.iter().any(|event| {
            matches!(event.facts, Kind::Started | Kind::SpectatorsChanged)
                || event.subject.is_paused()
        });
    let new = if may_reorder {
        hall.choose_featured()
    } else if shows_news {
        let mut games: Vec<_> =
            old.games.iter().map(|game| hall.games.get(&game.id).unwrap_or(game).clone()).collect();
        if old.is_live {
            games.sort_by_key(|game| rank(game));
        }
        Featured { is_live: old.is_live, games, revision: old.revision + 1 }
    } else {
        return None;
    };
    if !shows_news && new.games.iter().map(|game| game.id).eq(old.games.iter().map(|game| game.id))
    {
        return None;
    }
    hall.featured = Arc::new(new);
    Some(Event {
        sequence: 0,
        at: now,
        facts: (),
        subject: hall.featured.clone(),
        shared: Some(Shared::default()),
    })
}

pub fn featured(app: &App) -> Arc<Featured> {
    host::hall(app).featured.clone()
}

/// The list now, and again whenever it or a game on it changes. This is no way to watch a game.
pub fn watch_featured(app: &App) -> Events<Featured> {
    let (app, everyone) = (app.clone(), Audience::public(Uuid::nil()));
    Box::pin(async_stream::stream! {
        let mut live = app.games.featured_hub.listen(());
        loop {
            let present = featured(&app);
            let seen = present.revision;
            yield Ok((Arc::new(Event { sequence: 0, at: app.clock.now(), facts: (), subject: present, shared: None }), everyone));
            while let Some(event) = live.next().await {
                if event.subject.revision > seen {
                    yield Ok((event, everyone));
                }
            }
        }
    })
}
