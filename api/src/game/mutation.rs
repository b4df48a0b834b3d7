use std::sync::Arc;

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_mancala::Side;
use podium_service::game::{self, Rules};

use super::Game;
use super::enums::{ComputerStrength, MancalaVariant};
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

/// A game after a change.
#[derive(SimpleObject)]
struct GamePayload {
    /// The game.
    game: Game,
}

fn payload(game: Arc<game::Game>) -> Result<Option<GamePayload>> {
    Ok(Some(GamePayload { game: Game(game) }))
}

#[derive(Default)]
pub(crate) struct GameMutation;

#[Object]
impl GameMutation {
    /// The game waits for a second player. Its creator takes side 0, which moves first. Like every
    /// way into a game, it replaces the caller's waiting game, and is refused beside a live one.
    async fn game_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(default_with = "MancalaVariant::Kalah", desc = "The rules.")]
        variant: MancalaVariant,
        #[graphql(desc = "The time for each move, up to a day. Left out, there is no limit.")]
        move_limit_seconds: Option<i32>,
        #[graphql(
            default,
            desc = "Whether to keep it out of `featuredGames`. Its id still finds it."
        )]
        is_unlisted: bool,
    ) -> Result<Option<GamePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let rules = Rules::new(variant.into(), move_limit_seconds)?;
        payload(game::create(ctx.app(), caller, rules, is_unlisted).await?)
    }

    /// Takes the second seat, and the game begins.
    async fn game_join(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A waiting game.")] game_id: ID,
    ) -> Result<Option<GamePayload>> {
        payload(game::join(ctx.app(), ctx.signed_in_viewer()?, target(&game_id, "game")?).await?)
    }

    /// Joins someone who is waiting with the same rules, or else gives a game that waits for one.
    async fn game_quick_match(
        &self,
        ctx: &Context<'_>,
        #[graphql(default_with = "MancalaVariant::Kalah", desc = "The rules.")]
        variant: MancalaVariant,
        #[graphql(
            default = 120,
            desc = "The time for each move, up to a day, or null for no limit."
        )]
        move_limit_seconds: Option<i32>,
    ) -> Result<Option<GamePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let rules = Rules::new(variant.into(), move_limit_seconds)?;
        payload(game::quick_match(ctx.app(), caller, rules).await?)
    }

    /// Begins a game against the computer.
    async fn game_challenge_computer(
        &self,
        ctx: &Context<'_>,
        #[graphql(default_with = "ComputerStrength::Medium", desc = "How well it plays.")] strength: ComputerStrength,
        #[graphql(default = true, desc = "Whether the caller takes side 0.")] move_first: bool,
        #[graphql(default_with = "MancalaVariant::Kalah", desc = "The rules.")]
        variant: MancalaVariant,
        #[graphql(desc = "The time for each move, up to a day. Left out, there is no limit.")]
        move_limit_seconds: Option<i32>,
        #[graphql(
            default,
            desc = "Whether to keep it out of `featuredGames`. Its id still finds it."
        )]
        is_unlisted: bool,
    ) -> Result<Option<GamePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let rules = Rules::new(variant.into(), move_limit_seconds)?;
        let side = if move_first { Side::South } else { Side::North };
        payload(
            game::challenge_computer(ctx.app(), caller, rules, strength.into(), side, is_unlisted)
                .await?,
        )
    }

    /// Offers the same opponent another game with the sides swapped, or accepts their offer. It returns
    /// the new game. The computer accepts at once.
    async fn game_rematch(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A finished game of the caller's.")] game_id: ID,
    ) -> Result<Option<GamePayload>> {
        payload(game::rematch(ctx.app(), ctx.signed_in_viewer()?, target(&game_id, "game")?).await?)
    }

    /// Plays a pit. It is acknowledged once it is on disk.
    async fn game_move(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A live game of the caller's.")] game_id: ID,
        #[graphql(desc = "From 0 to 5 on the mover's own side, 5 being next to their store.")] pit: i32,
        #[graphql(
            desc = "The number that this move will have. Sending a recorded move again changes nothing and succeeds, \
            even after the game has ended. Any other number but the next is a CONFLICT."
        )]
        number: Option<i32>,
    ) -> Result<Option<GamePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&game_id, "game")?;
        payload(game::make_move(ctx.app(), caller, id, pit, number).await?)
    }

    /// Gives a live game to the opponent, or cancels a waiting one.
    async fn game_leave(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A game of the caller's.")] game_id: ID,
    ) -> Result<Option<GamePayload>> {
        payload(game::leave(ctx.app(), ctx.signed_in_viewer()?, target(&game_id, "game")?).await?)
    }

    /// Withdraws a waiting game, or declines a rematch. It is a CONFLICT once the game has begun.
    async fn game_cancel(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A waiting game.")] game_id: ID,
    ) -> Result<Option<GamePayload>> {
        payload(game::cancel(ctx.app(), ctx.signed_in_viewer()?, target(&game_id, "game")?).await?)
    }
}
