//! Live Mancala.

mod enums;
mod event;
mod lists;
mod moves;
mod mutation;
mod types;

use async_graphql::{Context, ID, Object};
use podium_service::game;

pub(crate) use self::enums::{ComputerStrength, MancalaVariant};
pub(crate) use self::event::GameSubscription;
use self::lists::FeaturedGames;
pub(crate) use self::lists::GameConnection;
pub(crate) use self::mutation::GameMutation;
pub(crate) use self::types::Game;
use crate::error::Result;
use crate::scope::Scoped;

#[derive(Default)]
pub(crate) struct GameQuery;

#[Object]
impl GameQuery {
    /// A waiting, live or finished game. Null when there is none, when it was cancelled, and when it
    /// was played in a tournament that the caller may not see.
    async fn game(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The game's id.")] id: ID,
    ) -> Result<Option<Game>> {
        let Ok(id) = id.parse() else { return Ok(None) };
        Ok(game::find_for(ctx.app(), ctx.viewer()?, id).await?.map(Game))
    }

    /// Up to five games for a front page.
    async fn featured_games(&self, ctx: &Context<'_>) -> Result<FeaturedGames> {
        Ok(FeaturedGames(game::featured(ctx.app()).await?))
    }
}
