//! Setting up, starting, cancelling and undoing.

use async_graphql::{Context, ID, Object};
use podium_desk::{Command, MAX_BLOCKERS};
use podium_service::{Error, desk};

use super::{PokerPayload, desk_of, desk_with};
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
        Ok(PokerPayload::of(ctx, whole, None))
    }

    /// Changes its settings and terms. A change of terms is an action in the log. Changing a price that
    /// has been paid is a CONFLICT, with the sales in `extensions.actionIds`. If they can be corrected,
    /// `extensions.balances` lists each `playerId` whose `owed` would change, with its new value.
    async fn poker_tournament_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The changes.")] input: PokerTournamentUpdateInput,
        #[graphql(default, desc = "Puts the new prices on the sales that have been made too.")]
        correct_sales: bool,
    ) -> Result<Option<PokerPayload>> {
        let id = desk_of(ctx, &tournament_id)?.id;
        let (whole, action) =
            desk::update(ctx.app(), ctx.viewer()?, id, input.settings()?, correct_sales).await?;
        Ok(PokerPayload::of(ctx, whole, action))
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

    /// Starts play and the clock, once two players have bought in. It can be undone until the first bust.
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

    /// Reverses an action that `isUndoable`, and works out everything after it again. If a later action
    /// depends on it, a CONFLICT names that in `extensions.actionId`, and `extensions.actionIds` lists
    /// all that would have to be undone with it. That list is empty if it would have more than 20.
    async fn poker_undo(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The action.")] action_id: ID,
        #[graphql(
            desc = "Actions to undo first, in this order. Either all are undone or none is."
        )]
        with_action_ids: Option<Vec<ID>>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let (mut desk, action) = desk_with(ctx, &action_id, "action")?;
        for id in with_action_ids.iter().flatten() {
            let (other, number) = desk_with(ctx, id, "action")?;
            if other.id != desk.id || desk.undo_first.len() == MAX_BLOCKERS {
                let problem =
                    format!("must be at most {MAX_BLOCKERS} actions of the same tournament");
                return Err(Error::invalid("withActionIds", problem).into());
            }
            desk.undo_first.push(number);
        }
        desk.act(Command::Undo { action }, idempotency_key).await
    }
}
