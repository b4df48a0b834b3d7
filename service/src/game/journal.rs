//! Writes games to the journal, and reads them back after a restart.

use std::collections::HashSet;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_entity::journal::{game, moves, spectator};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, Iterable, QueryFilter, QueryOrder};

use super::archive::{side_at, stored_variant, variant_of};
use super::attendance::{Attendance, Watcher};
use super::hall::Hall;
use super::model::Offer;
use super::{Game, Listing, Rules};
use crate::db::{Db, ROWS_PER_STATEMENT, grouped};
use crate::id::{GameId, PlayerId};
use crate::job::Job;
use crate::write::Write;
use crate::{App, Error, Result};

/// What one commit writes.
#[derive(Debug, Default)]
pub(super) struct Entry {
    /// The games whose rows are written again, or deleted if they have left the hall.
    pub games: HashSet<GameId>,
    moves: Vec<moves::Model>,
    pub spectators: Vec<(GameId, PlayerId)>,
    pub jobs: Vec<(Job, DateTime<Utc>)>,
}

impl Entry {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.moves.is_empty() && self.jobs.is_empty()
    }

    /// Adds the moves of `game` after the first `recorded`.
    pub fn add_moves(&mut self, game: &Game, recorded: usize) {
        self.moves.extend((1..).zip(&game.moves).skip(recorded).map(|(number, it)| moves::Model {
            game_id: game.id,
            number,
            pit: it.played.pit as i32,
            played_at: it.at,
        }));
    }
}

/// Any failure, such as a full disk, refuses all that the entry holds.
pub(super) async fn write(app: &App, hall: &Hall, entry: Entry) -> Result<()> {
    commit(app, hall, entry)
        .await
        .map_err(|error| Error::unavailable(format!("the journal refused a write: {error}")))
}

async fn commit(app: &App, hall: &Hall, entry: Entry) -> Result<()> {
    // A commit that reported failure may have gone through, so a move's number may be there already.
    let mut overwrite = OnConflict::columns([moves::Column::GameId, moves::Column::Number]);
    overwrite.update_columns([moves::Column::Pit, moves::Column::PlayedAt]);
    // Most commits are of moves alone, and one statement is a transaction by itself.
    if entry.games.is_empty()
        && entry.spectators.is_empty()
        && entry.jobs.is_empty()
        && entry.moves.len() <= ROWS_PER_STATEMENT
    {
        let rows = entry.moves.into_iter().map(IntoActiveModel::into_active_model);
        let insert = moves::Entity::insert_many(rows).on_conflict(overwrite);
        return Ok(insert.exec_without_returning(&app.journal()?.writer).await.map(drop)?);
    }

    let (kept, gone): (Vec<_>, Vec<_>) =
        entry.games.into_iter().partition(|id| hall.games.contains_key(id));
    let games: Vec<_> = kept.iter().map(|id| row(&hall.games[id])).collect::<Result<_>>()?;
    let spectators: Vec<_> = entry
        .spectators
        .into_iter()
        .map(|(game_id, player_id)| spectator::Model { game_id, player_id })
        .collect();

    let mut write = Write::begin_on(app, app.journal()?).await?;
    write
        .upsert(
            game::Entity,
            games,
            OnConflict::column(game::Column::Id).update_columns(game::Column::iter()),
        )
        .await?;
    write.upsert(moves::Entity, entry.moves, &overwrite).await?;
    write.upsert(spectator::Entity, spectators, OnConflict::new().do_nothing()).await?;
    for ids in gone.chunks(ROWS_PER_STATEMENT) {
        game::Entity::delete_many()
            .filter(game::Column::Id.is_in(ids.to_vec()))
            .exec(&write.txn)
            .await?;
    }
    for (job, run_at) in &entry.jobs {
        write.enqueue(job, *run_at).await?;
    }
    write.commit().await
}

fn row(game: &Game) -> Result<game::Model> {
    Ok(game::Model {
        id: game.id,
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
        peak_spectators: game.crowd.peak as i32,
        distinct_spectators: game.crowd.distinct as i32,
        created_at: game.created_at,
        started_at: game.started_at,
        ended_at: game.ending.map(|ending| ending.at),
    })
}

/// Every game in the journal, with nobody watching it yet.
pub(super) async fn read(app: &App) -> Result<Vec<(Game, Attendance)>> {
    let Ok(Db { reader: db, .. }) = app.journal() else { return Ok(Vec::new()) };
    let moves = moves::Entity::find().order_by_asc(moves::Column::Number).all(db).await?;
    let mut moves =
        grouped(moves.into_iter().map(|row| (row.game_id, (row.pit as usize, row.played_at))));
    let mut spectators = grouped(
        spectator::Entity::find()
            .all(db)
            .await?
            .into_iter()
            .map(|row| (row.game_id, Watcher::Player(row.player_id))),
    );

    let restore = |row: game::Model| {
        let players: Vec<Arc<_>> = serde_json::from_value(row.players)?;
        let mut game = Game::new(
            row.id,
            Rules::new(variant_of(row.variant), row.move_limit_seconds)?,
            players,
            app.clock.now(),
        );
        (game.created_at, game.started_at) = (row.created_at, row.started_at);
        game.listing = Listing { is_unlisted: row.is_unlisted, tournament: row.tournament_id };
        game.offer = Offer {
            is_quick_match: row.is_quick_match,
            rematch_of: row.rematch_of,
            invited: row.invited_id,
            creator_moves_first: row.creator_moves_first,
        };
        game.replay(moves.remove(&row.id).unwrap_or_default())?;
        if let Some((reason, at)) = row.end_reason.zip(row.ended_at) {
            game.end(reason, row.winner.and_then(side_at), at);
        }
        let mut attendance = Attendance::default();
        attendance.seen.extend(spectators.remove(&row.id).unwrap_or_default());
        (attendance.peak, attendance.distinct) =
            (row.peak_spectators as u32, row.distinct_spectators as u32);
        Ok((game, attendance))
    };
    game::Entity::find().all(db).await?.into_iter().map(restore).collect()
}
