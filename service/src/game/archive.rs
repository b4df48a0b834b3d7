//! Finished games in the database.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Utc};
use futures_util::future::join_all;
use itertools::Itertools;
use podium_entity::journal::game as journalled;
use podium_entity::{game, game_seat};
use podium_mancala::{Side, Variant};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, Select};
use serde::{Deserialize, Serialize};

use super::request::{self, Purpose};
use super::{Game, Listing, Rules, SpectatorCounts, journal};
use crate::account::Player;
use crate::id::GameId;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::job::{Job, Queue};
use crate::platform::lru::Lru;
use crate::platform::write::Write;
use crate::{App, Error, Result};

/// How long a save waits for a database that is down or frozen. After the timeout, any node may try
/// the job again.
const SAVE_TIMEOUT: Duration = Duration::from_secs(10);

/// The news that a game has ended, published in the commit that saves it. A save can be repeated,
/// so a follower may get the same game again.
pub(crate) struct GameEnded(pub Arc<Game>);

/// The saved games that were recently written or read. A saved game never changes, so the cache
/// needs no invalidation, and its games stay readable in an outage.
pub(super) type SavedGameCache = Lru<GameId, Arc<Game>, 1000>;

/// Finds games in any state, without checking who may see them. Saved games are found even while
/// the journal is down.
#[crate::boxed]
pub async fn find_many(app: &App, ids: &[GameId]) -> Result<HashMap<GameId, Arc<Game>>> {
    let look = async |id| match app.games().saved_games.0.get(&id) {
        Some(game) => (id, Ok(Some(game))),
        None => (id, in_journal(app, id).await),
    };
    let mut answers: HashMap<_, _> =
        join_all(ids.iter().copied().map(look)).await.into_iter().collect();
    let missing = answers.iter().filter(|(_, answer)| !matches!(answer, Ok(Some(_))));
    for game in all_saved(app, &Vec::from_iter(missing.map(|(&id, _)| id))).await? {
        answers.insert(game.id, Ok(Some(game)));
    }
    answers
        .into_values()
        .filter_map(Result::transpose)
        .map(|game| game.map(|it| (it.id, it)))
        .collect()
}

/// Finds a game that is waiting, live, or finished and not yet saved.
pub(crate) async fn in_journal(app: &App, id: GameId) -> Result<Option<Arc<Game>>> {
    request::run(app, Purpose::Read.of(Some(id), []), move |batch| Ok(batch.get(id))).await
}

#[crate::boxed]
pub(super) async fn saved(app: &App, id: GameId) -> Result<Option<Arc<Game>>> {
    match app.games().saved_games.0.get(&id) {
        Some(game) => Ok(Some(game)),
        None => Ok(all_saved(app, &[id]).await?.pop()),
    }
}

async fn all_saved(app: &App, ids: &[GameId]) -> Result<Vec<Arc<Game>>> {
    let mut games = Vec::new();
    for ids in ids.chunks(ROWS_PER_STATEMENT) {
        let query = game::Entity::find().filter(game::Column::Id.is_in(ids.to_vec()));
        games.extend(load(app, query).await?);
    }
    games.iter().for_each(|game| app.games().saved_games.0.insert(game.id, game.clone()));
    Ok(games)
}

impl Game {
    /// The key by which finished games are grouped into one save job. Games that end in the same
    /// commit have the same end time, and are saved together. A tournament's game has no key and
    /// gets a job of its own, so that a result that can't be reported delays no other game.
    pub(super) fn save_time(&self) -> Option<DateTime<Utc>> {
        self.ending.map(|ending| ending.at).filter(|_| self.listing.tournament.is_none())
    }
}

/// The job that runs [`save`].
#[derive(Debug, Serialize, Deserialize)]
pub struct SaveGame {
    pub game: GameId,
}

impl Job for SaveGame {
    const KIND: &'static str = "save_game";
    const QUEUE: Queue = Queue::Saves;
}

/// Writes a finished game to the database, together with any games that share its save job. It
/// reports the result to the match that the game was played for, if any, and then deletes the games
/// from the journal.
#[crate::boxed]
pub async fn save(app: &App, id: GameId) -> Result<()> {
    use journalled::Column::{EndedAt, Id, TournamentId};
    let unsaved =
        async |which: Expr| journal::select(&app.journal, journal::unsaved().filter(which)).await;
    let saving = async {
        app.db.until_up().await;
        let mut games = unsaved(Id.eq(id)).await?;
        if let Some(at) = games.first().and_then(|game| game.save_time()) {
            games = unsaved(EndedAt.eq(at).and(TournamentId.is_null())).await?;
        }
        insert(app, &games).await?;
        for game in &games {
            let saved = Game { version: i32::MAX, ..Game::clone(game) };
            app.games().saved_games.0.insert(game.id, saved.into());
        }
        let saved = Id.is_in(games.iter().map(|game| game.id));
        journalled::Entity::delete_many().filter(saved).exec(&app.journal.writer).await?;
        Ok(())
    };
    tokio::time::timeout(SAVE_TIMEOUT, saving).await.map_err(Error::unavailable)?
}

/// Inserts finished games and publishes `GameEnded` for each. A game that is already in the
/// database is left as it is, so a repeated save stores no duplicate.
async fn insert(app: &App, games: &[Arc<Game>]) -> Result<()> {
    let mut rows = Vec::new();
    let mut seats = Vec::new();
    for game in games {
        let Some((started_at, ending)) = game.started_at.zip(game.ending) else { continue };
        let game_id = game.id;
        let ended_at = ending.at;
        rows.push(game::Model {
            id: game_id,
            variant: stored_variant(game.rules.variant),
            move_limit_seconds: game.rules.move_limit_seconds(),
            moves: serde_json::to_value(game.pits())?,
            end_reason: ending.reason,
            winner: ending.winner.map(|side| side.index() as i32),
            is_unlisted: game.listing.is_unlisted,
            tournament_id: game.listing.tournament,
            peak_spectators: game.spectator_counts.peak as i32,
            distinct_spectators: game.spectator_counts.distinct as i32,
            created_at: game.created_at,
            started_at,
            ended_at,
        });
        for (side, player) in (0..).zip(&game.players) {
            let Player { id: player_id, name, avatar_url, is_guest } = Player::clone(player);
            seats.push(game_seat::Model {
                game_id,
                side,
                player_id,
                name,
                avatar_url,
                is_guest,
                ended_at,
            });
        }
    }
    let write = Write::begin(app).await?;
    write.upsert(game::Entity, rows, OnConflict::new().do_nothing()).await?;
    write.upsert(game_seat::Entity, seats, OnConflict::new().do_nothing()).await?;
    for game in games {
        write.publish(&GameEnded(game.clone())).await?;
    }
    write.commit().await
}

/// Loads the saved games that `query` selects, in two statements. Fails at once while the database
/// is down.
pub(super) async fn load(app: &App, query: Select<game::Entity>) -> Result<Vec<Arc<Game>>> {
    let rows = app.db.while_up(query.all(&app.db.reader)).await?;
    let seats = game_seat::Entity::find()
        .filter(game_seat::Column::GameId.is_in(rows.iter().map(|row| row.id)));
    let seats =
        app.db.while_up(seats.order_by_asc(game_seat::Column::Side).all(&app.db.reader)).await?;
    let mut players = seats
        .into_iter()
        .map(|seat| {
            let game_seat::Model { game_id, player_id: id, name, avatar_url, is_guest, .. } = seat;
            (game_id, Arc::new(Player { id, name, avatar_url, is_guest }))
        })
        .into_group_map();

    let restore = |row: game::Model| {
        let rules = Rules::new(variant_of(row.variant), row.move_limit_seconds)?;
        let mut game =
            Game::new(row.id, rules, players.remove(&row.id).unwrap_or_default(), row.created_at);
        game.started_at = Some(row.started_at);
        game.version = i32::MAX;
        game.listing = Listing { is_unlisted: row.is_unlisted, tournament: row.tournament_id };
        game.replay(serde_json::from_value(row.moves)?)?;
        game.end(row.end_reason, row.winner.and_then(side_at), row.ended_at);
        game.spectator_counts = SpectatorCounts {
            present: 0,
            peak: row.peak_spectators as u32,
            distinct: row.distinct_spectators as u32,
        };
        Ok(Arc::new(game))
    };
    rows.into_iter().map(restore).collect()
}

pub(crate) fn stored_variant(variant: Variant) -> game::Variant {
    match variant {
        Variant::Kalah => game::Variant::Kalah,
        Variant::Mangala => game::Variant::Mangala,
    }
}

pub(crate) fn variant_of(stored: game::Variant) -> Variant {
    match stored {
        game::Variant::Kalah => Variant::Kalah,
        game::Variant::Mangala => Variant::Mangala,
    }
}

pub(super) fn side_at(index: i32) -> Option<Side> {
    Side::BOTH.get(usize::try_from(index).ok()?).copied()
}
