//! Payouts, deals and paying.

use async_graphql::{Context, ID, MaybeUndefined, Object};
use podium_desk::{Command, Money};
use podium_service::desk::ActionId;

use super::{DeskHandle, PokerPayload, desk_of, player};
use crate::desk::deal::{PokerDealAmountInput, PokerDealMethod, deal_terms, named_player};
use crate::desk::input;
use crate::error::Result;
use crate::scalar::{Amount, never_null, target};
use crate::scope::Scoped;

#[derive(Default)]
pub(super) struct PokerPrizeMutation;

#[Object]
impl PokerPrizeMutation {
    /// Changes how the pool is divided, at any time but after a deal. What is left out is kept.
    async fn poker_set_payouts(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "Best place first; they sum to 10,000. Null is the default table.")]
        payout_shares: MaybeUndefined<Vec<i32>>,
        #[graphql(desc = "What prizes are rounded down to.")] payout_unit: MaybeUndefined<Amount>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let shares = payout_shares.map_value(input::payout_shares).transpose()?.into();
        let unit = never_null("payoutUnit", payout_unit)?.map(|unit| Money(unit.0));
        desk.act(Command::SetPayouts { shares, unit }, idempotency_key).await
    }

    /// Records a deal for everyone who is left to look at. Nothing else changes until it is confirmed.
    async fn poker_deal_propose(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "How to divide the prizes that are left.")] method: PokerDealMethod,
        #[graphql(desc = "For CUSTOM only: one for each player who is left.")] amounts: Option<
            Vec<PokerDealAmountInput>,
        >,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        desk_of(ctx, &tournament_id)?
            .act(Command::ProposeDeal { terms: deal_terms(method, amounts)? }, idempotency_key)
            .await
    }

    /// Ends the tournament at the latest proposal's amounts. It is a CONFLICT if they no longer hold.
    async fn poker_deal_confirm(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The action that proposed it.")] proposal_id: ID,
        #[graphql(desc = "The ids of the players left, best first. Left out, by their stacks.")]
        positions: Option<Vec<ID>>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        ctx.signed_in_viewer()?;
        let ActionId { tournament, number } = target(&proposal_id, "proposal")?;
        let positions =
            positions.map(|ids| ids.iter().map(|id| named_player("positions", id)).collect());
        let command = Command::ConfirmDeal { proposal: number, positions: positions.transpose()? };
        DeskHandle { ctx, id: tournament }.act(command, idempotency_key).await
    }

    /// Records that a player has been handed all that they are owed: prize and bounties, or a refund.
    async fn poker_mark_paid(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
        #[graphql(desc = "What staff were shown as owed. If that has changed, it is a CONFLICT.")]
        amount: Option<Amount>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        let amount = amount.map(|it| Money(it.0));
        desk.act(Command::MarkPaid { entrant, amount }, idempotency_key).await
    }
}
