//! Subscriptions to a game, which its home counts whichever node they are on.

use std::collections::{HashMap, HashSet};

use parking_lot::Mutex;

use super::attendance::Watcher;
use super::{Game, News, host};
use crate::App;
use crate::cluster::Message;
use crate::id::{GameId, NodeId};

pub(super) type Visit = (GameId, Watcher);

#[derive(Default)]
pub(super) struct Visitors {
    /// How many subscriptions each watcher here has to each game of another node.
    outgoing: Mutex<HashMap<Visit, u32>>,
    /// Those that each other node has to this one's games.
    incoming: Mutex<HashMap<NodeId, HashSet<Visit>>>,
}

/// An open subscription, which counts until this is dropped.
pub(super) struct Attending {
    app: App,
    visit: Visit,
    is_at_home: bool,
}

pub(super) async fn attend(app: &App, game: &Game, watcher: Watcher) -> Attending {
    let attending =
        Attending { app: app.clone(), visit: (game.id, watcher), is_at_home: game.is_own() };
    if attending.is_at_home {
        let _ = host::count(app, game.id, watcher, true).await;
    } else {
        let mut outgoing = app.games.visitors.outgoing.lock();
        if *outgoing.entry(attending.visit).and_modify(|tabs| *tabs += 1).or_insert(1) == 1 {
            tell(app, News::Watching(attending.visit, true));
        }
    }
    attending
}

impl Drop for Attending {
    fn drop(&mut self) {
        if self.is_at_home {
            return drop(host::count(&self.app, self.visit.0, self.visit.1, false));
        }
        let mut outgoing = self.app.games.visitors.outgoing.lock();
        match outgoing.get_mut(&self.visit) {
            Some(tabs @ 2..) => *tabs -= 1,
            _ => {
                outgoing.remove(&self.visit);
                tell(&self.app, News::Watching(self.visit, false));
            }
        }
    }
}

/// Tells the other nodes of every subscription that this one has to their games.
pub(super) fn share_all(app: &App) {
    let outgoing = app.games.visitors.outgoing.lock();
    tell(app, News::AllWatching(outgoing.keys().copied().collect()));
}

/// Takes in that a watcher on another node has come or gone.
pub(super) fn hear(app: &App, from: NodeId, visit @ (game, watcher): Visit, is_present: bool) {
    let mut incoming = app.games.visitors.incoming.lock();
    let is_own = || host::hall(app).games.get(&game).is_some_and(|game| game.is_own());
    let known = incoming.entry(from).or_default();
    if if is_present { is_own() && known.insert(visit) } else { known.remove(&visit) } {
        drop(host::count(app, game, watcher, is_present));
    }
}

/// Takes in that these are all the subscriptions that another node has.
pub(super) fn hear_all(app: &App, from: NodeId, visits: HashSet<Visit>) {
    let known = app.games.visitors.incoming.lock().get(&from).cloned().unwrap_or_default();
    known
        .symmetric_difference(&visits)
        .for_each(|visit| hear(app, from, *visit, visits.contains(visit)));
}

/// The games here that have a player who is connected through `node`.
pub(super) fn games_played_from(app: &App, node: NodeId) -> HashSet<GameId> {
    let (hall, incoming) = (host::hall(app), app.games.visitors.incoming.lock());
    let plays = |&&(id, watcher): &&Visit| matches!((hall.games.get(&id), watcher), (Some(game), Watcher::Player(it)) if game.side_of(it).is_some());
    incoming.get(&node).into_iter().flatten().filter(plays).map(|visit| visit.0).collect()
}

fn tell(app: &App, news: News) {
    if let Some(cluster) = &app.cluster {
        cluster.send(Message::Games(news));
    }
}
