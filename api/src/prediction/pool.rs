//! All the predictions of a stage. Other players' picks are read only from the stage's leaderboard,
//! which doesn't exist until the predictions are locked.

use std::sync::Arc;

use crate::page::page_request;
use async_graphql::{Context, ID, List, Object, SimpleObject};
use podium_bracket::{MatchKey, Side};
use podium_service::prediction::{self, Board, Phase};

use super::loads::{BoardOf, CountOf, OwnPredictionOf};
use super::types::{Prediction, PredictionConnection};
use crate::error::Result;
use crate::scope::Scoped;
use crate::tournament::{Team, Whole};

/// How many of the teams that were picked for a match are listed.
const SHOWN: usize = 8;

pub(crate) struct PredictionPool {
    whole: Whole,
    stage: usize,
    phase: Phase,
}

impl PredictionPool {
    pub fn of(whole: &Whole, stage: usize) -> Option<Self> {
        Some(Self { whole: whole.clone(), stage, phase: prediction::phase(whole, stage)? })
    }

    async fn board(&self, ctx: &Context<'_>) -> Result<Option<Arc<Board>>> {
        ctx.batcher().load(BoardOf(self.whole.clone(), self.stage)).await
    }

    async fn ranked(
        &self,
        ctx: &Context<'_>,
        player: podium_service::id::PlayerId,
    ) -> Result<Option<Prediction>> {
        let ranked =
            self.board(ctx).await?.and_then(|board| board.ranking.of_player(player).cloned());
        Ok(ranked.map(|ranked| Prediction::ranked(&self.whole, self.stage, ranked)))
    }
}

/// The predictions of an elimination stage. Select it on `tournamentUpdated` for a live leaderboard.
#[Object]
impl PredictionPool {
    /// True for good once a match has started or ended. Picks are then fixed, and shown to all.
    async fn is_locked(&self) -> bool {
        self.phase == Phase::Locked
    }

    /// How many players have made a pick.
    async fn count(&self, ctx: &Context<'_>) -> Result<i64> {
        match self.board(ctx).await? {
            Some(board) => Ok(board.ranking.ranked.len() as i64),
            None => Ok(ctx
                .batcher()
                .load(CountOf(self.whole.stages[self.stage].id))
                .await?
                .unwrap_or(0)),
        }
    }

    /// The caller's, which is there to fill in even before their first pick. Null without a token,
    /// and after the lock if they made none.
    async fn viewer_prediction(&self, ctx: &Context<'_>) -> Result<Option<Prediction>> {
        let Some(viewer) = ctx.viewer()?.player() else { return Ok(None) };
        if self.phase == Phase::Locked {
            return self.ranked(ctx, viewer).await;
        }
        let picks =
            ctx.batcher().load(OwnPredictionOf(viewer, self.whole.stages[self.stage].id)).await?;
        Ok(Some(Prediction::own(&self.whole, self.stage, viewer, picks.unwrap_or_default())))
    }

    /// Anyone's. Null until the lock.
    async fn prediction(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The player.")] player_id: ID,
    ) -> Result<Option<Prediction>> {
        let Ok(player) = player_id.parse() else { return Ok(None) };
        self.ranked(ctx, player).await
    }

    /// Best first. Empty until the lock.
    async fn leaderboard(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<PredictionConnection> {
        let request = page_request(first, after)?;
        let page = self
            .board(ctx)
            .await?
            .map(|board| request.of_list(&board.ranking.ranked, |it| it.player))
            .transpose()?;
        Ok(page
            .unwrap_or_default()
            .filter_map(|it| Some(Prediction::ranked(&self.whole, self.stage, it)))
            .into())
    }
}

/// How the crowd split on one match.
#[derive(SimpleObject)]
pub(crate) struct PredictionSplit {
    /// How many predictions have a pick for it.
    total: u32,
    /// How many of them picked the team that is really at home. Null until that is known.
    home: Option<u32>,
    /// The same for the away team.
    away: Option<u32>,
    /// The 8 most picked teams, whether or not they got this far.
    teams: List<PredictionShare>,
}

/// One team's part of a split.
#[derive(SimpleObject)]
struct PredictionShare {
    /// The team.
    team: Team,
    /// How many picked it.
    count: u32,
    /// The same, from 0 to 100.
    percentage: f64,
}

impl PredictionSplit {
    pub async fn of(ctx: &Context<'_>, whole: &Whole, key: MatchKey) -> Result<Option<Self>> {
        let bracket = whole.bracket(key.stage).filter(|it| it.pick_worth(key.index).is_some());
        let Some(bracket) = bracket else { return Ok(None) };
        let Some(board) = ctx.batcher().load(BoardOf(whole.clone(), key.stage)).await? else {
            return Ok(None);
        };
        let split = board.split(key.index);
        let total = split.iter().map(|&(_, count)| count).sum();
        let [home, away] = Side::BOTH.map(|side| {
            let team = bracket[key.index].team(side)?;
            Some(split.iter().find(|share| share.0 == team).map_or(0, |share| share.1))
        });
        let teams = split.iter().take(SHOWN).map(|&(seed, count)| PredictionShare {
            team: Team::new(whole, seed),
            count,
            percentage: 100.0 * f64::from(count) / f64::from(total),
        });
        Ok(Some(Self { total, home, away, teams: teams.collect() }))
    }
}
