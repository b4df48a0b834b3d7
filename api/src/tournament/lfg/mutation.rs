use std::sync::Arc;

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::Caller;
use podium_service::id::TournamentId;
use podium_service::tournament::lfg::{self, Joining, ProfileChanges, View};

use super::Lfg;
use super::input::{LfgCardInput, LfgMemberInput, LfgVisibilityStepInput, steps};
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

/// A queue after a change.
#[derive(SimpleObject)]
struct LfgPayload {
    /// The caller's view of it.
    lfg: Lfg,
}

fn payload(view: View) -> Result<Option<LfgPayload>> {
    Ok(Some(LfgPayload { lfg: Lfg::from(Arc::new(view)) }))
}

/// Returns the signed-in caller and the parsed id of a tournament.
fn caller_and_tournament<'a>(
    ctx: &'a Context<'_>,
    tournament_id: &ID,
) -> Result<(&'a Caller, TournamentId)> {
    Ok((ctx.signed_in_viewer()?, target(tournament_id, "tournament")?))
}

#[derive(Default)]
pub(super) struct QueueMutation;

#[Object]
impl QueueMutation {
    /// Joins the queue alone or, for the owner or a manager of a team with room, with that team. Joining
    /// again changes nothing.
    async fn lfg_join(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(default, desc = "Whether to be a sub if the caller has no team at the start.")]
        stay_as_sub: bool,
        #[graphql(desc = "Public, and at most 160 characters.")] note: Option<String>,
        #[graphql(desc = "What the caller brings.")] card: Option<LfgCardInput>,
        #[graphql(desc = "As in `lfgSetVisibility`. Left out, the group is public.")]
        visibility: Option<Vec<LfgVisibilityStepInput>>,
    ) -> Result<Option<LfgPayload>> {
        let (caller, id) = caller_and_tournament(ctx, &tournament_id)?;
        let profile = ProfileChanges {
            note: note.map(Some),
            stay_as_sub: stay_as_sub.then_some(true),
            card: card.map(Into::into),
            ..ProfileChanges::default()
        };
        let joining = Joining { profile, steps: steps(visibility.unwrap_or_default())? };
        payload(lfg::join(ctx.app(), caller, id, joining).await?)
    }

    /// Marks the caller's group active, which moves it to the top of the list.
    async fn lfg_refresh(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<LfgPayload>> {
        let (caller, id) = caller_and_tournament(ctx, &tournament_id)?;
        payload(lfg::refresh(ctx.app(), caller, id).await?)
    }

    /// Changes the caller's note, card or stay-as-sub switch. For anyone in a group or on a team.
    async fn lfg_update_member(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "What changes.")] input: LfgMemberInput,
    ) -> Result<Option<LfgPayload>> {
        let (caller, id) = caller_and_tournament(ctx, &tournament_id)?;
        payload(lfg::update_profile(ctx.app(), caller, id, input.changes()?).await?)
    }

    /// For the owner. Says who can see the group, besides the groups that it likes.
    async fn lfg_set_visibility(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "Up to 10 steps. None makes it public.")] visibility: Vec<
            LfgVisibilityStepInput,
        >,
    ) -> Result<Option<LfgPayload>> {
        let (caller, id) = caller_and_tournament(ctx, &tournament_id)?;
        payload(lfg::set_visibility(ctx.app(), caller, id, steps(visibility)?).await?)
    }

    /// For owners and managers. Asks to merge with a group that would fit. Liking again changes nothing.
    async fn lfg_like(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The other group.")] group_id: ID,
    ) -> Result<Option<LfgPayload>> {
        payload(lfg::like(ctx.app(), ctx.signed_in_viewer()?, target(&group_id, "group")?).await?)
    }

    /// For owners and managers. Takes a like back, if there is one.
    async fn lfg_unlike(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The other group.")] group_id: ID,
    ) -> Result<Option<LfgPayload>> {
        payload(lfg::unlike(ctx.app(), ctx.signed_in_viewer()?, target(&group_id, "group")?).await?)
    }

    /// For owners and managers. Merges with a group that has liked the caller's, into one registered team.
    async fn lfg_accept(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The other group.")] group_id: ID,
    ) -> Result<Option<LfgPayload>> {
        payload(lfg::accept(ctx.app(), ctx.signed_in_viewer()?, target(&group_id, "group")?).await?)
    }

    /// For owners and managers. Adds a player who trusts the caller and has no team, without asking them.
    async fn lfg_quick_add(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "One of the viewer's `trustedBy`.")] player_id: ID,
    ) -> Result<Option<LfgPayload>> {
        let (caller, id) = caller_and_tournament(ctx, &tournament_id)?;
        payload(lfg::quick_add(ctx.app(), caller, id, target(&player_id, "player")?).await?)
    }

    /// For the owner. Gives or takes the manager role.
    async fn lfg_set_manager(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "Another member.")] player_id: ID,
        #[graphql(desc = "Whether they are to have it.")] is_manager: bool,
    ) -> Result<Option<LfgPayload>> {
        let (caller, id) = caller_and_tournament(ctx, &tournament_id)?;
        payload(
            lfg::set_manager(ctx.app(), caller, id, target(&player_id, "player")?, is_manager)
                .await?,
        )
    }

    /// For the owner. Takes another member out of the group and off its roster.
    async fn lfg_kick(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "Another member.")] player_id: ID,
    ) -> Result<Option<LfgPayload>> {
        let (caller, id) = caller_and_tournament(ctx, &tournament_id)?;
        payload(lfg::kick(ctx.app(), caller, id, target(&player_id, "player")?).await?)
    }

    /// Leaves the caller's group, and its roster too. In no group it changes nothing: a team that has left
    /// the queue is left with `teamLeave`.
    async fn lfg_leave(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<LfgPayload>> {
        let (caller, id) = caller_and_tournament(ctx, &tournament_id)?;
        payload(lfg::leave(ctx.app(), caller, id).await?)
    }

    /// For owners and managers. Takes the group out of the queue. Its team stays registered as it is.
    async fn lfg_stop_looking(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<LfgPayload>> {
        let (caller, id) = caller_and_tournament(ctx, &tournament_id)?;
        payload(lfg::stop_looking(ctx.app(), caller, id).await?)
    }
}
