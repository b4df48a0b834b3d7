//! Copies of other nodes' games.
//!
//! A home tells the others of each change to a game by sending the whole of it, so one that is missed
//! is made good by the next. Copies are kept in the hall beside a node's own games, which is all that
//! reads, subscriptions and the featured list need. They are never in its journal.

use std::collections::HashSet;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::model::{Home, Offer, Presence};
use super::visitors::{self, Visit};
use super::{Crowd, EndReason, Ending, Game, Kind, Rules, Status, host};
use crate::account::Player;
use crate::cluster::Whereabouts;
use crate::id::{GameId, NodeId};
use crate::{App, Result};

/// What a node tells the others about games.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum News {
    /// With what its subscribers are to hear, if anything.
    Changed(Box<Likeness>, Option<Kind>),
    Saved(GameId),
    /// Every game of its own, and those that it knows of whose homes are away.
    All {
        own: Vec<Likeness>,
        paused: Vec<(NodeId, Likeness)>,
    },
    Watching(Visit, bool),
    AllWatching(HashSet<Visit>),
}

impl News {
    /// Whether it makes up for whatever was missed of the sender's games.
    pub fn is_whole(&self) -> bool {
        matches!(self, Self::All { .. })
    }
}

/// A game as it is sent. Boards are played again from the pits.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Likeness {
    id: GameId,
    rules: Rules,
    players: Vec<Arc<Player>>,
    /// Each pit, with its time in microseconds.
    moves: Vec<(usize, i64)>,
    created_at: DateTime<Utc>,
    started_at: Option<DateTime<Utc>>,
    ending: Option<Ending>,
    crowd: Crowd,
    listing: super::Listing,
    offer: Offer,
    is_cancelled: bool,
    presence: [Presence; 2],
    hosted_since: DateTime<Utc>,
}

impl From<&Game> for Likeness {
    fn from(game: &Game) -> Self {
        let Game {
            id,
            rules,
            created_at,
            started_at,
            ending,
            crowd,
            offer,
            is_cancelled,
            presence,
            hosted_since,
            ..
        } = *game;
        let (players, moves) = (game.players.clone(), game.pits());
        Self {
            id,
            rules,
            players,
            moves,
            created_at,
            started_at,
            ending,
            crowd,
            listing: game.listing,
            offer,
            is_cancelled,
            presence,
            hosted_since,
        }
    }
}

impl Likeness {
    pub(super) fn into_game(self, home: NodeId, whereabouts: Whereabouts) -> Result<Game> {
        let Self { started_at, ending, crowd, offer, is_cancelled, presence, hosted_since, .. } =
            self;
        let mut game = Game::new(self.id, self.rules, self.players, self.created_at);
        game.replay_pits(self.moves)?;
        let home = Home::Node(home, whereabouts);
        Ok(Game {
            home,
            listing: self.listing,
            started_at,
            ending,
            crowd,
            offer,
            is_cancelled,
            presence,
            hosted_since,
            ..game
        })
    }
}

/// Takes in what another node has said.
pub(crate) fn hear(app: &App, from: NodeId, news: News) {
    match news {
        News::Watching(visit, is_present) => visitors::hear(app, from, visit, is_present),
        News::AllWatching(visits) => visitors::hear_all(app, from, visits),
        News::Saved(id) => host::post(app, move |draft| draft.forget_copy(id)),
        News::Changed(game, kind) => host::post(app, move |draft| {
            game.into_game(from, Whereabouts::Present)
                .into_iter()
                .for_each(|game| draft.copy(game, kind, true));
        }),
        News::All { own, paused } => {
            let hearsay = hearsay(app, paused);
            host::post(app, move |draft| draft.copy_all(from, own, hearsay));
        }
    }
}

/// Those of these games whose homes this node doesn't hear.
pub(super) fn hearsay(app: &App, games: Vec<(NodeId, Likeness)>) -> Vec<Game> {
    let Some(cluster) = &app.cluster else { return Vec::new() };
    let theirs = games.into_iter().filter(|&(home, _)| home != cluster.node());
    let theirs = theirs.filter_map(|(home, game)| game.into_game(home, cluster.hear_of(home)).ok());
    theirs.filter(Game::is_paused).collect()
}

/// Tells the other nodes all that this one knows, for one that may have missed some of it.
pub(crate) fn share_all(app: &App) {
    visitors::share_all(app);
    host::post(app, |draft| {
        let own = draft.hall.own().map(|game| game.as_ref().into()).collect();
        let paused = draft.hall.games.values().filter_map(|game| match game.home {
            Home::Node(home, _) if game.is_paused() => Some((home, game.as_ref().into())),
            _ => None,
        });
        draft.news.push(News::All { own, paused: paused.collect() });
    });
}

/// Pauses the games of a node that has gone away, or frees their players. Those who played through
/// it in this node's games are offline, with all their time ahead of them.
pub(crate) fn note_whereabouts(app: &App, node: NodeId, whereabouts: Whereabouts) {
    let interrupted = visitors::games_played_from(app, node);
    visitors::hear_all(app, node, HashSet::new());
    host::post(app, move |draft| {
        for game in draft.copies_from(node) {
            let news = (game.is_open() && !game.is_paused()).then_some(Kind::PresenceChanged);
            draft.show(
                Arc::new(Game {
                    home: Home::Node(node, whereabouts),
                    revision: game.revision + 1,
                    ..game
                }),
                news,
            );
        }
        for game in interrupted
            .iter()
            .filter_map(|id| draft.hall.games.get(id).cloned())
            .collect::<Vec<_>>()
        {
            draft.hall.put(Arc::new(Game { hosted_since: draft.now, ..Game::clone(&game) }));
        }
    });
}

impl Draft<'_> {
    pub(super) fn copies_from(&self, node: NodeId) -> Vec<Game> {
        self.hall.copies_from(node).map(|game| Game::clone(game)).collect()
    }

    /// `is_fresh` says that the change was made just now, and not at some time that was missed.
    pub(super) fn copy(&mut self, mut game: Game, news: Option<Kind>, is_fresh: bool) {
        let old = self.hall.games.get(&game.id).cloned();
        if old.as_ref().is_some_and(|old| old.is_own()) {
            return;
        }
        game.revision = old.as_ref().map_or(0, |old| old.revision) + 1;
        let steps = news.map_or(0, Kind::steps);
        let follows =
            is_fresh && old.as_ref().map_or(0, |old| old.sequence()) + steps == game.sequence();
        if !follows && old.as_ref().is_none_or(|old| old.outline() != game.outline()) {
            self.interrupted.push(game.id);
        }
        let game = self.show(Arc::new(game), news.filter(|_| follows));
        if game.is_open() && old.is_none_or(|old| old.status() != game.status()) {
            self.give_way_to(&game, is_fresh);
        }
    }

    fn copy_all(&mut self, from: NodeId, own: Vec<Likeness>, hearsay: Vec<Game>) {
        let kept: HashSet<GameId> = own.iter().map(|game| game.id).collect();
        for gone in self.copies_from(from).into_iter().filter(|game| !kept.contains(&game.id)) {
            match gone.status() {
                // It may have been played out since, and then subscribers find it in the database.
                Status::Waiting | Status::Live => self.interrupted.push(gone.id),
                Status::Finished | Status::Cancelled => {}
            }
            self.forget_copy(gone.id);
        }
        for game in own.into_iter().filter_map(|it| it.into_game(from, Whereabouts::Present).ok()) {
            self.copy(game, None, false);
        }
        self.copy_unknown(hearsay);
    }

    pub(super) fn copy_unknown(&mut self, hearsay: Vec<Game>) {
        for game in hearsay {
            if !self.hall.games.contains_key(&game.id)
                && self.app.games.recent.get(game.id).is_none()
            {
                self.copy(game, None, false);
            }
        }
    }

    pub(super) fn forget_copy(&mut self, id: GameId) {
        let Some(game) = self.hall.games.get(&id).filter(|game| !game.is_own()).cloned() else {
            return;
        };
        if game.status() == Status::Finished {
            self.app.games.recent.insert(game);
        }
        self.hall.remove(id);
    }

    /// A person has one game. When they have entered a later one on another node, their waiting
    /// game here is cancelled, and a live one from which they had been freed ends with no result.
    fn give_way_to(&mut self, other: &Game, is_later: bool) {
        let began = |game: &Game| game.started_at.unwrap_or(game.created_at);
        let own = other
            .people()
            .flat_map(|player| self.hall.games_of(player))
            .filter(|game| game.is_own());
        let own: HashSet<GameId> = own.map(|game| game.id).collect();
        for mut game in own.iter().map(|id| Game::clone(&self.hall.games[id])).collect::<Vec<_>>() {
            let (is_later, is_live) =
                (is_later || began(other) > began(&game), other.status() == Status::Live);
            if game.status() == Status::Waiting && (is_later || is_live) {
                self.cancel(game);
            } else if is_live && began(other) > began(&game) {
                game.end(EndReason::Inactive, None, self.now);
                self.put(game, Some(Kind::Ended));
            }
        }
    }
}

impl Game {
    /// What its subscribers are told of.
    fn outline(&self) -> impl PartialEq + use<> {
        (self.sequence(), self.status(), self.home, self.crowd, self.presence)
    }
}
