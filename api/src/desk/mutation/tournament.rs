//! Setting up, starting, cancelling and undoing.

use async_graphql::{Context, ID, Object};
use podium_desk::Command;
use podium_service::desk::{self, ActionId};

use super::{DeskHandle, PokerPayload, desk_of};
use crate::desk::PokerTournament;
use crate::desk::input::{PokerTournamentInput, PokerTournamentUpdateInput};
use crate::error::Result;
use crate::node::DeletePayload;
use crate::scalar::target;
use crate::scope::Scoped;

#[derive(Default)]
pub(super) struct PokerTournamentMutation;

#[Object]
impl PokerTournamentMutation {
    /// For a club's staff, as is every step of running it.
    async fn poker_tournament_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Its terms.")] input: PokerTournamentInput,
    ) -> Result<Option<PokerPayload>> {
        let whole = desk::create(ctx.app(), ctx.signed_in_viewer()?, input.tournament()?).await?;
        Ok(PokerPayload::of(PokerTournament::new(ctx.app(), whole), None))
    }

    /// Changes what is not part of its terms.
    async fn poker_tournament_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The changes.")] input: PokerTournamentUpdateInput,
    ) -> Result<Option<PokerPayload>> {
        let id = desk_of(ctx, &tournament_id)?.id;
        let whole = desk::update(ctx.app(), ctx.viewer()?, id, input.settings()?).await?;
        Ok(PokerPayload::of(PokerTournament::new(ctx.app(), whole), None))
    }

    /// For staff. Deletes it for good, with its log, its record of money and its league points.
    async fn poker_tournament_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
    ) -> Result<Option<DeletePayload>> {
        desk::delete(
            ctx.app(),
            ctx.signed_in_viewer()?,
            target(&tournament_id, "poker tournament")?,
        )
        .await?;
        Ok(Some(DeletePayload { deleted_id: tournament_id }))
    }

    /// Starts play and the clock, once two players have bought in.
    async fn poker_start(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
    ) -> Result<Option<PokerPayload>> {
        desk_of(ctx, &tournament_id)?.act(Command::Start, None).await
    }

    /// Ends buy-ins and re-entries, and rebuys and add-ons that have no window.
    async fn poker_close_registration(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
    ) -> Result<Option<PokerPayload>> {
        desk_of(ctx, &tournament_id)?.act(Command::CloseRegistration, None).await
    }

    /// Ends it for good, with no prizes. `refunds` lists what to give back.
    async fn poker_cancel(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        desk_of(ctx, &tournament_id)?.act(Command::Cancel, idempotency_key).await
    }

    /// Reverses any purchase, bust, move, deal, chip count, payment or close of registration, and works
    /// out everything after it again. If a later action depends on it, a CONFLICT names that in
    /// `extensions.actionId`.
    async fn poker_undo(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The action.")] action_id: ID,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        ctx.signed_in_viewer()?;
        let ActionId { tournament, number } = target(&action_id, "action")?;
        DeskHandle { ctx, id: tournament }
            .act(Command::Undo { action: number }, idempotency_key)
            .await
    }
}
