use async_graphql::{Context, ID, List, Object};
use podium_desk::{Chips, Plan};
use podium_service::id::DeskId;
use podium_service::{PageRequest, desk};

use super::PokerTournament;
use super::clock::{PokerLevel, PokerStructure, PokerStructureProposal};
use crate::error::Result;
use crate::page::{connection, page_request};
use crate::scalar::{Amount, natural};
use crate::scope::Scoped;
use crate::tournament::TournamentStatus;

connection!(
    PokerTournamentConnection,
    PokerTournamentEdge,
    PokerTournament,
    |it: PokerTournament| (it.whole.id(), it)
);

impl PokerTournamentConnection {
    pub async fn of(
        ctx: &Context<'_>,
        scope: desk::Scope<'_>,
        status: Option<TournamentStatus>,
        page: PageRequest<DeskId>,
    ) -> Result<Self> {
        let page = desk::list(ctx.app(), scope, status.map(Into::into), page).await?;
        Ok(page.filter_map(|whole| Some(PokerTournament::new(ctx.app(), whole))).into())
    }
}

#[derive(Default)]
pub(crate) struct DeskQuery;

#[Object]
impl DeskQuery {
    /// Null when there is no such poker tournament, or it is private to others.
    async fn poker_tournament(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Its id.")] id: ID,
    ) -> Result<Option<PokerTournament>> {
        let Ok(id) = id.parse() else { return Ok(None) };
        let found = desk::find_lazily(ctx.app(), id, &ctx.lazy_viewer()?).await?;
        Ok(found.map(|whole| PokerTournament::new(ctx.app(), whole)))
    }

    /// Public poker tournaments, newest first.
    async fn poker_tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Only those with this status.")] status: Option<TournamentStatus>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<PokerTournamentConnection> {
        let page = page_request(first, after)?;
        PokerTournamentConnection::of(ctx, desk::Scope::Public, status, page).await
    }

    /// The built-in blind structures.
    async fn poker_structures(&self) -> List<PokerStructure> {
        PokerStructure::all()
    }

    /// Proposes levels for a night of a given length. Nothing is stored.
    async fn poker_structure_proposal(
        &self,
        #[graphql(desc = "The starting stacks that you expect to sell, rebuys included.")] players: i32,
        #[graphql(desc = "The starting stack.")] stack: Amount,
        #[graphql(desc = "Every blind is a multiple of it. At most a fortieth of the stack.")]
        smallest_chip: Amount,
        #[graphql(desc = "How long the night should last, from 30 to 1,440.")] minutes: i32,
    ) -> Result<Option<PokerStructureProposal>> {
        let (players, minutes) = (natural("players", players)?, natural("minutes", minutes)?);
        let plan = Plan::new(players, Chips(stack.0), Chips(smallest_chip.0), minutes);
        let Plan { levels, likely_seconds } = plan.map_err(|it| desk::refusal(it, "", 0))?;
        Ok(Some(PokerStructureProposal { levels: PokerLevel::numbered(&levels), likely_seconds }))
    }

    /// The ISO 4217 codes to offer for a poker tournament's `currency`. A browser's own list differs.
    async fn currencies(&self) -> List<&'static str> {
        desk::currencies().into()
    }

    /// What a poker tournament's `currencyDecimals` would be. A browser's own figure may differ.
    async fn currency_decimals(
        &self,
        #[graphql(desc = "An ISO 4217 code.")] currency: String,
    ) -> Result<i32> {
        Ok(desk::currency_decimals(&currency)?)
    }
}
