//! All the predictions of a stage that is locked, scored against its results as they are now.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use podium_bracket::{MatchIndex, MatchKey, Prediction, PredictionScore, Seed};
use podium_entity::prediction::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder};

use super::{Phase, phase};
use crate::id::PlayerId;
use crate::tournament::Tournament;
use crate::{App, Error, Result};

#[derive(Debug)]
pub struct Board {
    pool: Arc<Pool>,
    /// The tournament's sequence number when the board was scored.
    sequence: i32,
    pub ranking: Arc<Ranking>,
}

/// The part of a board that does not depend on results, and is reused when it is scored again.
#[derive(Debug)]
struct Pool {
    /// The predictions in the order in which they were last changed, earliest first.
    predictions: Vec<(PlayerId, Arc<Prediction>)>,
    splits: HashMap<MatchIndex, Split>,
}

/// The teams that were picked to win a match and how often, the most picked first.
pub type Split = Vec<(Seed, u32)>;

/// Predictions in order of their scores, best first.
#[derive(Debug, Default)]
pub struct Ranking {
    pub ranked: Vec<RankedPrediction>,
    positions: HashMap<PlayerId, usize>,
}

#[derive(Debug, Clone)]
pub struct RankedPrediction {
    pub player: PlayerId,
    pub prediction: Arc<Prediction>,
    pub marks: PredictionScore,
    /// Tied predictions share a rank.
    pub rank: u32,
}

impl Board {
    pub fn split(&self, index: MatchIndex) -> &[(Seed, u32)] {
        self.pool.splits.get(&index).map_or(&[], Vec::as_slice)
    }

    pub(super) fn weight(&self) -> usize {
        1000 + self.pool.predictions.iter().map(|(_, it)| 20 + it.picks().len()).sum::<usize>()
    }
}

impl Ranking {
    /// Ranks the predictions. Tied predictions keep their order.
    fn of(mut ranked: Vec<RankedPrediction>) -> Self {
        ranked.sort_by_key(|ranked| Reverse(ranked.marks.ranking_key()));
        let mut rank = 1;
        for level in ranked.chunk_by_mut(|a, b| a.marks.ranking_key() == b.marks.ranking_key()) {
            level.iter_mut().for_each(|ranked| ranked.rank = rank);
            rank += level.len() as u32;
        }
        Self { positions: ranked.iter().map(|ranked| ranked.player).zip(0..).collect(), ranked }
    }

    pub fn of_player(&self, player: PlayerId) -> Option<&RankedPrediction> {
        self.ranked.get(*self.positions.get(&player)?)
    }
}

/// The scored predictions of a stage, or `None` until its predictions are locked.
#[crate::boxed]
pub async fn board(
    app: &App,
    tournament: &Arc<Tournament>,
    stage: usize,
) -> Result<Option<Arc<Board>>> {
    let locked =
        tournament.draw.clone().filter(|_| phase(tournament, stage) == Some(Phase::Locked));
    let Some(draw) = locked else { return Ok(None) };
    let super::State(boards, scoring_lock) = app.predictions();
    let sequence = tournament.header.sequence;
    let first_match = draw.id(MatchKey { stage, index: MatchIndex(0) });
    let current = || boards.get(&first_match).filter(|board| board.sequence >= sequence);
    if let Some(board) = current() {
        return Ok(Some(board));
    }
    // After a result every spectator asks at once, so the lock lets one request do the scoring.
    let _guard = scoring_lock.lock().await;
    if let Some(board) = current() {
        return Ok(Some(board));
    }
    let cached_pool = boards.get(&first_match).map(|board| board.pool.clone());
    let mut rows = Vec::new();
    if cached_pool.is_none() {
        // Check that this draw still exists. If the stage has been drawn again, the stored picks
        // belong to the new draw, and may still be secret.
        let txn = app.db.snapshot().await?;
        if podium_entity::matches::Entity::find_by_id(first_match).one(&txn).await?.is_none() {
            return Ok(None);
        }
        let query = Entity::find().filter(Column::StageId.eq(tournament.stages[stage].id));
        rows =
            query.order_by_asc(Column::UpdatedAt).order_by_asc(Column::PlayerId).all(&txn).await?;
    }
    let scoring = tokio::task::spawn_blocking(move || {
        let pool = cached_pool.map_or_else(|| Pool::of(rows).map(Arc::new), Ok)?;
        let key = draw.competition.answer_key(stage);
        let ranked = |(player, prediction): &(PlayerId, Arc<Prediction>)| RankedPrediction {
            player: *player,
            prediction: prediction.clone(),
            marks: key.mark(prediction),
            rank: 0,
        };
        let ranking = Arc::new(Ranking::of(pool.predictions.iter().map(ranked).collect()));
        Ok::<_, Error>(Arc::new(Board { pool, sequence, ranking }))
    });
    let board = scoring.await.map_err(Error::internal)??;
    boards.insert(first_match, board.clone());
    Ok(Some(board))
}

/// The ranking over all of a tournament's stages. Only the last stage's champion pick counts.
pub(crate) async fn overall(app: &App, tournament: &Arc<Tournament>) -> Result<Arc<Ranking>> {
    let mut total = Arc::<Ranking>::default();
    for stage in (0..tournament.stages.len()).rev() {
        let Some(board) = board(app, tournament, stage).await? else { continue };
        if stage + 1 == tournament.stages.len() {
            total = board.ranking.clone();
        } else if !board.ranking.ranked.is_empty() {
            let mut ranked = total.ranked.clone();
            for earlier in &board.ranking.ranked {
                let marks = PredictionScore { called_champion: false, ..earlier.marks };
                let Some(&at) = total.positions.get(&earlier.player) else {
                    ranked.push(RankedPrediction { marks, ..earlier.clone() });
                    continue;
                };
                ranked[at].marks.points += marks.points;
                ranked[at].marks.correct += marks.correct;
            }
            total = Arc::new(Ranking::of(ranked));
        }
    }
    Ok(total)
}

impl Pool {
    fn of(rows: Vec<podium_entity::prediction::Model>) -> Result<Self> {
        let read =
            rows.into_iter().map(|row| Ok((row.player_id, serde_json::from_value(row.picks)?)));
        let predictions: Vec<(PlayerId, Arc<Prediction>)> = read.collect::<Result<_>>()?;
        let mut counts: HashMap<MatchIndex, HashMap<Seed, u32>> = HashMap::new();
        for (index, team) in predictions.iter().flat_map(|(_, prediction)| prediction.picks()) {
            *counts.entry(index).or_default().entry(team).or_default() += 1;
        }
        let splits = counts.into_iter().map(|(index, counts)| {
            let mut split = Split::from_iter(counts);
            split.sort_unstable_by_key(|&(team, count)| (Reverse(count), team));
            (index, split)
        });
        Ok(Self { splits: splits.collect(), predictions })
    }
}
