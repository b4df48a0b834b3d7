use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use async_graphql::{Context, ID, List, Object};
use podium_badge::CATALOGUE;
use podium_service::MAX_PAGE_SIZE;
use podium_service::badge::{self, CareerScope, Rival};
use podium_service::id::PlayerId;

use super::types::{Badge, BadgeProgress, PlayerBadge};
use crate::account::Player;
use crate::batch::Loads;
use crate::error::{Failure, Result};
use crate::page::{connection, page_request};
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;

connection!(HeadToHeadConnection, HeadToHeadEdge, HeadToHead, |it: Rival| (
    it.opponent,
    HeadToHead(it)
));

pub(crate) struct Career(Arc<badge::Career>);

impl Career {
    pub async fn load(ctx: &Context<'_>, player: PlayerId, scope: CareerScope) -> Result<Self> {
        Ok(Self(ctx.batcher().load(CareerOf(player, scope)).await?.unwrap_or_default()))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct CareerOf(PlayerId, CareerScope);

impl Loader<CareerOf> for Loads {
    type Value = Arc<badge::Career>;
    type Error = Failure;

    async fn load(&self, keys: &[CareerOf]) -> Result<HashMap<CareerOf, Self::Value>> {
        let mut found = HashMap::new();
        for scope in [CareerScope::Profile, CareerScope::Whole] {
            let players: Vec<_> =
                keys.iter().filter(|key| key.1 == scope).map(|key| key.0).collect();
            let careers = badge::careers(&self.0, &players, scope).await?;
            found.extend(
                careers.into_iter().map(|(player, it)| (CareerOf(player, scope), Arc::new(it))),
            );
        }
        Ok(found)
    }
}

/// A player's results in the tournaments of teams that are complete.
#[Object]
impl Career {
    /// Tournaments played in.
    async fn events(&self) -> u32 {
        self.0.totals.events
    }

    /// Tournaments won.
    async fn titles(&self) -> u32 {
        self.0.totals.titles
    }

    /// Places in the top three.
    async fn podiums(&self) -> u32 {
        self.0.totals.podiums
    }

    /// Matches won, with opponents' forfeits. A bye is not one.
    async fn wins(&self) -> u32 {
        self.0.totals.wins
    }

    /// Matches drawn.
    async fn draws(&self) -> u32 {
        self.0.totals.draws
    }

    /// Matches lost, with their own forfeits.
    async fn losses(&self) -> u32 {
        self.0.totals.losses
    }

    /// Matches won in overtime.
    async fn overtime_wins(&self) -> u32 {
        self.0.totals.overtime_wins
    }

    /// The most that they won a match by.
    async fn widest_margin(&self) -> u32 {
        self.0.totals.widest_margin
    }

    /// Their longest run of wins, which goes on from one tournament into the next.
    async fn longest_streak(&self) -> u32 {
        self.0.totals.longest_streak
    }

    /// Champions that they predicted.
    async fn called_champions(&self) -> u32 {
        self.0.totals.called_champions
    }

    /// Wins, draws and losses together.
    async fn matches(&self) -> u32 {
        self.0.totals.matches()
    }

    /// From 0 to 100. Null before their first match.
    async fn win_percentage(&self) -> Option<f64> {
        self.0.totals.win_percentage()
    }

    /// The latest 100 that they have earned or been given, newest first.
    async fn badges(&self) -> List<PlayerBadge> {
        self.0.badges.iter().rev().take(MAX_PAGE_SIZE).map(Into::into).collect()
    }

    /// For each badge that has a rule, in the order of the catalogue.
    async fn badge_progress(&self) -> List<BadgeProgress> {
        let progress = |badge: &'static podium_badge::Badge| {
            let progress = self.0.progress(badge)?;
            Some(BadgeProgress {
                badge: Badge(badge),
                progress,
                is_earned: progress == badge.rule?.at_least,
            })
        };
        CATALOGUE.iter().filter_map(progress).collect()
    }

    /// Their record against each player whom they have met, the most often met first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn head_to_heads(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<HeadToHeadConnection> {
        let request = page_request(first, after)?;
        Ok(request.of_list(&self.0.rivals(ctx.app()).await?, |rival| rival.opponent)?.into())
    }

    /// Their record against one player. Null if they have never met.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn head_to_head(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The other player.")] opponent_id: ID,
    ) -> Result<Option<HeadToHead>> {
        let Ok(opponent) = opponent_id.parse() else { return Ok(None) };
        Ok(self
            .0
            .rivals(ctx.app())
            .await?
            .into_iter()
            .find(|it| it.opponent == opponent)
            .map(HeadToHead))
    }
}

struct HeadToHead(Rival);

/// A player's matches against the teams of one other.
#[Object]
impl HeadToHead {
    /// The other player.
    async fn opponent(&self, ctx: &Context<'_>) -> Result<Option<Player>> {
        Ok(ctx.batcher().load(self.0.opponent).await?.map(Player))
    }

    /// Matches won.
    async fn wins(&self) -> u32 {
        self.0.totals.wins
    }

    /// Matches drawn.
    async fn draws(&self) -> u32 {
        self.0.totals.draws
    }

    /// Matches lost.
    async fn losses(&self) -> u32 {
        self.0.totals.losses
    }

    /// The sum of their scores, which is a whole number.
    async fn score_for(&self) -> f64 {
        self.0.totals.score_for as f64
    }

    /// The sum of the opponent's.
    async fn score_against(&self) -> f64 {
        self.0.totals.score_against as f64
    }
}
