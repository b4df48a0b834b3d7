//! The subscription to a tournament's reactions. Updates are throttled to two a second.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use chrono::TimeDelta;
use futures_util::StreamExt;
use parking_lot::Mutex;
use podium_bracket::MatchKey;
use podium_entity::reaction_tally::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};
use serde::{Deserialize, Serialize};

use crate::id::{MatchId, TournamentId};
use crate::platform::cluster::Signal;
use crate::platform::event::{Event, Events, Guarded, Hub, Logged, Shared, Subject};
use crate::tournament::Tournament;
use crate::{App, Caller, Error, Result};

const INTERVAL: TimeDelta = TimeDelta::milliseconds(500);

/// What this feature keeps in memory.
#[derive(Default)]
pub(crate) struct State {
    hub: Hub<Update>,
    /// For each tournament that had an update within the interval, the matches for its next update.
    waiting: Mutex<HashMap<TournamentId, BTreeSet<MatchId>>>,
}

/// Matches whose reactions have changed.
#[derive(Debug)]
pub struct Update {
    pub tournament: Arc<Tournament>,
    /// In order of play.
    pub matches: Vec<MatchKey>,
}

impl Subject for Update {
    type Id = TournamentId;
    type Facts = ();
}

/// The signal that the reactions to a match have changed.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReactionsChanged(pub TournamentId, pub MatchId);

impl Signal for ReactionsChanged {
    const NAME: &'static str = "reactions";

    fn receive(self, app: &App) {
        queue_update(app, self.0, self.1);
    }

    fn recover(app: &App) {
        app.reactions().hub.interrupt_all();
    }
}

/// Queues a match for the tournament's next update, which is sent at once unless there has already
/// been one within the interval.
fn queue_update(app: &App, tournament: TournamentId, id: MatchId) {
    if app.reactions().hub.listeners(tournament) == 0 {
        return;
    }
    match app.reactions().waiting.lock().entry(tournament) {
        Entry::Occupied(mut waiting) => drop(waiting.get_mut().insert(id)),
        Entry::Vacant(quiet) => {
            quiet.insert([id].into());
            tokio::spawn(publish_updates(app.clone(), tournament));
        }
    }
}

async fn publish_updates(app: App, id: TournamentId) {
    let State { hub, waiting } = app.reactions();
    loop {
        let matches = match waiting.lock().entry(id) {
            Entry::Occupied(mut it) if !it.get().is_empty() && hub.listeners(id) > 0 => {
                std::mem::take(it.get_mut())
            }
            Entry::Occupied(it) => return drop(it.remove()),
            Entry::Vacant(_) => return,
        };
        let next = app.clock.now() + INTERVAL;
        match update(&app, id, matches.iter().copied()).await {
            Ok(event) => hub.publish(id, Event { shared: Some(Shared::default()), ..event }),
            Err(_) => waiting.lock().entry(id).or_default().extend(matches),
        }
        app.clock.sleep_until(next).await;
    }
}

async fn update(
    app: &App,
    id: TournamentId,
    matches: impl Iterator<Item = MatchId>,
) -> Result<Event<Update>> {
    let tournament = Tournament::current(app, id).await?;
    let mut matches: Vec<_> = matches.filter_map(|it| tournament.key_of(it)).collect();
    matches.sort_unstable();
    let subject = Arc::new(Update { tournament, matches });
    Ok(Event { sequence: 0, at: app.clock.now(), facts: (), subject, shared: None })
}

/// An update that lists every match that has had reactions.
async fn snapshot(app: &App, id: TournamentId) -> Result<Arc<Event<Update>>> {
    let query =
        Entity::find().select_only().column(Column::MatchId).filter(Column::TournamentId.eq(id));
    let matches: Vec<MatchId> = query.into_tuple().all(&app.db.reader).await?;
    update(app, id, matches.into_iter()).await.map(Arc::new)
}

/// Streams a snapshot and then the changes. A subscriber who falls behind gets another snapshot.
#[crate::boxed]
pub async fn watch(app: &App, caller: &Caller, id: TournamentId) -> Result<Events<Update>> {
    let mut live = app.reactions().hub.listen(id);
    let app = app.clone();
    let caller = caller.clone();
    let authorise = move |event: Arc<Event<Update>>| {
        let tournament = &event.subject.tournament;
        let audience = tournament.is_visible_to(&caller).then(|| tournament.audience(&caller));
        audience.map(|audience| (event, audience)).ok_or(Error::NotFound("tournament"))
    };
    let first = authorise(snapshot(&app, id).await?)?;
    let events = async_stream::try_stream! {
        yield first;
        loop {
            yield authorise(match live.next().await {
                Some(event) => event,
                None => app.db.retry_until_up(|| snapshot(&app, id)).await?,
            })?;
        }
    };
    Ok(events.boxed())
}

impl App {
    fn reactions(&self) -> &State {
        self.states.get()
    }
}
