//! Every game that this node holds or has a copy of, with the ways to find one. A clone is cheap, so the host
//! changes a clone and swaps it in once the journal has it.

use std::collections::HashMap;
use std::sync::Arc;

use super::model::Home;
use super::{Featured, Game, Rules, Status};
use crate::id::{GameId, NodeId, PlayerId, TournamentId};

#[derive(Debug, Clone, Default)]
pub(super) struct Hall {
    /// Waiting, live, and finished but not yet saved.
    pub games: imbl::HashMap<GameId, Arc<Game>>,
    /// Each person's one waiting or live game. They can have two while one node has yet to hear of
    /// another's. The computer plays any number.
    seats: imbl::HashMap<PlayerId, Vec<GameId>>,
    /// Quick matches that are waiting, oldest first.
    pub quick_matches: imbl::OrdSet<GameId>,
    /// For a finished game, its rematch that is waiting or live.
    pub rematches: imbl::HashMap<GameId, GameId>,
    pub unsaved: imbl::HashSet<GameId>,
    /// The finished games that are featured when none is live.
    pub popular: Arc<Vec<Arc<Game>>>,
    pub featured: Arc<Featured>,
    /// For the tournaments that these games were played for, whether each is public.
    pub is_public: Arc<HashMap<TournamentId, bool>>,
}

impl Hall {
    /// A player's game with this status, which is waiting or live.
    pub fn game_of(&self, player: PlayerId, status: Status) -> Option<&Arc<Game>> {
        self.games_of(player).filter(|game| game.status() == status).last()
    }

    pub fn games_of(&self, player: PlayerId) -> impl Iterator<Item = &Arc<Game>> {
        self.seats.get(&player).into_iter().flatten().filter_map(|id| self.games.get(id))
    }

    /// The one that is waiting with these rules. A second would have joined it.
    pub fn quick_match(&self, rules: Rules) -> Option<&Arc<Game>> {
        let mut waiting = self.quick_matches.iter().filter_map(|id| self.games.get(id));
        waiting.find(|game| game.rules == rules && !game.is_paused())
    }

    /// A finished game's rematch, while that is waiting or live.
    pub fn rematch_of(&self, id: GameId) -> Option<&Arc<Game>> {
        self.games.get(self.rematches.get(&id)?)
    }

    /// The games whose home this node is.
    pub fn own(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.games.values().filter(|game| game.is_own())
    }

    /// This node's copies of another's games.
    pub fn copies_from(&self, node: NodeId) -> impl Iterator<Item = &Arc<Game>> {
        self.games
            .values()
            .filter(move |game| matches!(game.home, Home::Node(home, _) if home == node))
    }

    /// Adds or replaces a game. A cancelled one is only removed.
    pub fn put(&mut self, game: Arc<Game>) {
        if let Some(same) = self
            .games
            .get_mut(&game.id)
            .filter(|old| (old.status(), old.home) == (game.status(), game.home))
        {
            *same = game;
            return;
        }
        self.remove(game.id);
        match game.status() {
            Status::Cancelled => return,
            Status::Finished => {
                self.unsaved.insert(game.id);
                self.add_popular([game.clone()]);
            }
            Status::Waiting | Status::Live => {
                game.people()
                    .for_each(|player| self.seats.entry(player).or_default().push(game.id));
                self.rematches.extend(game.offer.rematch_of.map(|earlier| (earlier, game.id)));
                if game.offer.is_quick_match && game.status() == Status::Waiting {
                    self.quick_matches.insert(game.id);
                }
            }
        }
        self.games.insert(game.id, game);
    }

    pub fn remove(&mut self, id: GameId) {
        let Some(game) = self.games.remove(&id) else { return };
        self.quick_matches.remove(&id);
        self.unsaved.remove(&id);
        // The players of a finished game may be in another by now.
        if game.is_open() {
            for player in game.people() {
                let mut others = self.seats.remove(&player).unwrap_or_default();
                others.retain(|&other| other != id);
                self.seats.extend((!others.is_empty()).then_some((player, others)));
            }
            game.offer.rematch_of.inspect(|earlier| _ = self.rematches.remove(earlier));
        }
    }
}
