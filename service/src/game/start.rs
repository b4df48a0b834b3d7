//! The ways into a game. A person has one game at a time: a live one refuses another, and a waiting
//! one gives way to it.

use std::sync::Arc;

use podium_mancala::{Side, Strength};

use super::dispatch::{send, send_as};
use super::draft::Draft;
use super::model::Offer;
use super::play::{KEPT_FOR_ANOTHER, NO_GAME, seat};
use super::{Command, Game, Kind, Listing, Rules, Status, computer_player, host, strength_of};
use crate::account::{self, Caller, Player};
use crate::id::{GameId, PlayerId, TournamentId};
use crate::{App, Error, Result};

/// A game that waits for anyone who has its id. The caller moves first.
#[crate::boxed]
pub async fn create(
    app: &App,
    caller: &Caller,
    rules: Rules,
    is_unlisted: bool,
) -> Result<Arc<Game>> {
    let listing = Listing { is_unlisted, tournament: None };
    send(app, Command::Create(sitter(app, caller).await?, rules, listing)).await
}

/// Joining a game that the caller is playing already changes nothing.
#[crate::boxed]
pub async fn join(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    send_as(app, caller, Command::Join(sitter(app, caller).await?, id)).await
}

/// Joins whoever is waiting for a quick match with these rules, or else waits for one.
#[crate::boxed]
pub async fn quick_match(app: &App, caller: &Caller, rules: Rules) -> Result<Arc<Game>> {
    send(app, Command::QuickMatch(sitter(app, caller).await?, rules)).await
}

#[crate::boxed]
pub async fn challenge_computer(
    app: &App,
    caller: &Caller,
    rules: Rules,
    strength: Strength,
    side: Side,
    is_unlisted: bool,
) -> Result<Arc<Game>> {
    let (player, moves_first) = (sitter(app, caller).await?, side == Side::South);
    let listing = Listing { is_unlisted, tournament: None };
    send(app, Command::Challenge { player, rules, strength, moves_first, listing }).await
}

/// The computer against itself, for people to watch.
#[crate::boxed]
pub async fn exhibition(
    app: &App,
    rules: Rules,
    [south, strength]: [Strength; 2],
) -> Result<Arc<Game>> {
    if south == strength {
        return Err(Error::invalid("strength", "must differ between the sides"));
    }
    let (player, listing) = (computer_player(south), Listing::default());
    send(app, Command::Challenge { player, rules, strength, moves_first: true, listing }).await
}

/// Starts a game whose id and players, by side, were settled elsewhere. Doing it again does nothing.
pub(crate) async fn start_arranged(
    app: &App,
    id: GameId,
    rules: Rules,
    players: [Arc<Player>; 2],
    tournament: TournamentId,
) -> Result<()> {
    let listing = Listing { is_unlisted: false, tournament: Some(tournament) };
    send(app, Command::Arrange(id, rules, players, listing)).await.map(drop)
}

/// Offers a finished game's opponent another with the sides swapped, or accepts their offer.
#[crate::boxed]
pub async fn rematch(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    send_as(app, caller, Command::Rematch(sitter(app, caller).await?, id)).await
}

/// A finished game's rematch, while that is waiting or live.
pub fn rematch_of(app: &App, id: GameId) -> Option<Arc<Game>> {
    host::hall(app).rematch_of(id).cloned()
}

/// Whether a game is waiting, live, or finished and not yet saved.
pub(crate) fn is_held(app: &App, id: GameId) -> bool {
    host::hall(app).games.contains_key(&id)
}

pub(crate) fn live_game_of(app: &App, player: PlayerId) -> Option<GameId> {
    host::hall(app).game_of(player, Status::Live).map(|game| game.id)
}

async fn sitter(app: &App, caller: &Caller) -> Result<Arc<Player>> {
    account::best_known(app, caller.signed_in()?).await
}

type Earlier = Option<Arc<Game>>;

impl Draft<'_> {
    pub fn create(
        &mut self,
        player: Arc<Player>,
        rules: Rules,
        listing: Listing,
    ) -> Result<Arc<Game>> {
        self.offer(self.waiting(player, rules, Offer::OPEN, listing))
    }

    pub fn join(&mut self, player: Arc<Player>, id: GameId, earlier: Earlier) -> Result<Arc<Game>> {
        let game = self.current(id, earlier)?;
        let is_seated = game.side_of(player.id).is_some();
        if is_seated && game.status() == Status::Live {
            return Ok(game);
        }
        self.require_free(player.id)?;
        match game.status() {
            Status::Waiting if is_seated => {
                Err(Error::conflict("This is your own game. Give its id to an opponent."))
            }
            Status::Waiting if game.offer.invited.is_some_and(|invited| invited != player.id) => {
                Err(KEPT_FOR_ANOTHER)
            }
            Status::Waiting => self.seat(player, &game),
            Status::Live => Err(Error::conflict("The game has its two players already.")),
            Status::Finished | Status::Cancelled => Err(Error::conflict("The game has ended.")),
        }
    }

    pub fn quick_match(&mut self, player: Arc<Player>, rules: Rules) -> Result<Arc<Game>> {
        self.hall.quick_match(rules).map(|game| game.id).inspect(|&id| self.enforce_deadline(id));
        match self.hall.quick_match(rules).filter(|game| game.is_own()).cloned() {
            Some(own) if own.side_of(player.id).is_some() => Ok(own),
            Some(game) => self.seat(player, &game),
            None => {
                let offer = Offer { is_quick_match: true, ..Offer::OPEN };
                self.offer(self.waiting(player, rules, offer, Listing::default()))
            }
        }
    }

    pub fn challenge(
        &mut self,
        player: Arc<Player>,
        rules: Rules,
        strength: Strength,
        creator_moves_first: bool,
        listing: Listing,
    ) -> Result<Arc<Game>> {
        let offer = Offer { creator_moves_first, ..Offer::OPEN };
        self.against_computer(self.waiting(player, rules, offer, listing), strength)
    }

    pub fn arrange(
        &mut self,
        id: GameId,
        rules: Rules,
        [south, north]: [Arc<Player>; 2],
        listing: Listing,
    ) -> Result<Arc<Game>> {
        if let Some(game) = self.hall.games.get(&id) {
            return Ok(game.clone());
        }
        self.require_free(north.id)?;
        self.make_way(south.id)?;
        self.seat(north, &Game { listing, ..Game::new(id, rules, vec![south], self.now) })
    }

    pub fn rematch(
        &mut self,
        player: Arc<Player>,
        id: GameId,
        earlier: Earlier,
    ) -> Result<Arc<Game>> {
        let last = self.current(id, earlier)?;
        let side = seat(&last, player.id)?;
        if last.status() != Status::Finished {
            return Err(Error::conflict("The game has not ended yet."));
        }
        let opponent = last.opponent_of(player.id).ok_or(NO_GAME)?.id;
        let offer = Offer {
            rematch_of: Some(id),
            invited: Some(opponent),
            creator_moves_first: side == Side::North,
            ..Offer::OPEN
        };
        self.hall
            .rematch_of(id)
            .map(|game| game.id)
            .inspect(|&offered| self.enforce_deadline(offered));
        match (self.hall.rematch_of(id).cloned(), strength_of(opponent)) {
            (Some(own), _) if own.side_of(player.id).is_some() => Ok(own),
            (Some(offered), _) => self.seat(player, &offered),
            (None, Some(strength)) => self
                .against_computer(self.waiting(player, last.rules, offer, last.listing), strength),
            (None, None) => self.offer(self.waiting(player, last.rules, offer, last.listing)),
        }
    }

    fn require_free(&mut self, player: PlayerId) -> Result<()> {
        self.hall
            .game_of(player, Status::Live)
            .map(|game| game.id)
            .inspect(|&id| self.enforce_deadline(id));
        self.hall
            .game_of(player, Status::Live)
            .map_or(Ok(()), |game| Err(Error::GameInProgress(game.id)))
    }

    /// Makes way for a player's next game. Nothing after this may fail.
    fn make_way(&mut self, player: PlayerId) -> Result<()> {
        self.require_free(player)?;
        // Another node cancels its own when it hears of the new game.
        let waiting = self.hall.games_of(player).find(|game| game.is_own());
        if let Some(waiting) = waiting.map(|game| Game::clone(game)) {
            self.cancel(waiting);
        }
        Ok(())
    }

    /// A new game that is not in the hall yet.
    fn waiting(&self, creator: Arc<Player>, rules: Rules, offer: Offer, listing: Listing) -> Game {
        Game { offer, listing, ..Game::new(self.app.new_id(), rules, vec![creator], self.now) }
    }

    fn offer(&mut self, waiting: Game) -> Result<Arc<Game>> {
        self.make_way(waiting.players[0].id)?;
        Ok(self.put(waiting, None))
    }

    fn seat(&mut self, player: Arc<Player>, waiting: &Game) -> Result<Arc<Game>> {
        self.make_way(player.id)?;
        let mut game = Game { started_at: Some(self.now), ..waiting.clone() };
        game.players.push(player);
        if !game.offer.creator_moves_first {
            game.players.reverse();
            game.presence.reverse();
        }
        Ok(self.put(game, Some(Kind::Started)))
    }

    fn against_computer(&mut self, waiting: Game, strength: Strength) -> Result<Arc<Game>> {
        self.make_way(waiting.players[0].id)?;
        self.seat(computer_player(strength), &waiting)
    }
}
