//! The computer opponent. There is one computer player for each of the three strengths, and they
//! are always online.

use std::sync::{Arc, LazyLock};

use chrono::{DateTime, TimeDelta, Utc};
use podium_mancala::Strength;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::request::{self, Purpose};
use super::{Game, archive};
use crate::account::Player;
use crate::id::{GameId, PlayerId};
use crate::platform::job::{Job, Queue, Scheduled};
use crate::platform::rate::Key;
use crate::platform::turns::Turns;
use crate::{App, Result};

/// A job can start this much later than it is due. The computer's job is therefore scheduled this
/// much early, and sleeps for whatever time remains.
const JOB_LEAD_TIME: TimeDelta = TimeDelta::seconds(2);

static SEARCHES: LazyLock<Turns> = LazyLock::new(Turns::on_half_the_cores);

/// The computer players. Their ids are stored with games, and can't collide with people's ids,
/// which are version 7 UUIDs.
const PLAYERS: [(Strength, PlayerId, &str); 3] = [
    (Strength::Easy, PlayerId(Uuid::from_u128(1)), "Computer (easy)"),
    (Strength::Medium, PlayerId(Uuid::from_u128(2)), "Computer (medium)"),
    (Strength::Hard, PlayerId(Uuid::from_u128(3)), "Computer (hard)"),
];

/// Returns the strength of a computer player, or `None` for a person.
pub fn strength_of(player: PlayerId) -> Option<Strength> {
    PLAYERS.iter().find(|(_, id, _)| *id == player).map(|(strength, ..)| *strength)
}

pub(crate) fn computer_player(strength: Strength) -> Arc<Player> {
    let (_, id, name) = PLAYERS[strength as usize];
    Arc::new(Player { id, name: name.into(), avatar_url: None, is_guest: false })
}

/// If it is the computer's turn, returns the computer player that is to move, its strength, and the
/// earliest time at which it may move.
fn turn_of(app: &App, game: &Game) -> Option<(PlayerId, Strength, DateTime<Utc>)> {
    let player = game.players[game.turn()?.index()].id;
    let began = game.moves.last().map(|last| last.at).or(game.started_at)?;
    Some((player, strength_of(player)?, began + app.games().timeouts.computer_delay))
}

/// Returns the job for the turn that has just begun, or `None` unless it is the computer's turn.
pub(super) fn job_for(app: &App, game: &Game) -> Option<Scheduled> {
    let (.., earliest) = turn_of(app, game)?;
    Some(ComputerTurn { game: game.id, number: game.sequence() + 1 }.at(earliest - JOB_LEAD_TIME))
}

/// The job that runs [`take_turn`].
#[derive(Debug, Serialize, Deserialize)]
pub struct ComputerTurn {
    pub game: GameId,
    /// The number of the move to make.
    pub number: i32,
}

impl Job for ComputerTurn {
    const KIND: &'static str = "computer_turn";
    const QUEUE: Queue = Queue::Computer;
}

/// Makes move `number` for the computer. Does nothing if that move has been made, or the game has
/// ended.
#[crate::boxed]
pub async fn take_turn(app: &App, id: GameId, number: i32) -> Result<()> {
    // A person has one game at a time, so each game takes its own turns. The game is read after the
    // wait, in case the person has left meanwhile.
    let turn = SEARCHES.wait(Key::Game(id).into()).await?;
    let game = archive::in_journal(app, id).await?.filter(|game| game.sequence() + 1 == number);
    let Some(((player, strength, earliest), position)) =
        game.and_then(|game| Some((turn_of(app, &game)?, game.position())))
    else {
        return Ok(());
    };
    let chance = u16::from_le_bytes(app.random.bytes()).into();
    let search = turn.run(move || position.best_move(strength, chance));
    let Some(pit) = search.await? else { return Ok(()) };
    tokio::time::sleep(
        (earliest - app.clock.now()).min(JOB_LEAD_TIME).to_std().unwrap_or_default(),
    )
    .await;

    let play = request::run(app, Purpose::Move.of(Some(id), []), move |batch| {
        Ok(batch
            .get(id)
            .and_then(|game| batch.make_move(game, player, pit as i32, Some(number)).ok()))
    });
    play.await.map(drop)
}
