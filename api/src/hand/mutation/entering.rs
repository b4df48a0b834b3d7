use async_graphql::{Context, ID, InputObject, List, MaybeUndefined, Object, SimpleObject};
use podium_holdem::{Table, text};
use podium_service::Error;
use podium_service::hand::{self, AddedLine, After};

use super::{HandPayload, caller_and_hand, payload};
use crate::error::Result;
use crate::hand::Hand;
use crate::hand::enums::PokerPosition;
use crate::hand::input::{
    self, CardSwapInput, HandActionInput, HandInput, HandSettlementInput, HoleCardsInput,
};
use crate::scalar::{Amount, natural, never_null};
use crate::scope::Scoped;

/// A hand after a typed line.
#[derive(SimpleObject)]
struct HandLinePayload {
    /// The hand.
    hand: Hand,
    /// How many actions the hand had just after this line. After a retry it may have more by now.
    action_count: usize,
    /// What was guessed, and what was stated but doesn't add up.
    warnings: List<HandWarning>,
}

/// Something to check in a text that was accepted.
#[derive(SimpleObject)]
pub(super) struct HandWarning {
    /// Which of the text's hands it is about, from 0.
    hand_index: usize,
    /// Its line in the text, from 1.
    line: usize,
    /// In English.
    message: String,
}

/// Changes to one player. What is left out stays as it is.
#[derive(InputObject)]
struct HandPlayerUpdateInput {
    /// Null clears it.
    name: MaybeUndefined<String>,
    /// Before antes and blinds.
    stack: MaybeUndefined<Amount>,
    /// Whether the hand is told from their seat.
    is_hero: MaybeUndefined<bool>,
}

/// One player, and what changes for them.
#[derive(InputObject)]
struct HandPlayerChangeInput {
    /// The player.
    position: PokerPosition,
    /// What changes.
    input: HandPlayerUpdateInput,
}

impl HandPlayerUpdateInput {
    fn apply(self, table: &mut Table, position: PokerPosition) -> Result<(), Error> {
        let seat = input::seat(table, position)?;
        let player = &mut table.seats[seat];
        self.name.update_to(&mut player.name);
        player.stack = never_null("stack", self.stack)?.map_or(player.stack, |it| it.0);
        table.hero = match never_null("isHero", self.is_hero)? {
            Some(true) => Some(seat),
            Some(false) => table.hero.filter(|&hero| hero != seat),
            None => table.hero,
        };
        Ok(())
    }
}

pub(super) fn warnings(
    hand_index: usize,
    all: Vec<text::Warning>,
) -> impl Iterator<Item = HandWarning> {
    all.into_iter().map(move |it| HandWarning { hand_index, line: it.line, message: it.message })
}

fn after(count: Option<i32>, digest: Option<String>) -> Result<After> {
    let count = count.map(|count| natural("afterActions", count)).transpose()?;
    Ok(After { count: count.map(|it| it as usize), digest })
}

#[derive(Default)]
pub(super) struct HandEditMutation;

#[Object]
impl HandEditMutation {
    /// Sets a table up and posts the blinds. With `actions`, it stores a whole hand at once.
    async fn hand_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The table, and any actions.")] input: HandInput,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<HandPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let (setup, actions, filing) = input.into_parts()?;
        let steps = |table: &Table| actions.iter().map(|action| action.step(table)).collect();
        payload(
            hand::create(ctx.app(), caller, setup, steps, filing, idempotency_key.as_deref())
                .await?,
        )
    }

    /// Adds one step: an action, board cards, or all the folds before the hero.
    async fn hand_add_action(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "The step.")] action: HandActionInput,
        #[graphql(
            desc = "The hand's `actionCount`. Any other is a CONFLICT, so a retry adds nothing twice."
        )]
        after_actions: Option<i32>,
        #[graphql(desc = "The hand's `actionsDigest`. Any other is a CONFLICT.")]
        after_digest: Option<String>,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        payload(
            hand::add_step(ctx.app(), caller, key, &after(after_actions, after_digest)?, |table| {
                action.step(table)
            })
            .await?,
        )
    }

    /// Adds a typed or dictated line as one step. The hand's `decimals` grow if an amount needs it.
    async fn hand_add_line(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "Such as `button raises to 15` or `flop Ks 7d 2c`.")] text: String,
        #[graphql(desc = "As in `handAddAction`.")] after_actions: Option<i32>,
        #[graphql(desc = "The hand's `actionsDigest`. Any other is a CONFLICT.")]
        after_digest: Option<String>,
        #[graphql(
            default,
            desc = "For a line that got no answer. If the hand already has it straight after `afterActions`, this succeeds and adds nothing."
        )]
        is_retry: bool,
    ) -> Result<Option<HandLinePayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        let AddedLine { hand, warnings: all, action_count } = hand::add_line(
            ctx.app(),
            caller,
            key,
            &after(after_actions, after_digest)?,
            &text,
            is_retry,
        )
        .await?;
        Ok(Some(HandLinePayload {
            hand: Hand(hand),
            action_count,
            warnings: warnings(0, all).collect(),
        }))
    }

    /// Takes back the last step, however many actions it stood for. Hole cards stay known.
    async fn hand_take_back(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "As in `handAddAction`.")] after_actions: Option<i32>,
        #[graphql(desc = "The hand's `actionsDigest`. Any other is a CONFLICT.")]
        after_digest: Option<String>,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        payload(
            hand::take_back(ctx.app(), caller, key, &after(after_actions, after_digest)?).await?,
        )
    }

    /// Fills in or corrects cards, at any time. A card that would be there twice is ILLEGAL_ACTION.
    async fn hand_set_cards(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "Those whose hole cards change.")] players: Option<Vec<HoleCardsInput>>,
        #[graphql(desc = "All the board that has been dealt, such as `Ks7d2c??`.")] board: Option<
            String,
        >,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        let board = board.map(|board| input::board("board", &board)).transpose()?;
        let change = |play: &podium_holdem::Hand| {
            let holes = players.iter().flatten().map(|it| it.at(play.table()));
            Ok(play.with_cards(&holes.collect::<Result<Vec<_>, _>>()?, board.as_deref())?)
        };
        payload(hand::amend(ctx.app(), caller, key, change).await?)
    }

    /// Puts another card in place of one of the hand's `assumedCards`.
    async fn hand_swap_card(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "The two cards.")] input: CardSwapInput,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        let (old, new) = input.cards()?;
        let change = |play: &podium_holdem::Hand| match play.assumed_cards().contains(&old) {
            true => Ok(play.with_card_swapped(old, new)?),
            false => Err(Error::invalid("from", "must be one of the hand's assumed cards")),
        };
        payload(hand::amend(ctx.app(), caller, key, change).await?)
    }

    /// Sets the rake, the cash-outs or more boards, once the betting is over.
    async fn hand_settle(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "What changes.")] input: HandSettlementInput,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        payload(hand::amend(ctx.app(), caller, key, |play| input.applied_to(play)).await?)
    }

    /// Corrects a player. If an action would no longer be legal, that is ILLEGAL_ACTION.
    async fn hand_update_player(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "The player.")] position: PokerPosition,
        #[graphql(desc = "What changes.")] input: HandPlayerUpdateInput,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        let change = |play: &podium_holdem::Hand| {
            let mut table = play.table().clone();
            input.apply(&mut table, position)?;
            Ok(play.with_table(table)?)
        };
        payload(hand::amend(ctx.app(), caller, key, change).await?)
    }

    /// Corrects several players at once, or none. A player who went all-in still does, for their new stack.
    async fn hand_update_players(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "The players who change.")] players: Vec<HandPlayerChangeInput>,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        let change = |play: &podium_holdem::Hand| {
            let mut table = play.table().clone();
            players.into_iter().try_for_each(|it| it.input.apply(&mut table, it.position))?;
            Ok(play.with_stacks_of(table)?)
        };
        payload(hand::amend(ctx.app(), caller, key, change).await?)
    }
}
