use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::hand;

use super::{HandPayload, caller_and_hand, payload};
use crate::error::Result;
use crate::hand::Hand;
use crate::hand::input::HandVisibilityInput;
use crate::hand::social::HandComment;
use crate::node::DeletePayload;
use crate::scalar::target;
use crate::scope::Scoped;

/// A new comment.
#[derive(SimpleObject)]
struct HandCommentPayload {
    /// The comment.
    comment: HandComment,
    /// The hand that it is on.
    hand: Hand,
}

#[derive(Default)]
pub(super) struct HandSharingMutation;

#[Object]
impl HandSharingMutation {
    /// Gives a hand its link, or keeps the one that it has.
    async fn hand_share(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "As in `handSetVisibility`.")] visibility: Option<HandVisibilityInput>,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        let visibility = visibility.unwrap_or_default();
        payload(hand::share(ctx.app(), caller, key, |old| visibility.applied_to(old)).await?)
    }

    /// Ends a hand's link, and the URLs of its videos and posters. Sharing it again gives another link.
    async fn hand_unshare(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        payload(hand::unshare(ctx.app(), caller, key).await?)
    }

    /// Chooses what a hand's link and videos show. Hiding more ends the videos and posters made before.
    async fn hand_set_visibility(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "What changes.")] visibility: HandVisibilityInput,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        payload(
            hand::set_visibility(ctx.app(), caller, key, |old| visibility.applied_to(old)).await?,
        )
    }

    /// Comments on a shared hand.
    async fn hand_comment(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The code of its link, or its id for the owner.")] hand_id: ID,
        #[graphql(desc = "At most 2,000 characters.")] text: String,
    ) -> Result<Option<HandCommentPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        let (hand, comment) = hand::comment(ctx.app(), caller, key, &text).await?;
        Ok(Some(HandCommentPayload { comment: HandComment(comment), hand: Hand(hand) }))
    }

    /// For its author, and for the hand's owner.
    async fn hand_comment_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The comment.")] comment_id: ID,
    ) -> Result<Option<DeletePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&comment_id, "comment")?;
        hand::delete_comment(ctx.app(), caller, id).await?;
        Ok(Some(DeletePayload { deleted_id: comment_id }))
    }

    /// Likes a shared hand. Liking it again changes nothing.
    async fn hand_like(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The code of its link, or its id for the owner.")] hand_id: ID,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        payload(hand::like(ctx.app(), caller, key).await?)
    }

    /// Takes a like away, if there is one.
    async fn hand_unlike(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The code of its link, or its id for the owner.")] hand_id: ID,
        #[graphql(desc = "For the owner: whose like. By default the caller's.")] player_id: Option<
            ID,
        >,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        let player = player_id.map(|id| target(&id, "player")).transpose()?;
        payload(hand::unlike(ctx.app(), caller, key, player).await?)
    }

    /// Attaches one of the caller's hands to a bust at the poker desk. For its staff and the players in
    /// it. While the hand is shared with its names, whoever sees the bust gets its link.
    async fn hand_attach(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The hand.")] hand_id: ID,
        #[graphql(desc = "A BUST in a poker tournament's log.")] action_id: ID,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        payload(hand::attach(ctx.app(), caller, key, target(&action_id, "action")?).await?)
    }

    /// Takes a hand off its bust. For its owner, and for the tournament's staff.
    async fn hand_detach(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Its id, or the code of its link.")] hand_id: ID,
    ) -> Result<Option<HandPayload>> {
        let (caller, key) = caller_and_hand(ctx, &hand_id)?;
        payload(hand::detach(ctx.app(), caller, key).await?)
    }
}
