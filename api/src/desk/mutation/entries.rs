//! Mutations that register players, sell them chips and bust them.

use async_graphql::{Context, ID, InputObject, Object};
use podium_desk::{Bust, Chips, Command, Target};
use podium_service::Error;
use podium_service::id::PlayerId;

use super::{PokerPayload, desk_of, desk_with, player};
use crate::desk::deal::named_player;
use crate::desk::floor::PokerSeatInput;
use crate::error::Result;
use crate::scalar::{Amount, natural};

/// One of the players who went out on a hand.
#[derive(InputObject)]
struct PokerBustInput {
    /// The player.
    player_id: ID,
    /// Who put them out.
    hitman_ids: Option<Vec<ID>>,
    /// Their chips when the hand began. Left out, their last count.
    starting_stack: Option<Amount>,
}

impl PokerBustInput {
    fn bust(self) -> Result<Bust<PlayerId>> {
        let out = bust(Target::Entrant(player(&self.player_id)?), None, self.hitman_ids)?;
        Ok(Bust { stack: self.starting_stack.map(|stack| Chips(stack.0)), ..out })
    }
}

fn bust(
    target: Target<PlayerId>,
    one: Option<ID>,
    several: Option<Vec<ID>>,
) -> Result<Bust<PlayerId>> {
    if one.is_some() && several.is_some() {
        return Err(Error::invalid("hitmanIds", "can't be given with `hitmanId`").into());
    }
    let hitmen = one.iter().chain(several.iter().flatten()).map(|id| named_player("hitmanId", id));
    Ok(Bust { target, hitmen: hitmen.collect::<Result<_>>()?, stack: None })
}

/// A player's stack.
#[derive(InputObject)]
struct PokerChipCountInput {
    /// An active player.
    player_id: ID,
    /// At least 1.
    chips: Amount,
}

#[derive(Default)]
pub(super) struct PokerEntryMutation;

#[Object]
impl PokerEntryMutation {
    /// Holds one of the `maxPlayers` places for a player, who has yet to pay.
    async fn poker_register(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        desk.act(Command::Register { entrant }, None).await
    }

    /// Frees the place of a player who has registered and not bought in.
    async fn poker_unregister(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        desk.act(Command::Unregister { entrant }, None).await
    }

    /// Charges any player, seats them and gives a receipt, before or after the start.
    async fn poker_buy_in(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
        #[graphql(desc = "Left out, one is drawn.")] seat: Option<PokerSeatInput>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        let seat = seat.map(Into::into);
        desk.act(Command::BuyIn { entrant, seat }, idempotency_key).await
    }

    /// Sells an active player more chips. It adds no bounty.
    async fn poker_rebuy(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        desk.act(Command::Rebuy { entrant }, idempotency_key).await
    }

    /// Sells an active player an add-on.
    async fn poker_add_on(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        desk.act(Command::AddOn { entrant }, idempotency_key).await
    }

    /// Gives a player who is out a new seat, stack and bounty, and cancels their bust.
    async fn poker_reenter(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
        #[graphql(desc = "Left out, one is drawn.")] seat: Option<PokerSeatInput>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        let seat = seat.map(Into::into);
        desk.act(Command::Reenter { entrant, seat }, idempotency_key).await
    }

    /// Puts a player out: frees their seat, moves their bounty and gives any advice.
    async fn poker_bust(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
        #[graphql(desc = "Another active player. A progressive knockout needs one.")]
        hitman_id: Option<ID>,
        #[graphql(desc = "In place of `hitmanId`, several who split the bounty.")]
        hitman_ids: Option<Vec<ID>>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let busts = vec![bust(Target::Entrant(player(&player_id)?), hitman_id, hitman_ids)?];
        desk.act(Command::Bust { busts }, idempotency_key).await
    }

    /// Like `pokerBust`, for whoever is in a seat.
    async fn poker_bust_seat(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The seat.")] seat: PokerSeatInput,
        #[graphql(desc = "Another active player. A progressive knockout needs one.")]
        hitman_id: Option<ID>,
        #[graphql(desc = "In place of `hitmanId`, several who split the bounty.")]
        hitman_ids: Option<Vec<ID>>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let busts = vec![bust(Target::Seat(seat.into()), hitman_id, hitman_ids)?];
        desk.act(Command::Bust { busts }, idempotency_key).await
    }

    /// Puts out players who lost on one hand. They rank by starting stack, and equal stacks share.
    async fn poker_bust_many(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "From 1 to 9 players.")] busts: Vec<PokerBustInput>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let busts = busts.into_iter().map(PokerBustInput::bust).collect::<Result<_>>()?;
        desk.act(Command::Bust { busts }, idempotency_key).await
    }

    /// Corrects a bust without undoing later ones, and works out the places and bounties again. What is
    /// left out is kept.
    async fn poker_amend_bust(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A BUST.")] action_id: ID,
        #[graphql(desc = "Players who were still in at the bust's position.")] hitman_ids: Option<
            Vec<ID>,
        >,
        #[graphql(
            desc = "Its true position. If several went out on the hand, the best of theirs."
        )]
        position: Option<i32>,
        #[graphql(
            desc = "If several went out, the one whom `hitmanIds` is for. Left out, all of them."
        )]
        player_id: Option<ID>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let (desk, bust) = desk_with(ctx, &action_id, "action")?;
        let hitmen =
            hitman_ids.map(|ids| ids.iter().map(|id| named_player("hitmanIds", id)).collect());
        let command = Command::AmendBust {
            bust,
            victim: player_id.as_ref().map(player).transpose()?,
            hitmen: hitmen.transpose()?,
            position: position.map(|it| natural("position", it)).transpose()?,
        };
        desk.act(command, idempotency_key).await
    }

    /// Records stacks, which order the active players and decide deals.
    async fn poker_count_chips(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "Any of the active players, once each.")] counts: Vec<PokerChipCountInput>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let counts = counts.iter().map(|it| Ok((player(&it.player_id)?, Chips(it.chips.0))));
        desk.act(Command::CountChips { counts: counts.collect::<Result<_>>()? }, idempotency_key)
            .await
    }
}
