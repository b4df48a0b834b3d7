//! What a server does with stored games when it starts.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use podium_entity::journal::{game, receipt, spectator};
use podium_entity::matches;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, ModelTrait, QueryFilter, QuerySelect};

use super::batch::Batch;
use super::request::{self, Purpose};
use super::{EndReason, Game, SpectatorCounts, Status, archive, computer, journal};
use crate::id::GameId;
use crate::platform::db::Db;
use crate::{App, Error, Result};

/// How many games are worked on at once, so that they share commits.
const CONCURRENCY: usize = 64;

/// Resumes every game after the restart of a server that runs alone. Nobody is connected at that
/// point, whatever the journal says, so each game's presence is updated. A move that the computer
/// was making gets a new job, because the old job would be picked up again only after 15 s.
#[crate::boxed]
pub async fn resume_all(app: &App) -> Result<()> {
    let ids = game::Entity::find().select_only().column(game::Column::Id);
    let ids: Vec<GameId> = ids.into_tuple().all(&app.journal.reader).await?;
    let resume = async |id| {
        let resumed = request::run(app, Purpose::Change.of(Some(id), []), move |batch| {
            let job = batch.get(id).and_then(|game| computer::job_for(batch.app, &game));
            batch.jobs.extend(job);
            Ok(None)
        });
        resumed.await.map(drop)
    };
    stream::iter(ids).map(Ok).try_for_each_concurrent(CONCURRENCY, resume).await
}

/// Records the tournament of each game that is being played for a match. Format 1 of the journal
/// didn't store the tournament, and the journal's migration can't read the main database.
#[crate::boxed]
pub async fn link_to_tournaments(db: &Db, journal: &Db) -> Result<()> {
    use game::Column::{Id, TournamentId, Version};
    let lobbies = matches::Entity::find().filter(matches::Column::GameId.is_not_null());
    for lobby in lobbies.all(&db.reader).await? {
        let update = game::Entity::update_many()
            .col_expr(TournamentId, Expr::value(lobby.tournament_id))
            .col_expr(Version, Expr::col(Version).add(1));
        update
            .filter(Id.eq(lobby.game_id).and(TournamentId.is_null()))
            .exec(&journal.writer)
            .await?;
    }
    Ok(())
}

/// Moves every game from another journal into the app's journal, and returns how many there were.
/// An interrupted move can be run again, because each game is committed with a receipt that keeps
/// it from being copied twice.
#[crate::boxed]
pub async fn move_from(app: &App, source: &Db) -> Result<usize> {
    if game::Entity::find().one(&source.reader).await?.is_none() {
        return Ok(0);
    }
    link_to_tournaments(&app.db, source).await?;
    let games = game::Entity::find().all(&source.reader).await?;
    let count = games.len();
    let move_one = async |row: game::Model| {
        let receipt =
            || receipt::Entity::find_by_id((row.id, row.version)).one(&app.journal.reader);
        if receipt().await?.is_none()
            && let Err(error) = copy(app, source, journal::restore(row.clone())?).await
            && receipt().await?.is_none()
        {
            return Err(error);
        }
        row.delete(&source.writer).await.map(drop).map_err(Error::from)
    };
    stream::iter(games).map(Ok).try_for_each_concurrent(CONCURRENCY, move_one).await?;
    Ok(count)
}

async fn copy(app: &App, source: &Db, game: Arc<Game>) -> Result<()> {
    // The source may be a copy from before the game ended, such as a backup.
    if game.is_open() && archive::saved(app, game.id).await?.is_some() {
        return Ok(());
    }
    let spectators = spectator::Entity::find().filter(spectator::Column::GameId.eq(game.id));
    let spectators = spectators.all(&source.reader).await?;
    let scope = Purpose::Change.of(Some(game.id), game.slots());
    let copied = request::run(app, scope, move |batch| {
        batch.receipts.push(receipt::Model { game_id: game.id, version: game.version });
        let adopted = batch.adopt(&game);
        batch.spectators.extend(adopted.iter().flat_map(|_| spectators.clone()));
        Ok(adopted)
    });
    copied.await.map(drop)
}

impl Batch<'_> {
    /// Adds a game from another journal, unless it is here already. Its players may be in other
    /// games in this journal, and such a conflict is settled as follows. An incoming waiting game
    /// is dropped. An incoming live game cancels a waiting game. If both games are live, the
    /// incoming one is ended with no result, and keeps its moves.
    fn adopt(&mut self, original: &Game) -> Option<Arc<Game>> {
        let conflicting: Vec<_> = original.slots().filter_map(|slot| self.holder(slot)).collect();
        if self.get(original.id).is_some()
            || original.status() == Status::Waiting && !conflicting.is_empty()
        {
            return None;
        }
        let mut game = Game {
            deadline_job_at: None,
            spectator_counts: SpectatorCounts { present: 0, ..original.spectator_counts },
            ..original.clone()
        };
        if conflicting.iter().any(|other| other.status() == Status::Live) {
            game.end(EndReason::Inactive, None, self.now);
        } else {
            for slot in original.slots() {
                if let Some(waiting) = self.holder(slot) {
                    self.cancel(&waiting);
                }
            }
        }
        Some(self.put(game))
    }
}
