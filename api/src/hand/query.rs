use async_graphql::{Context, ID, List, Object};
use podium_holdem::Matchup;
use podium_service::{Error, hand};

use super::frame::Equity;
use super::{Hand, HandCollection};
use crate::error::Result;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;

#[derive(Default)]
pub(crate) struct HandQuery;

#[Object]
impl HandQuery {
    /// One of the caller's hands by its id, or anyone's by the code of its link.
    async fn hand(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A hand's id, or `share.code`.")] id: ID,
    ) -> Result<Option<Hand>> {
        let Ok(key) = id.parse() else { return Ok(None) };
        Ok(hand::find(ctx.app(), ctx.viewer()?, key).await?.map(Hand))
    }

    /// One of the caller's collections.
    async fn hand_collection(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The collection's id.")] id: ID,
    ) -> Result<Option<HandCollection>> {
        let Ok(id) = id.parse() else { return Ok(None) };
        Ok(hand::find_collection(ctx.app(), ctx.viewer()?, id).await?.map(HandCollection))
    }

    /// Exact all-in equities. Hands are written `AsKh`, the board `Qh7h2c`.
    #[graphql(directive = weight::apply(5 * UNBATCHED))]
    async fn equity(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From 2 to 10.")] hands: Vec<String>,
        #[graphql(desc = "None, or 3 to 5 cards.")] board: Option<String>,
    ) -> Result<Option<List<Equity>>> {
        let matchup =
            Matchup::parse(&hands, board.as_deref().unwrap_or("")).map_err(Error::from)?;
        Ok(Some(
            hand::equities(ctx.app(), ctx.taker()?, matchup)
                .await?
                .iter()
                .map(Into::into)
                .collect(),
        ))
    }
}
