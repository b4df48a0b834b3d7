//! Finished games in the database.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use podium_entity::{game, game_seat};
use podium_mancala::{Side, Variant};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, Select};

use super::hall::Hall;
use super::model::Home;
use super::{Crowd, Game, Listing, News, Rules, host};
use crate::account::Player;
use crate::cluster::orders;
use crate::db::{ROWS_PER_STATEMENT, grouped};
use crate::id::GameId;
use crate::write::Write;
use crate::{App, Error, Result, tournament};

/// A database that has frozen gives no error, so a save is given up and tried again after this.
const SAVE_TIME: Duration = Duration::from_secs(10);

/// Games that were saved or read lately. They never change, and they stay readable in an outage.
pub(super) struct Recent(moka::sync::Cache<GameId, Arc<Game>>);

impl Default for Recent {
    fn default() -> Self {
        Self(
            moka::sync::Cache::builder()
                .max_capacity(1000)
                .eviction_policy(moka::policy::EvictionPolicy::lru())
                .build(),
        )
    }
}

impl Recent {
    pub fn get(&self, id: GameId) -> Option<Arc<Game>> {
        self.0.get(&id)
    }

    pub fn insert(&self, game: Arc<Game>) {
        self.0.insert(game.id, game);
    }
}

/// In a cluster it is UNAVAILABLE, and not `None`, while a node may have games that this one has
/// not heard of.
#[crate::boxed]
pub async fn find(app: &App, id: GameId) -> Result<Option<Arc<Game>>> {
    let look = async || Ok(find_many(app, &[id]).await?.remove(&id));
    match (look().await?, &app.cluster) {
        (None, Some(cluster)) => {
            orders::account_for_games(app, cluster).await?;
            look().await
        }
        (found, _) => Ok(found),
    }
}

/// Any games. One leaves the hall only once the database has it, so the hall is asked first.
#[crate::boxed]
pub async fn find_many(app: &App, ids: &[GameId]) -> Result<HashMap<GameId, Arc<Game>>> {
    let hall = up_to_date(app, ids).await;
    let held = |id: &GameId| {
        let held = hall.games.get(id).or_else(|| hall.popular.iter().find(|game| game.id == *id));
        Some((*id, held.cloned().or_else(|| app.games.recent.get(*id))?))
    };
    let mut found: HashMap<_, _> = ids.iter().filter_map(held).collect();
    let missing: Vec<_> = ids.iter().copied().filter(|id| !found.contains_key(id)).collect();
    for ids in missing.chunks(ROWS_PER_STATEMENT) {
        for game in
            load(app, game::Entity::find().filter(game::Column::Id.is_in(ids.to_vec()))).await?
        {
            app.games.recent.insert(game.clone());
            found.insert(game.id, game);
        }
    }
    Ok(found)
}

/// The hall, with all that other nodes had done to these games by now.
async fn up_to_date(app: &App, ids: &[GameId]) -> Arc<Hall> {
    let hall = host::hall(app);
    let is_known = |id: &GameId| match hall.games.get(id) {
        Some(game) => game.is_own() || !game.is_open(),
        None => app.games.recent.get(*id).is_some(),
    };
    match (ids, ids.first().and_then(|id| hall.games.get(id)).map(|game| game.home)) {
        _ if ids.iter().all(is_known) => hall,
        ([_], Some(Home::Node(home, _))) => host::caught_up(app, Some(home)).await,
        _ => host::caught_up(app, None).await,
    }
}

/// How many finished games are not in the database yet.
pub fn waiting_to_be_saved(app: &App) -> usize {
    let hall = host::hall(app);
    hall.unsaved.iter().filter(|id| hall.games[*id].is_own()).count()
}

/// The job that writes a finished game to the database, reports it to any match that it was
/// played for, and then trims it from the journal. While the database is known to be down it waits,
/// so that an outage doesn't fill the journal with retries.
#[crate::boxed]
pub async fn save(app: &App, id: GameId) -> Result<()> {
    let mut found = host::hall(app).games.get(&id).cloned();
    // A worker can take the job between the commit that ended the game and the hall's showing that.
    if found.as_ref().is_some_and(|game| game.is_open()) {
        found = host::run(app, move |draft| Ok(draft.hall.games.get(&id).cloned())).await?;
    }
    let Some(game) = found else { return Ok(()) };
    app.db.until_up().await;
    store(app, &game).await?;
    app.games.recent.insert(game);
    host::run(app, move |draft| {
        draft.hall.remove(id);
        draft.entry.games.insert(id);
        draft.news.push(News::Saved(id));
        Ok(())
    })
    .await
}

pub(super) async fn store(app: &App, game: &Game) -> Result<()> {
    let saving = async {
        insert(app, game).await?;
        tournament::game_ended(app, game).await
    };
    tokio::time::timeout(SAVE_TIME, saving).await.map_err(Error::unavailable)?
}

/// Inserting a game again changes nothing, so it is saved exactly once.
async fn insert(app: &App, game: &Game) -> Result<()> {
    let (started_at, ending) = game
        .started_at
        .zip(game.ending)
        .ok_or_else(|| Error::internal("only a finished game is saved"))?;
    let row = game::Model {
        id: game.id,
        variant: stored_variant(game.rules.variant),
        move_limit_seconds: game.rules.move_limit_seconds(),
        moves: serde_json::to_value(game.pits())?,
        end_reason: ending.reason,
        winner: ending.winner.map(|side| side.index() as i32),
        is_unlisted: game.listing.is_unlisted,
        tournament_id: game.listing.tournament,
        peak_spectators: game.crowd.peak as i32,
        distinct_spectators: game.crowd.distinct as i32,
        created_at: game.created_at,
        started_at,
        ended_at: ending.at,
    };
    let seat = |(side, player): (i32, &Arc<Player>)| {
        let Player { id: player_id, name, avatar_url, is_guest } = Player::clone(player);
        game_seat::Model {
            game_id: game.id,
            side,
            player_id,
            name,
            avatar_url,
            is_guest,
            ended_at: ending.at,
        }
    };
    let seats: Vec<_> = (0..).zip(&game.players).map(seat).collect();

    let write = Write::begin(app).await?;
    write.upsert(game::Entity, [row], OnConflict::new().do_nothing()).await?;
    write.upsert(game_seat::Entity, seats, OnConflict::new().do_nothing()).await?;
    write.commit().await
}

/// The games that `query` selects, in two statements. It fails at once while the database is down.
pub(super) async fn load(app: &App, query: Select<game::Entity>) -> Result<Vec<Arc<Game>>> {
    let rows = app.db.while_up(query.all(&app.db.reader)).await?;
    let seats = game_seat::Entity::find()
        .filter(game_seat::Column::GameId.is_in(rows.iter().map(|row| row.id)));
    let seats =
        app.db.while_up(seats.order_by_asc(game_seat::Column::Side).all(&app.db.reader)).await?;
    let mut players = grouped(seats.into_iter().map(|seat| {
        let game_seat::Model { game_id, player_id: id, name, avatar_url, is_guest, .. } = seat;
        (game_id, Arc::new(Player { id, name, avatar_url, is_guest }))
    }));

    let restore = |row: game::Model| {
        let rules = Rules::new(variant_of(row.variant), row.move_limit_seconds)?;
        let mut game =
            Game::new(row.id, rules, players.remove(&row.id).unwrap_or_default(), row.created_at);
        game.started_at = Some(row.started_at);
        game.listing = Listing { is_unlisted: row.is_unlisted, tournament: row.tournament_id };
        game.replay_pits(serde_json::from_value(row.moves)?)?;
        game.end(row.end_reason, row.winner.and_then(side_at), row.ended_at);
        game.crowd = Crowd {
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
