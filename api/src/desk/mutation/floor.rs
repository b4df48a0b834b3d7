//! Moving players and buttons.

use async_graphql::{Context, ID, Object};
use podium_desk::Command;

use super::{PokerPayload, desk_of, player};
use crate::desk::floor::PokerSeatInput;
use crate::error::Result;
use crate::scalar::natural;

#[derive(Default)]
pub(super) struct PokerFloorMutation;

#[Object]
impl PokerFloorMutation {
    /// Moves an active player to any free seat.
    async fn poker_move(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The player.")] player_id: ID,
        #[graphql(desc = "The new seat.")] seat: PokerSeatInput,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        desk.act(Command::Move { entrant, to: seat.into() }, idempotency_key).await
    }

    /// Makes the move in `advice`. It is a CONFLICT if that is no longer the advice.
    async fn poker_accept_move(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The advised move's player.")] player_id: ID,
        #[graphql(desc = "The advised move's `to`.")] seat: PokerSeatInput,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let entrant = player(&player_id)?;
        desk.act(Command::AcceptMove { entrant, to: seat.into() }, idempotency_key).await
    }

    /// Draws a table's players into the free seats at the others.
    async fn poker_break_table(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The table's number.")] table: i32,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        desk_of(ctx, &tournament_id)?
            .act(Command::BreakTable { table: natural("table", table)? }, idempotency_key)
            .await
    }

    /// Draws everyone again, evenly over as few tables as hold them: the final table, if one does.
    async fn poker_redraw(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        desk_of(ctx, &tournament_id)?.act(Command::Redraw, idempotency_key).await
    }

    /// Says where a table's button is, from which advice knows who is due the big blind.
    async fn poker_set_button(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "The seat, at an open table.")] seat: PokerSeatInput,
    ) -> Result<Option<PokerPayload>> {
        desk_of(ctx, &tournament_id)?.act(Command::SetButton { seat: seat.into() }, None).await
    }
}
