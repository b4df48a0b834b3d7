//! What a player does in a game: move, leave or cancel. A refused action changes nothing.

use std::sync::Arc;

use podium_mancala::Side;

use super::batch::Batch;
use super::model::Slot;
use super::request::{self, Purpose, Scope};
use super::{EndReason, Game, Status, archive, find_for};
use crate::id::{GameId, PlayerId};
use crate::{App, Caller, Error, Result};

pub(super) const NO_GAME: Error = Error::NotFound("game");

/// Returns the open game that a player is in, if it has this status.
#[crate::boxed]
pub async fn game_of(app: &App, player: PlayerId, status: Status) -> Result<Option<Arc<Game>>> {
    Ok(holder_of(app, Slot::Player(player)).await?.filter(|game| game.status() == status))
}

pub(super) async fn holder_of(app: &App, slot: Slot) -> Result<Option<Arc<Game>>> {
    request::run(app, Purpose::Read.of(None, [slot]), move |batch| Ok(batch.holder(slot))).await
}

/// Plays `pit` for the caller, who must be signed in. `Batch::make_move`, further down this file,
/// has the checks that can refuse the move.
///
/// `number` is the number that the move will have, counting from 1. Sending a recorded move again
/// succeeds, even after the game has ended, so a client that got no answer can safely try again.
#[crate::boxed]
pub async fn make_move(
    app: &App,
    caller: &Caller,
    id: GameId,
    pit: i32,
    number: Option<i32>,
) -> Result<Arc<Game>> {
    let player = caller.signed_in()?.player;
    let scope = Purpose::Move.of(Some(id), []);
    run_on_game(app, caller, scope, move |batch, game| batch.make_move(game, player, pit, number))
        .await
}

/// Resigns a live game, so that the opponent wins, or cancels a waiting game.
#[crate::boxed]
pub async fn leave(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    let player = caller.signed_in()?.player;
    let scope = Purpose::Change.of(Some(id), []);
    run_on_game(app, caller, scope, move |batch, game| batch.leave(&game, player)).await
}

/// Withdraws a waiting game, or declines a rematch. Unlike leaving, this can never lose a game.
#[crate::boxed]
pub async fn cancel(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    let player = caller.signed_in()?.player;
    let withdraw = move |batch: &mut Batch<'_>, game: Arc<Game>| {
        if game.offer.invited != Some(player) {
            require_player(&game, player)?;
        }
        if game.status() != Status::Waiting {
            return Err(Error::conflict("The game has begun, so it can't be cancelled."));
        }
        Ok(batch.cancel(&game))
    };
    run_on_game(app, caller, Purpose::Change.of(Some(id), []), withdraw).await
}

/// Takes a deleted player out of any game that they entered while their account was being deleted.
pub(crate) fn unseat(app: &App, player: PlayerId) {
    let app = app.clone();
    let slot = Slot::Player(player);
    let leave = move |batch: &mut Batch<'_>| {
        batch.holder(slot).map(|game| batch.leave(&game, player)).transpose()
    };
    tokio::spawn(async move { request::run(&app, Purpose::Change.of(None, [slot]), leave).await });
}

/// Asks the writer to run `action` on the scope's game, after enforcing any deadline that has passed.
///
/// If the game is not in the journal, `action` runs on the saved game from the database. The error
/// is `NOT_FOUND` if there is no such game. It is also `NOT_FOUND`, instead of `FORBIDDEN` or
/// `CONFLICT`, if the caller may not see the game, so that a refusal doesn't reveal that a private
/// game exists.
pub(super) async fn run_on_game(
    app: &App,
    caller: &Caller,
    scope: Scope,
    action: impl Fn(&mut Batch<'_>, Arc<Game>) -> Result<Arc<Game>> + Clone + Send + Sync + 'static,
) -> Result<Arc<Game>> {
    let id = scope.game.ok_or(NO_GAME)?;
    let attempt = |saved: Option<Arc<Game>>| {
        let action = action.clone();
        request::run(app, scope.clone(), move |batch| {
            batch.enforce_deadline(id);
            batch.get(id).or(saved.clone()).map(|game| action(batch, game)).transpose()
        })
    };
    let outcome = match attempt(None).await {
        Ok(None) => attempt(Some(archive::saved(app, id).await?.ok_or(NO_GAME)?)).await,
        outcome => outcome,
    };
    if let Err(Error::Forbidden(_) | Error::Conflict(_)) = outcome
        && let Ok(None) = find_for(app, caller, id).await
    {
        return Err(NO_GAME);
    }
    outcome?.ok_or(NO_GAME)
}

impl Batch<'_> {
    fn leave(&mut self, game: &Game, player: PlayerId) -> Result<Arc<Game>> {
        let side = require_player(game, player)?;
        if game.status() == Status::Waiting {
            return Ok(self.cancel(game));
        }
        require_live(game)?;
        let mut game = game.clone();
        game.end(EndReason::Left, Some(side.other()), self.now);
        Ok(self.put(game))
    }

    /// Decides whether a move is allowed, and plays it if so. The checks run in order, and the
    /// first one that fails is the error that the player gets.
    ///
    /// Before this runs, `run_on_game` has ended the game if a deadline has passed. A move that
    /// comes too late is therefore refused with "The game has ended."
    pub fn make_move(
        &mut self,
        game: Arc<Game>,
        player: PlayerId,
        pit: i32,
        number: Option<i32>,
    ) -> Result<Arc<Game>> {
        // FORBIDDEN: the caller is not one of the game's players.
        let side = require_player(&game, player)?;

        // A negative pit becomes one that is out of range, which the rules refuse below.
        let pit = usize::try_from(pit).unwrap_or(usize::MAX);

        // Not a refusal: the client has sent a move again that is already recorded.
        if number.is_some_and(|number| is_recorded_move(&game, number, side, pit)) {
            return Ok(game);
        }

        // CONFLICT: the game is still waiting for its second player, or has ended.
        require_live(&game)?;

        // CONFLICT: the move has the wrong number, usually because the client's copy of the game is
        // out of date.
        let next = game.sequence() + 1;
        if let Some(number) = number
            && number != next
        {
            return Err(Error::conflict(format!("The next move is number {next}, not {number}.")));
        }

        // NOT_YOUR_TURN: the other side is to move.
        if game.turn() != Some(side) {
            return Err(Error::NotYourTurn);
        }

        // ILLEGAL_MOVE: there is no such pit, or the pit is empty. `Position::check_move` in
        // `rules/mancala` decides that.
        let mut game = Game::clone(&game);
        game.play(pit, self.now)?;
        Ok(self.put(game))
    }
}

/// Whether move `number` of the game has been made already, and was `side` playing `pit`.
fn is_recorded_move(game: &Game, number: i32, side: Side, pit: usize) -> bool {
    let index = usize::try_from(number).ok().and_then(|number| number.checked_sub(1));
    let recorded = index.and_then(|index| game.moves.get(index));
    recorded.is_some_and(|recorded| recorded.played.side == side && recorded.played.pit == pit)
}

/// Returns the side that `player` plays, or refuses someone who is not in the game.
pub(super) fn require_player(game: &Game, player: PlayerId) -> Result<Side> {
    game.side_of(player).ok_or(Error::Forbidden("Only the game's players can do that."))
}

fn require_live(game: &Game) -> Result<()> {
    match game.status() {
        Status::Live => Ok(()),
        Status::Waiting => Err(Error::conflict("The game is still waiting for its second player.")),
        Status::Finished | Status::Cancelled => Err(Error::conflict("The game has ended.")),
    }
}
