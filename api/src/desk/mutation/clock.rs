//! Setting the clock and its levels.

use async_graphql::{Context, Enum, ID, Object};
use podium_desk::{ClockChange, Command};
use podium_service::Error;

use super::{PokerPayload, desk_of};
use crate::desk::clock::{PokerLevelInput, PokerPreset, structure};
use crate::error::Result;
use crate::scalar::natural;

/// Which way to step the clock.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
enum PokerClockStep {
    /// To the beginning of the next level.
    Next,
    /// To the beginning of the previous level.
    Previous,
}

#[derive(Default)]
pub(super) struct PokerClockMutation;

#[Object]
impl PokerClockMutation {
    /// Stops the clock.
    async fn poker_clock_pause(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
    ) -> Result<Option<PokerPayload>> {
        desk_of(ctx, &tournament_id)?.act(Command::Clock { change: ClockChange::Pause }, None).await
    }

    /// Starts the clock again.
    async fn poker_clock_resume(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
    ) -> Result<Option<PokerPayload>> {
        desk_of(ctx, &tournament_id)?
            .act(Command::Clock { change: ClockChange::Resume }, None)
            .await
    }

    /// Goes one level on or back. A paused clock stays paused.
    async fn poker_clock_step(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "Which way.")] to: PokerClockStep,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let change = match to {
            PokerClockStep::Next => ClockChange::Next,
            PokerClockStep::Previous => ClockChange::Previous,
        };
        desk.act(Command::Clock { change }, idempotency_key).await
    }

    /// Goes to the beginning of any level.
    async fn poker_clock_jump(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "From 1, breaks included.")] level: i32,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let change = ClockChange::Jump { level: natural("level", level)? };
        desk.act(Command::Clock { change }, idempotency_key).await
    }

    /// Changes the time left in this level.
    async fn poker_clock_adjust(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "How many to add; negative takes them off.")] seconds: i32,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let change = ClockChange::Adjust { seconds };
        desk.act(Command::Clock { change }, idempotency_key).await
    }

    /// Replaces the levels. The clock keeps its level's number and the time played in it.
    async fn poker_set_levels(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "A built-in structure.")] preset: Option<PokerPreset>,
        #[graphql(desc = "Or all the levels, past ones included.")] levels: Option<
            Vec<PokerLevelInput>,
        >,
    ) -> Result<Option<PokerPayload>> {
        let desk = desk_of(ctx, &tournament_id)?;
        let structure = structure(preset, levels)?
            .ok_or_else(|| Error::invalid("levels", "or `preset` must be given"))?;
        desk.act(Command::SetLevels { structure }, None).await
    }
}
