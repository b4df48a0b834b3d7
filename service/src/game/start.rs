//! The ways into a game. A person has one game at a time: a live one refuses another, and a waiting
//! one gives way to it.

use std::sync::Arc;

use podium_mancala::{Side, Strength};

use super::draft::Draft;
use super::model::Offer;
use super::play::{NO_GAME, seat};
use super::{Game, Kind, Rules, Status, computer_player, find, host, strength_of};
use crate::account::{self, Caller, Player};
use crate::id::{GameId, PlayerId};
use crate::{App, Error, Result};

/// A game that waits for anyone who has its id. The caller moves first.
pub async fn create(app: &App, caller: &Caller, rules: Rules) -> Result<Arc<Game>> {
    let player = sitter(app, caller).await?;
    host::run(app, move |draft| draft.offer(player, rules, Offer::OPEN)).await
}

/// Joining a game that the caller is playing already changes nothing.
pub async fn join(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    let player = sitter(app, caller).await?;
    let earlier = find(app, id).await?;
    host::run(app, move |draft| {
        let game = draft.current(id, earlier)?;
        let is_seated = game.side_of(player.id).is_some();
        if is_seated && game.status() == Status::Live {
            return Ok(game);
        }
        draft.require_free(player.id)?;
        match game.status() {
            Status::Waiting if is_seated => {
                Err(Error::conflict("This is your own game. Give its id to an opponent."))
            }
            Status::Waiting if game.offer.invited.is_some_and(|invited| invited != player.id) => {
                Err(Error::Forbidden("This rematch is kept for another player."))
            }
            Status::Waiting => draft.seat(player, &game),
            Status::Live => Err(Error::conflict("The game has its two players already.")),
            Status::Finished | Status::Cancelled => Err(Error::conflict("The game has ended.")),
        }
    })
    .await
}

/// Joins whoever has waited longest for a quick match with these rules, or else waits for one.
pub async fn quick_match(app: &App, caller: &Caller, rules: Rules) -> Result<Arc<Game>> {
    let player = sitter(app, caller).await?;
    host::run(app, move |draft| {
        let waiting = draft.hall.quick_matches.iter().filter_map(|id| draft.hall.games.get(id));
        let mut alike = waiting.filter(|game| {
            game.rules == rules && game.expires_at(&draft.app.timeouts) > Some(draft.now)
        });
        // At most one is waiting with these rules, because a second would have joined it.
        match alike.next().cloned() {
            Some(own) if own.side_of(player.id).is_some() => Ok(own),
            Some(game) => draft.seat(player, &game),
            None => draft.offer(player, rules, Offer { is_quick_match: true, ..Offer::OPEN }),
        }
    })
    .await
}

pub async fn challenge_computer(
    app: &App,
    caller: &Caller,
    rules: Rules,
    strength: Strength,
    side: Side,
) -> Result<Arc<Game>> {
    let player = sitter(app, caller).await?;
    let offer = Offer { creator_moves_first: side == Side::South, ..Offer::OPEN };
    host::run(app, move |draft| draft.against_computer(player, strength, rules, offer)).await
}

/// The computer against itself, for people to watch.
pub async fn exhibition(
    app: &App,
    rules: Rules,
    [south, north]: [Strength; 2],
) -> Result<Arc<Game>> {
    if south == north {
        return Err(Error::invalid("strength", "must differ between the sides"));
    }
    host::run(app, move |draft| {
        draft.against_computer(computer_player(south), north, rules, Offer::OPEN)
    })
    .await
}

/// Starts a game whose id and players, by side, were settled elsewhere. Doing it again does nothing.
/// It gives the players who are in another live game instead, if there are any.
pub(crate) async fn start_arranged(
    app: &App,
    id: GameId,
    rules: Rules,
    [south, north]: [Arc<Player>; 2],
) -> Result<Result<(), Vec<PlayerId>>> {
    host::run(app, move |draft| {
        if draft.hall.games.contains_key(&id) {
            return Ok(Ok(()));
        }
        let mut busy = vec![south.id, north.id];
        busy.retain(|&player| draft.require_free(player).is_err());
        if !busy.is_empty() {
            return Ok(Err(busy));
        }
        draft.make_way(south.id)?;
        draft.seat(north, &Game::new(id, rules, vec![south], draft.now)).map(|_| Ok(()))
    })
    .await
}

/// Whether a game is waiting, live, or finished and not yet saved.
pub(crate) fn is_held(app: &App, id: GameId) -> bool {
    host::hall(app).games.contains_key(&id)
}

pub(crate) fn live_game_of(app: &App, player: PlayerId) -> Option<GameId> {
    host::hall(app).game_of(player, Status::Live).map(|game| game.id)
}

/// Offers a finished game's opponent another with the sides swapped, or accepts their offer.
pub async fn rematch(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    let player = sitter(app, caller).await?;
    let earlier = find(app, id).await?;
    host::run(app, move |draft| {
        let last = draft.current(id, earlier)?;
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
        draft.hall.rematches.get(&id).copied().inspect(|&offered| draft.enforce_deadline(offered));
        match (rematch_in(&draft.hall, id), strength_of(opponent)) {
            (Some(own), _) if own.side_of(player.id).is_some() => Ok(own),
            (Some(offered), _) => draft.seat(player, &offered),
            (None, Some(strength)) => draft.against_computer(player, strength, last.rules, offer),
            (None, None) => draft.offer(player, last.rules, offer),
        }
    })
    .await
}

/// A finished game's rematch, while that is waiting or live.
pub fn rematch_of(app: &App, id: GameId) -> Option<Arc<Game>> {
    rematch_in(&host::hall(app), id)
}

fn rematch_in(hall: &super::hall::Hall, id: GameId) -> Option<Arc<Game>> {
    hall.games.get(hall.rematches.get(&id)?).cloned()
}

async fn sitter(app: &App, caller: &Caller) -> Result<Arc<Player>> {
    account::best_known(app, caller.signed_in()?).await
}

impl Draft<'_> {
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
        if let Some(waiting) = self.hall.game_of(player, Status::Waiting) {
            self.cancel(Game::clone(waiting));
        }
        Ok(())
    }

    fn offer(&mut self, creator: Arc<Player>, rules: Rules, offer: Offer) -> Result<Arc<Game>> {
        self.make_way(creator.id)?;
        Ok(self.put(
            Game { offer, ..Game::new(self.app.new_id(), rules, vec![creator], self.now) },
            None,
        ))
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

    fn against_computer(
        &mut self,
        player: Arc<Player>,
        strength: Strength,
        rules: Rules,
        offer: Offer,
    ) -> Result<Arc<Game>> {
        self.make_way(player.id)?;
        let waiting = Game { offer, ..Game::new(self.app.new_id(), rules, vec![player], self.now) };
        self.seat(computer_player(strength), &waiting)
    }
}
