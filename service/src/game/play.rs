//! What a player does in a game. A refusal changes nothing.

use std::sync::Arc;

use podium_mancala::Side;

use super::draft::Draft;
use super::{EndReason, Game, Kind, Status, find, host};
use crate::account::{Caller, Session};
use crate::id::{GameId, PlayerId};
use crate::{App, Error, Result};

pub(super) const NO_GAME: Error = Error::NotFound("game");

pub fn ongoing(app: &App, session: &Session) -> Option<Arc<Game>> {
    host::hall(app).game_of(session.player, Status::Live).cloned()
}

pub fn waiting(app: &App, session: &Session) -> Option<Arc<Game>> {
    host::hall(app).game_of(session.player, Status::Waiting).cloned()
}

/// `number` is the number that the move will have. Sending a recorded move again succeeds, even
/// after the game has ended, so a client that got no answer can safely try again.
pub async fn make_move(
    app: &App,
    caller: &Caller,
    id: GameId,
    pit: i32,
    number: Option<i32>,
) -> Result<Arc<Game>> {
    let player = caller.signed_in()?.player;
    let earlier = find(app, id).await?;
    host::run(app, move |draft| draft.make_move(id, earlier, player, pit, number)).await
}

/// Gives a live game to the opponent, or cancels a waiting one.
pub async fn leave(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    let player = caller.signed_in()?.player;
    let earlier = find(app, id).await?;
    host::run(app, move |draft| {
        let game = draft.current(id, earlier)?;
        let side = seat(&game, player)?;
        if game.status() == Status::Waiting {
            return Ok(draft.cancel(Game::clone(&game)));
        }
        require_live(&game)?;
        let mut game = Game::clone(&game);
        game.end(EndReason::Left, Some(side.other()), draft.now);
        Ok(draft.put(game, Some(Kind::Ended)))
    })
    .await
}

/// Withdraws a waiting game, or declines a rematch. Unlike leaving, this can never lose a game.
pub async fn cancel(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    let player = caller.signed_in()?.player;
    let earlier = find(app, id).await?;
    host::run(app, move |draft| {
        let game = draft.current(id, earlier)?;
        if game.offer.invited != Some(player) {
            seat(&game, player)?;
        }
        if game.status() != Status::Waiting {
            return Err(Error::conflict("The game has begun, so it can't be cancelled."));
        }
        Ok(draft.cancel(Game::clone(&game)))
    })
    .await
}

impl Draft<'_> {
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
    game.side_of(player).ok_or(Error::Forbidden("Only the game's players can do that."))
}

fn require_live(game: &Game) -> Result<()> {
    match game.status() {
        Status::Live => Ok(()),
        Status::Waiting => Err(Error::conflict("The game is still waiting for its second player.")),
        Status::Finished | Status::Cancelled => Err(Error::conflict("The game has ended.")),
    }
}
