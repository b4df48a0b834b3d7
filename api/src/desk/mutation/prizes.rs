//! Payouts, deals and paying.

use async_graphql::{Context, ID, MaybeUndefined, Object};
use podium_desk::{Command, Money};

use super::{PokerPayload, desk_of, desk_with, player};
use crate::desk::deal::{PokerDealAmountInput, PokerDealMethod, deal_terms, named_player};
use crate::desk::input;
use crate::error::Result;
use crate::scalar::{Amount, never_null};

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
    /// ICM and CHIP_CHOP need a count of every active player, made since the last bust or sale, that adds
    /// up to the chips in play. Otherwise `extensions.difference` is the stacks' total less those chips.
    #[expect(clippy::too_many_arguments, reason = "they are the field's arguments in the schema")]
    async fn poker_deal_propose(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "How to divide the prizes that are left.")] method: PokerDealMethod,
        #[graphql(desc = "For CUSTOM only: one for each player who is left.")] amounts: Option<
            Vec<PokerDealAmountInput>,
        >,
        #[graphql(default, desc = "What to keep out of the deal for the winner.")] play_for: Amount,
        #[graphql(default, desc = "Accepts a count that is out by up to 5%.")]
        accept_difference: bool,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let terms = deal_terms(method, amounts, play_for, accept_difference)?;
        desk.act(Command::ProposeDeal { terms }, idempotency_key).await
    }

    /// Makes the latest proposal's deal, which ends the tournament unless it leaves something to play for.
    /// It is a CONFLICT if the proposal no longer holds.
    async fn poker_deal_confirm(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The action that proposed it.")] proposal_id: ID,
        #[graphql(desc = "The ids of the players left, best first. Left out, as proposed.")]
        positions: Option<Vec<ID>>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let (desk, proposal) = desk_with(ctx, &proposal_id, "proposal")?;
        let positions =
            positions.map(|ids| ids.iter().map(|id| named_player("positions", id)).collect());
        let command = Command::ConfirmDeal { proposal, positions: positions.transpose()? };
        desk.act(command, idempotency_key).await
    }

    /// Records money that has changed hands, such as a prize, a bounty, a refund or a debt.
    async fn poker_mark_paid(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
        #[graphql(
            desc = "What they were handed, or if negative what they handed in. Left out, all that they are owed."
        )]
        amount: Option<Amount>,
        #[graphql(
            desc = "What staff were shown as `owed`. If that has changed, it is a CONFLICT."
        )]
        if_owed: Option<Amount>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        let [amount, if_owed] = [amount, if_owed].map(|sum| sum.map(|it| Money(it.0)));
        desk.act(Command::MarkPaid { entrant, amount, if_owed }, idempotency_key).await
    }

    /// Records that no money was handed over at a sale, so that the player owes its price. When they pay,
    /// use `pokerMarkPaid` with a negative amount.
    async fn poker_mark_unpaid(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A buy-in, rebuy, add-on or re-entry.")] action_id: ID,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let (desk, sale) = desk_with(ctx, &action_id, "action")?;
        desk.act(Command::MarkUnpaid { sale }, idempotency_key).await
    }
}
