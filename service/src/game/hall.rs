//! Every game that this server holds, with the ways to find one. A clone is cheap, so the host
//! changes a clone and swaps it in once the journal has it.

use std::sync::Arc;

use super::{Featured, Game, Status, strength_of};
use crate::id::{GameId, PlayerId};

#[derive(Debug, Clone, Default)]
pub(super) struct Hall {
    /// Waiting, live, and finished but not yet saved.
    pub games: imbl::HashMap<GameId, Arc<Game>>,
    /// Each person's one waiting or live game. The computer plays any number.
    seats: imbl::HashMap<PlayerId, GameId>,
    /// Quick matches that are waiting, oldest first.
    pub quick_matches: imbl::OrdSet<GameId>,
    /// For a finished game, its rematch that is waiting or live.
    pub rematches: imbl::HashMap<GameId, GameId>,
    pub unsaved: imbl::HashSet<GameId>,
    /// The finished games that are featured when none is live.
    pub popular: Arc<Vec<Arc<Game>>>,
    pub featured: Arc<Featured>,
}

impl Hall {
    /// A player's game with this status, which is waiting or live.
    pub fn game_of(&self, player: PlayerId, status: Status) -> Option<&Arc<Game>> {
        self.games.get(self.seats.get(&player)?).filter(|game| game.status() == status)
    }

    /// Adds or replaces a game. A cancelled one is only removed.
    pub fn put(&mut self, game: Arc<Game>) {
        if let Some(same) = self.games.get_mut(&game.id).filter(|old| old.status() == game.status())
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
                let people = game.players.iter().filter(|player| strength_of(player.id).is_none());
                self.seats.extend(people.map(|player| (player.id, game.id)));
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
            game.players.iter().for_each(|player| _ = self.seats.remove(&player.id));
            game.offer.rematch_of.inspect(|earlier| _ = self.rematches.remove(earlier));
        }
    }
}
