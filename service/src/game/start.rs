//! Creating and joining games.
//!
//! A person can be in only one game at a time. If they are in a live game, they can't start
//! another. If they have a waiting game, starting another cancels it.

use std::sync::Arc;

use podium_mancala::{Side, Strength};

use super::batch::Batch;
use super::model::{Offer, Slot};
use super::play::{NO_GAME, holder_of, require_player, run_on_game};
use super::request::{self, Purpose, Scope};
use super::{Game, Listing, Rules, Status, computer_player, strength_of};
use crate::account::{self, Player, is_deleted};
use crate::id::{GameId, PlayerId, TournamentId};
use crate::{App, Caller, Error, Result};

/// Creates a game that anyone who has its id can join. The caller moves first.
#[crate::boxed]
pub async fn create(
    app: &App,
    caller: &Caller,
    rules: Rules,
    is_unlisted: bool,
) -> Result<Arc<Game>> {
    let player = calling_player(app, caller).await?;
    let listing = Listing { is_unlisted, tournament: None };
    let scope = Purpose::Change.of(None, [Slot::Player(player.id)]);
    start(app, scope, move |batch| batch.offer(batch.waiting(&player, rules, Offer::OPEN, listing)))
        .await
}

/// Takes a waiting game's second seat. Joining a game that the caller is already playing changes
/// nothing.
#[crate::boxed]
pub async fn join(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    let player = calling_player(app, caller).await?;
    let scope = Purpose::Change.of(Some(id), [Slot::Player(player.id)]);
    run_on_game(app, caller, scope, move |batch, game| batch.join(&player, game)).await
}

/// Joins whoever is waiting for a quick match with these rules, or else waits for one.
#[crate::boxed]
pub async fn quick_match(app: &App, caller: &Caller, rules: Rules) -> Result<Arc<Game>> {
    let player = calling_player(app, caller).await?;
    let scope = Purpose::Change.of(None, [Slot::Player(player.id), rules.quick_match()]);
    start(app, scope, move |batch| match batch.open_holder(rules.quick_match()) {
        Some(own) if own.side_of(player.id).is_some() => Ok(own),
        Some(game) => batch.seat(&player, &game),
        None => {
            let offer = Offer { is_quick_match: true, ..Offer::OPEN };
            batch.offer(batch.waiting(&player, rules, offer, Listing::default()))
        }
    })
    .await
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
    let player = calling_player(app, caller).await?;
    let listing = Listing { is_unlisted, tournament: None };
    let offer = Offer { creator_moves_first: side == Side::South, ..Offer::OPEN };
    let scope = Purpose::Change.of(None, [Slot::Player(player.id)]);
    start(app, scope, move |batch| {
        batch.against_computer(batch.waiting(&player, rules, offer, listing), strength)
    })
    .await
}

/// Starts a game of the computer against itself, for people to watch.
#[crate::boxed]
pub async fn exhibition(
    app: &App,
    rules: Rules,
    [south, north]: [Strength; 2],
) -> Result<Arc<Game>> {
    if south == north {
        return Err(Error::invalid("strength", "must differ between the sides"));
    }
    start(app, Purpose::Change.of(None, []), move |batch| {
        let waiting =
            batch.waiting(&computer_player(south), rules, Offer::OPEN, Listing::default());
        batch.against_computer(waiting, north)
    })
    .await
}

/// Starts the game for a tournament's match, which has already chosen the game's id and the player
/// of each side. Does nothing if the game is already in the journal.
pub(crate) async fn start_arranged(
    app: &App,
    id: GameId,
    rules: Rules,
    [south, north]: [Arc<Player>; 2],
    tournament: TournamentId,
) -> Result<()> {
    let listing = Listing { is_unlisted: false, tournament: Some(tournament) };
    let scope = Purpose::Change.of(Some(id), [south.id, north.id].map(Slot::Player));
    let started = start(app, scope, move |batch| {
        if let Some(game) = batch.get(id) {
            return Ok(game);
        }
        batch.require_not_playing(north.id)?;
        batch.prepare_to_seat(south.id)?;
        batch
            .seat(&north, &Game { listing, ..Game::new(id, rules, vec![south.clone()], batch.now) })
    });
    started.await.map(drop)
}

/// Offers the opponent in a finished game a rematch with the sides swapped, or accepts the
/// opponent's offer.
#[crate::boxed]
pub async fn rematch(app: &App, caller: &Caller, id: GameId) -> Result<Arc<Game>> {
    let player = calling_player(app, caller).await?;
    let scope = Purpose::Change.of(Some(id), [Slot::Player(player.id), Slot::Rematch(id)]);
    run_on_game(app, caller, scope, move |batch, last| batch.rematch(&player, &last)).await
}

/// Returns a finished game's rematch, while the rematch is waiting or live.
#[crate::boxed]
pub async fn rematch_of(app: &App, game: &Game) -> Result<Option<Arc<Game>>> {
    match game.status() {
        Status::Finished => holder_of(app, Slot::Rematch(game.id)).await,
        _ => Ok(None),
    }
}

async fn calling_player(app: &App, caller: &Caller) -> Result<Arc<Player>> {
    account::player_or_token_fallback(app, caller.signed_in()?).await
}

async fn start(
    app: &App,
    scope: Scope,
    decide: impl Fn(&mut Batch<'_>) -> Result<Arc<Game>> + Send + Sync + 'static,
) -> Result<Arc<Game>> {
    request::run(app, scope, move |batch| decide(batch).map(Some)).await?.ok_or(NO_GAME)
}

impl Batch<'_> {
    fn join(&mut self, player: &Arc<Player>, game: Arc<Game>) -> Result<Arc<Game>> {
        let is_seated = game.side_of(player.id).is_some();
        if is_seated && game.status() == Status::Live {
            return Ok(game);
        }
        self.require_not_playing(player.id)?;
        match game.status() {
            Status::Waiting if is_seated => {
                Err(Error::conflict("This is your own game. Give its id to an opponent."))
            }
            Status::Waiting if game.offer.invited.is_some_and(|invited| invited != player.id) => {
                Err(Error::Forbidden("This rematch is kept for another player."))
            }
            Status::Waiting => self.seat(player, &game),
            Status::Live => Err(Error::conflict("The game has its two players already.")),
            Status::Finished | Status::Cancelled => Err(Error::conflict("The game has ended.")),
        }
    }

    fn rematch(&mut self, player: &Arc<Player>, last: &Game) -> Result<Arc<Game>> {
        let side = require_player(last, player.id)?;
        if last.status() != Status::Finished {
            return Err(Error::conflict("The game has not ended yet."));
        }
        let opponent = last.opponent_of(player.id).ok_or(NO_GAME)?.id;
        let offer = Offer {
            rematch_of: Some(last.id),
            invited: Some(opponent),
            creator_moves_first: side == Side::North,
            ..Offer::OPEN
        };
        let waiting = self.waiting(player, last.rules, offer, last.listing);
        match (self.open_holder(Slot::Rematch(last.id)), strength_of(opponent)) {
            (Some(own), _) if own.side_of(player.id).is_some() => Ok(own),
            (Some(offered), _) => self.seat(player, &offered),
            (None, Some(strength)) => self.against_computer(waiting, strength),
            (None, None) => self.offer(waiting),
        }
    }

    /// Returns the game that has a slot, after ending or cancelling that game if its deadline has
    /// passed.
    fn open_holder(&mut self, slot: Slot) -> Option<Arc<Game>> {
        self.enforce_deadline(self.holder(slot)?.id);
        self.holder(slot)
    }

    fn require_not_playing(&mut self, player: PlayerId) -> Result<()> {
        match self.open_holder(Slot::Player(player)) {
            Some(game) if game.status() == Status::Live => Err(Error::GameInProgress(game.id)),
            // The player may have been deleted since their request was authenticated.
            _ if is_deleted(self.app, player) => {
                Err(Error::conflict("This player has been deleted."))
            }
            _ => Ok(()),
        }
    }

    /// Checks that a player may start a game, and cancels any waiting game of theirs. The caller
    /// must not fail after this, because the cancellation would still be committed.
    fn prepare_to_seat(&mut self, player: PlayerId) -> Result<()> {
        self.require_not_playing(player)?;
        if let Some(waiting) = self.holder(Slot::Player(player)) {
            self.cancel(&waiting);
        }
        Ok(())
    }

    /// Creates a waiting game, without putting it in the batch.
    fn waiting(&self, creator: &Arc<Player>, rules: Rules, offer: Offer, listing: Listing) -> Game {
        Game {
            offer,
            listing,
            ..Game::new(self.app.new_id(), rules, vec![creator.clone()], self.now)
        }
    }

    fn offer(&mut self, waiting: Game) -> Result<Arc<Game>> {
        self.prepare_to_seat(waiting.players[0].id)?;
        Ok(self.put(waiting))
    }

    fn seat(&mut self, player: &Arc<Player>, waiting: &Game) -> Result<Arc<Game>> {
        self.prepare_to_seat(player.id)?;
        let mut game = Game { started_at: Some(self.now), ..waiting.clone() };
        game.players.push(player.clone());
        if !game.offer.creator_moves_first {
            game.players.reverse();
            game.presence.reverse();
        }
        Ok(self.put(game))
    }

    fn against_computer(&mut self, waiting: Game, strength: Strength) -> Result<Arc<Game>> {
        self.prepare_to_seat(waiting.players[0].id)?;
        self.seat(&computer_player(strength), &waiting)
    }
}
