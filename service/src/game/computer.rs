//! The computer, which is three players, one for each strength. It is always online.

use std::sync::Arc;

use chrono::TimeDelta;
use podium_mancala::Strength;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use uuid::Uuid;

use super::{Game, host};
use crate::account::Player;
use crate::id::PlayerId;
use crate::{App, Error};

/// These ids are stored with games, and can't be those of people, which are of UUID version 7.
const PLAYERS: [(Strength, PlayerId, &str); 3] = [
    (Strength::Easy, PlayerId(Uuid::from_u128(1)), "Computer (easy)"),
    (Strength::Medium, PlayerId(Uuid::from_u128(2)), "Computer (medium)"),
    (Strength::Hard, PlayerId(Uuid::from_u128(3)), "Computer (hard)"),
];

/// `None` for a person.
pub fn strength_of(player: PlayerId) -> Option<Strength> {
    PLAYERS.iter().find(|(_, id, _)| *id == player).map(|(strength, ..)| *strength)
}

pub(crate) fn computer_player(strength: Strength) -> Arc<Player> {
    let (_, id, name) = PLAYERS[strength as usize];
    Arc::new(Player { id, name: name.into(), avatar_url: None, is_guest: false })
}

/// Dropping it stops its thinking, which the next start takes up again.
pub(super) struct Computer {
    thinking: JoinSet<()>,
    /// Searches leave half of the cores to everything else.
    cores: Arc<Semaphore>,
}

impl Default for Computer {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self { thinking: JoinSet::new(), cores: Arc::new(Semaphore::new(cores)) }
    }
}

impl Computer {
    /// Makes a move in `game` presently, if it is the computer's turn.
    pub fn consider(&mut self, app: &App, game: &Arc<Game>) {
        while self.thinking.try_join_next().is_some() {}
        if let Some(player) = game.turn().map(|side| game.players[side.index()].id)
            && let Some(strength) = strength_of(player)
        {
            self.thinking.spawn(take_turn(
                app.clone(),
                game.clone(),
                player,
                strength,
                self.cores.clone(),
            ));
        }
    }
}

async fn take_turn(
    app: App,
    game: Arc<Game>,
    player: PlayerId,
    strength: Strength,
    cores: Arc<Semaphore>,
) {
    let earliest = game.moves.last().map(|last| last.at).or(game.started_at).unwrap_or_default()
        + app.timeouts.computer_delay;
    let (id, number, position) = (game.id, game.sequence() + 1, game.position());
    let chance = u16::from_le_bytes(app.random.bytes()).into();
    let core = cores.acquire_owned().await;
    let search =
        tokio::task::spawn_blocking(move || (position.best_move(strength, chance), core).0);
    let Ok(Some(pit)) = search.await else { return };

    app.clock.sleep_until(earliest).await;
    // Any other refusal means that the game has ended meanwhile.
    while let Err(Error::Unavailable(_) | Error::Internal(_)) =
        host::run(&app, move |draft| draft.make_move(id, None, player, pit as i32, Some(number)))
            .await
    {
        app.clock.sleep_until(app.clock.now() + TimeDelta::seconds(1)).await;
    }
}
