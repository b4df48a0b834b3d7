//! Reads games from the journal, and writes a batch to it. The statements are the same on SQLite
//! and PostgreSQL.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Utc};
use podium_entity::journal::{game, receipt, slot, spectator};
use sea_orm::sea_query::OnConflict;
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbBackend, EntityTrait, Iterable, PaginatorTrait, QueryFilter,
    QuerySelect, Select, Statement, Value,
};
use serde::{Deserialize, Serialize};

use super::archive::{side_at, stored_variant, variant_of};
use super::batch::{Batch, Games};
use super::cache::GameCache;
use super::model::{Offer, Presence, Slot};
use super::presence::Connections;
use super::{Game, Listing, Rules, SpectatorCounts};
use crate::id::GameId;
use crate::platform::db::{Db, IDS_PER_STATEMENT, ROWS_PER_STATEMENT};
use crate::platform::write::Write;
use crate::{App, Result};

/// A remote journal that takes longer than this to answer is treated as down.
pub(super) const TIMEOUT: Duration = Duration::from_millis(1500);

/// The JSON in the `progress` column. Later releases must still be able to read it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    moves: Vec<(usize, i64)>,
    presence: Option<[Presence; 2]>,
    /// The stored name of `Game::deadline_job_at`.
    alarm: Option<DateTime<Utc>>,
    counted_at: Option<DateTime<Utc>>,
    counts_changed: bool,
}

/// Reads the games that have these ids or slots. A game whose version is already in `cache` is not
/// parsed again.
pub(super) async fn read(
    app: &App,
    ids: impl Iterator<Item = GameId>,
    slots: impl Iterator<Item = &Slot>,
    cache: &GameCache,
) -> Result<Games> {
    let db = &app.journal.reader;
    let mut ids = HashSet::<GameId>::from_iter(ids);
    let names: Vec<_> = slots.map(Slot::to_string).collect();
    if !names.is_empty() {
        let holders = slot::Entity::find().select_only().column(slot::Column::GameId);
        ids.extend(
            holders.filter(slot::Column::Name.is_in(names)).into_tuple::<GameId>().all(db).await?,
        );
    }
    if ids.is_empty() {
        return Ok(Games::new());
    }
    let rows = game::Entity::find().filter(game::Column::Id.is_in(ids)).all(db).await?;
    let parse = |row: game::Model| match cache.get(&row.id) {
        Some(cached) if cached.game.version == row.version => Ok((row.id, cached.game.clone())),
        _ => Ok((row.id, restore(row)?)),
    };
    rows.into_iter().map(parse).collect()
}

/// Reads the games that `query` selects, without going through the writer.
pub(super) async fn select(db: &Db, query: Select<game::Entity>) -> Result<Vec<Arc<Game>>> {
    db.within(TIMEOUT, query.all(&db.reader)).await?.into_iter().map(restore).collect()
}

/// A query for the finished games that are still waiting to be saved to the database.
pub(super) fn unsaved() -> Select<game::Entity> {
    game::Entity::find().filter(game::Column::EndedAt.is_not_null())
}

#[crate::boxed]
pub async fn count_unsaved(app: &App) -> Result<u64> {
    app.journal.within(TIMEOUT, unsaved().count(&app.journal.reader)).await
}

/// How many games are waiting or live.
#[crate::boxed]
pub async fn count_open(app: &App) -> Result<u64> {
    let open = game::Entity::find().filter(game::Column::EndedAt.is_null());
    app.journal.within(TIMEOUT, open.count(&app.journal.reader)).await
}

/// Removes from each game's newcomers those who have already been counted as its spectators.
pub(super) async fn drop_known_spectators(
    app: &App,
    connections_by_game: &mut HashMap<GameId, Connections>,
) -> Result<()> {
    use spectator::Column::{GameId, PlayerId};
    let games =
        connections_by_game.iter().filter(|(_, it)| !it.newcomers.is_empty()).map(|(&id, _)| id);
    let query = spectator::Entity::find().filter(GameId.is_in(games));
    let newcomers: Vec<_> =
        connections_by_game.values().flat_map(|it| it.newcomers.clone()).collect();
    for chunk in newcomers.chunks(IDS_PER_STATEMENT) {
        let known =
            query.clone().filter(PlayerId.is_in(chunk.to_vec())).all(&app.journal.reader).await?;
        let known: HashSet<_> = known.iter().map(|row| (row.game_id, row.player_id)).collect();
        for (&id, connections) in &mut *connections_by_game {
            connections.newcomers.retain(|&subscriber| !known.contains(&(id, subscriber)));
        }
    }
    Ok(())
}

/// Commits a batch, and returns the ids of the games that were left out because another node had
/// changed them. Returns `None` if there was such a conflict in a batch that must be written whole,
/// in which case nothing has been written.
pub(super) async fn write(batch: &Batch<'_>) -> Result<Option<HashSet<GameId>>> {
    let is_progress_only = |game: &Arc<Game>| {
        batch.stored.get(&game.id).is_some_and(|old| {
            (old.status(), old.spectator_counts) == (game.status(), game.spectator_counts)
        })
    };
    let has_other_rows =
        !(batch.jobs.is_empty() && batch.spectators.is_empty() && batch.receipts.is_empty());
    // Most batches have only moves. Those are written without a transaction, so that a node that
    // freezes can't leave one open.
    let outcome = match !has_other_rows && batch.changed.values().all(is_progress_only) {
        true => write_progress(&batch.app.journal.writer, batch).await.map(Some),
        false => write_in_transaction(batch, is_progress_only).await,
    };
    outcome.or_else(|error| if error.is_lost_race() { Ok(None) } else { Err(error) })
}

async fn write_in_transaction(
    batch: &Batch<'_>,
    is_progress_only: impl Fn(&Arc<Game>) -> bool,
) -> Result<Option<HashSet<GameId>>> {
    let write = Write::begin_on(batch.app, &batch.app.journal).await?;
    if !write_progress(&write.txn, batch).await?.is_empty() {
        return Ok(None);
    }
    let mut new = Vec::new();
    let mut updated = Vec::new();
    let mut cancelled = Vec::new();
    let mut released = Vec::new();
    let mut slots = Vec::new();
    for game in batch.changed.values().filter(|game| !is_progress_only(game)) {
        let old = batch.stored.get(&game.id);
        match old {
            _ if game.is_cancelled => cancelled.push(game.id),
            Some(_) => updated.push(row(game)?),
            None => new.push(row(game)?),
        }
        if old.is_none_or(|old| old.status() != game.status()) {
            released.extend(old.map(|old| old.id));
            slots.extend(
                game.slots().map(|slot| slot::Model { name: slot.to_string(), game_id: game.id }),
            );
        }
    }
    slots.sort_by(|one, other| one.name.cmp(&other.name));
    if !released.is_empty() {
        slot::Entity::delete_many()
            .filter(slot::Column::GameId.is_in(released))
            .exec(&write.txn)
            .await?;
    }
    if !cancelled.is_empty() {
        game::Entity::delete_many()
            .filter(game::Column::Id.is_in(cancelled))
            .exec(&write.txn)
            .await?;
    }
    let mut overwrite = OnConflict::column(game::Column::Id);
    write
        .upsert(game::Entity, updated, overwrite.update_columns(game::Column::iter().skip(1)))
        .await?;
    write.insert(game::Entity, new).await?;
    write.insert(slot::Entity, slots).await?;
    write.insert(spectator::Entity, batch.spectators.clone()).await?;
    write.insert(receipt::Entity, batch.receipts.clone()).await?;
    write.enqueue_all(&batch.jobs).await?;
    write.commit().await?;
    Ok(Some(HashSet::new()))
}

/// Writes the progress of each changed game whose version in the journal is still the one that was
/// read. Returns the ids of the games whose version has changed.
async fn write_progress(db: &impl ConnectionTrait, batch: &Batch<'_>) -> Result<HashSet<GameId>> {
    let games: Vec<_> =
        batch.changed.values().filter(|game| batch.stored.contains_key(&game.id)).collect();
    let backend = db.get_database_backend();
    let mut conflicts = HashSet::from_iter(games.iter().map(|game| game.id));
    for games in games.chunks(ROWS_PER_STATEMENT) {
        let mut rows = Vec::new();
        let mut values = Vec::<Value>::new();
        for game in games {
            rows.push(match (backend, values.len()) {
                (DbBackend::Postgres, n) => format!("(${}, ${}, ${})", n + 1, n + 2, n + 3),
                _ => "(?, ?, ?)".to_owned(),
            });
            values.extend([game.id.into(), game.version.into(), progress(game)?.into()]);
        }
        let sql = format!(
            "WITH changes (game_id, new_version, new_progress) AS (VALUES {})
             UPDATE games SET version = new_version, progress = new_progress FROM changes
             WHERE id = game_id AND version = new_version - 1 RETURNING id",
            rows.join(", ")
        );
        for written in
            db.query_all_raw(Statement::from_sql_and_values(backend, sql, values)).await?
        {
            conflicts.remove(&written.try_get_by_index::<GameId>(0)?);
        }
    }
    Ok(conflicts)
}

fn progress(game: &Game) -> Result<String> {
    let Game { presence, deadline_job_at, counted_at, counts_changed, .. } = *game;
    let progress = Progress {
        moves: game.pits(),
        presence: Some(presence),
        alarm: deadline_job_at,
        counted_at,
        counts_changed,
    };
    Ok(serde_json::to_string(&progress)?)
}

fn row(game: &Game) -> Result<game::Model> {
    Ok(game::Model {
        id: game.id,
        version: game.version,
        progress: progress(game)?,
        variant: stored_variant(game.rules.variant),
        move_limit_seconds: game.rules.move_limit_seconds(),
        players: serde_json::to_value(&game.players)?,
        is_quick_match: game.offer.is_quick_match,
        rematch_of: game.offer.rematch_of,
        invited_id: game.offer.invited,
        creator_moves_first: game.offer.creator_moves_first,
        end_reason: game.ending.map(|ending| ending.reason),
        winner: game.ending.and_then(|ending| ending.winner).map(|side| side.index() as i32),
        is_unlisted: game.listing.is_unlisted,
        tournament_id: game.listing.tournament,
        spectators: game.spectator_counts.present as i32,
        peak_spectators: game.spectator_counts.peak as i32,
        distinct_spectators: game.spectator_counts.distinct as i32,
        created_at: game.created_at,
        started_at: game.started_at,
        ended_at: game.ending.map(|ending| ending.at),
    })
}

pub(super) fn restore(row: game::Model) -> Result<Arc<Game>> {
    let Progress { moves, presence, alarm, counted_at, counts_changed } =
        serde_json::from_str(&row.progress)?;
    let rules = Rules::new(variant_of(row.variant), row.move_limit_seconds)?;
    let blank = Game::new(row.id, rules, serde_json::from_value(row.players)?, row.created_at);
    let mut game = Game {
        version: row.version,
        started_at: row.started_at,
        listing: Listing { is_unlisted: row.is_unlisted, tournament: row.tournament_id },
        offer: Offer {
            is_quick_match: row.is_quick_match,
            rematch_of: row.rematch_of,
            invited: row.invited_id,
            creator_moves_first: row.creator_moves_first,
        },
        spectator_counts: SpectatorCounts {
            present: row.spectators as u32,
            peak: row.peak_spectators as u32,
            distinct: row.distinct_spectators as u32,
        },
        presence: presence.unwrap_or(blank.presence),
        deadline_job_at: alarm,
        counted_at,
        counts_changed,
        ..blank
    };
    game.replay(moves)?;
    if let Some((reason, at)) = row.end_reason.zip(row.ended_at) {
        game.end(reason, row.winner.and_then(side_at), at);
    }
    Ok(Arc::new(game))
}
