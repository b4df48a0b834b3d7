//! What a player does in a game. A refusal changes nothing.

use std::sync::Arc;

use podium_mancala::Side;

use super::dispatch::send_as;
use super::draft::Draft;
use super::{Command, EndReason, Game, Kind, Status, host};
use crate::account::deletion::is_deleted;
use crate::account::{Caller, Session};
use crate::id::{GameId, PlayerId};
use crate::{App, Error, Result};

pub(super) const NO_GAME: Error = Error::NotFound("game");
pub(super) const NOT_A_PLAYER: Error = Error::Forbidden("Only the game's players can do that.");
pub(super) const KEPT_FOR_ANOTHER: Error =
    Error::Forbidden("This rematch is kept for another player.");

#[crate::boxed]
pub async fn ongoing(app: &App, session: &Session) -> Option<Arc<Game>> {
    host::caught_up(app, None).await.game_of(session.player, Status::Live).cloned()
}

#[crate::boxed]
pub async fn waiting(app: &App, session: &Session) -> Option<Arc<Game>> {
    host::caught_up(app, None).await.game_of(session.player, Status::Waiting).cloned()
}

/// `number` is the number that the move will have. Sending a recorded move again succeeds, even
/// after the game has ended, so a client that got no answer can safely try again.
#[crate::boxed]
pub async fn make_move(
    app: &App,
    caller: &Caller,
    id: GameId,
    pit: i32,
    number: Option<i32>,
) -> Result<Arc<Game>> {
    send_as(
        app,
        caller,
        Command::Move { player: caller.signed_in()?.player, game: id, pit, number },
    )
    .await
}

/// Gives a live game to the opponent, or cancels a waiting one.
#[crate::boxed]
pub async fn leave(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    send_as(app, caller, Command::Leave(caller.signed_in()?.player, id)).await
}

/// Withdraws a waiting game, or declines a rematch. Unlike leaving, this can never lose a game.
#[crate::boxed]
pub async fn cancel(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    send_as(app, caller, Command::Cancel(caller.signed_in()?.player, id)).await
}

/// Takes deleted players out of the games that they got into while they were being deleted.
pub(crate) fn unseat_deleted(app: &App) {
    if app.journal().is_err() {
        return;
    }
    host::post(app, |draft| {
        for game in draft.hall.clone().own().filter(|game| game.is_open()) {
            if let Some(player) = game.people().find(|&it| is_deleted(draft.app, it)) {
                // This fails only if the game has just ended by itself.
                let _ = draft.leave(player, game.id, None);
            }
        }
    });
}

impl Draft<'_> {
    pub fn leave(
        &mut self,
        player: PlayerId,
        id: GameId,
        earlier: Option<Arc<Game>>,
    ) -> Result<Arc<Game>> {
        let game = self.current(id, earlier)?;
        let side = seat(&game, player)?;
        if game.status() == Status::Waiting {
            return Ok(self.cancel(Game::clone(&game)));
        }
        require_live(&game)?;
        let mut game = Game::clone(&game);
        game.end(EndReason::Left, Some(side.other()), self.now);
        Ok(self.put(game, Some(Kind::Ended)))
    }

    pub fn withdraw(
        &mut self,
        player: PlayerId,
        id: GameId,
        earlier: Option<Arc<Game>>,
    ) -> Result<Arc<Game>> {
        let game = self.current(id, earlier)?;
        if game.offer.invited != Some(player) {
            seat(&game, player)?;
        }
        if game.status() != Status::Waiting {
            return Err(Error::conflict("The game has begun, so it can't be cancelled."));
        }
        Ok(self.cancel(Game::clone(&game)))
    }

    /// A game as it stands. `earlier` is what `find` gave, which still holds if it is finished.
    pub fn current(&mut self, id: GameId, earlier: Option<Arc<Game>>) -> Result<Arc<Game>> {
        self.enforce_deadline(id);
        let finished = || earlier.filter(|game| game.status() == Status::Finished);
        self.hall
            .games
            .get(&id)
            .cloned()
            .or_else(finished)
            .or_else(|| self.app.games.recent.get(id))
            .ok_or(NO_GAME)
    }

    pub fn make_move(
        &mut self,
        id: GameId,
        earlier: Option<Arc<Game>>,
        player: PlayerId,
        pit: i32,
        number: Option<i32>,
    ) -> Result<Arc<Game>> {
        let game = self.current(id, earlier)?;
        let side = seat(&game, player)?;
        let pit = usize::try_from(pit).unwrap_or(usize::MAX);
        let recorded =
            number.and_then(|number| game.moves.get(usize::try_from(number).ok()?.checked_sub(1)?));
        if recorded.is_some_and(|it| (it.played.side, it.played.pit) == (side, pit)) {
            return Ok(game);
        }
        require_live(&game)?;
        let next = game.sequence() + 1;
        if let Some(number) = number.filter(|&number| number != next) {
            return Err(Error::conflict(format!("The next move is number {next}, not {number}.")));
        }
        if game.turn() != Some(side) {
            return Err(Error::NotYourTurn);
        }
        let mut game = Game::clone(&game);
        game.play(pit, self.now)?;
        Ok(self.put(game, Some(Kind::Moved)))
    }
}

pub(super) fn seat(game: &Game, player: PlayerId) -> Result<Side> {
    game.side_of(player).ok_or(NOT_A_PLAYER)
}

fn require_live(game: &Game) -> Result<()> {
    match game.status() {
        Status::Live => Ok(()),
        Status::Waiting => Err(Error::conflict("The game is still waiting for its second player.")),
        Status::Finished | Status::Cancelled => Err(Error::conflict("The game has ended.")),
    }
}
