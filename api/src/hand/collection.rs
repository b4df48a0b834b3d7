//! The collections and tags of a player's library.

use async_graphql::{Context, ID, List, Object, SimpleObject};
use podium_service::hand::{self, Collection, Filter};

use super::HandConnection;
use super::loads::TotalsOf;
use crate::error::Result;
use crate::page::{connection, page_request};
use crate::scalar::{Amount, DateTime};
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;

connection!(HandCollectionConnection, HandCollectionEdge, HandCollection, |it: Collection| (
    it.id,
    HandCollection(it)
));

pub(crate) struct HandCollection(pub Collection);

impl HandCollection {
    async fn totals(&self, ctx: &Context<'_>) -> Result<hand::Totals> {
        Ok(ctx.batcher().load(TotalsOf(self.0.id)).await?.unwrap_or_default())
    }
}

/// Up to 20,000 of one player's hands, such as a night's. Only its owner sees it.
#[Object]
impl HandCollection {
    /// Its id.
    pub async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// When it was made.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.created_at)
    }

    /// How many hands it has.
    async fn hand_count(&self, ctx: &Context<'_>) -> Result<usize> {
        Ok(self.totals(ctx).await?.hands)
    }

    /// What the hero won or lost in its complete hands: one sum for each currency, and one for chips.
    async fn net(&self, ctx: &Context<'_>) -> Result<List<HandNet>> {
        let nets = self.totals(ctx).await?.nets.into_iter().map(|(unit, sum)| HandNet {
            amount: i64::try_from(sum).ok().filter(|it| it.unsigned_abs() < 1 << 53).map(Amount),
            decimals: unit.decimals,
            currency_sign: unit.sign.map(String::from),
        });
        Ok(nets.collect())
    }

    /// In the order in which they were entered.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn hands(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<HandConnection> {
        let page = page_request(first, after)?;
        let filter = Filter { collection: Some(self.0.id), ..Filter::default() };
        Ok(HandConnection::from(
            hand::list(ctx.app(), ctx.viewer()?.signed_in()?, filter, page).await?,
        ))
    }
}

/// A sum over hands in one currency.
#[derive(SimpleObject)]
struct HandNet {
    /// Below zero for a loss. Null if it is too large to be an `Amount`.
    amount: Option<Amount>,
    /// It is in units of 10^−decimals.
    decimals: u8,
    /// Null for chips.
    currency_sign: Option<String>,
}

/// A tag in a player's library.
#[derive(SimpleObject)]
pub(crate) struct HandTag {
    /// The tag.
    pub name: String,
    /// How many of their hands have it.
    pub hand_count: i64,
}
