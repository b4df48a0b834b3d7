//! Mutations of a club and its members.

use std::sync::Arc;

use async_graphql::{Context, ID, InputObject, MaybeUndefined, Object, SimpleObject};
use podium_service::club::{self, ClubChanges};

use super::Club;
use super::types::ClubRole;
use crate::error::Result;
use crate::node::DeletePayload;
use crate::scalar::{never_null, target};
use crate::scope::Scoped;

/// Changes to a club. What is left out is kept.
#[derive(InputObject)]
struct ClubUpdateInput {
    /// Admins only. At most 100 characters.
    name: MaybeUndefined<String>,
    /// Admins only. At most 60 letters a to z and digits, with single hyphens between.
    slug: MaybeUndefined<String>,
    /// Admins only. Whether unlisted tournaments count in the league table for everyone.
    publishes_league: MaybeUndefined<bool>,
    /// One of its tournaments. An unlisted one can then be found through the club. Null clears it.
    current_tournament_id: MaybeUndefined<ID>,
}

/// A club after a change.
#[derive(SimpleObject)]
pub(super) struct ClubPayload {
    /// The club.
    club: Club,
}

pub(super) fn payload(club: Arc<club::Club>) -> Result<Option<ClubPayload>> {
    Ok(Some(ClubPayload { club: Club(club) }))
}

#[derive(Default)]
pub(crate) struct ClubMutation;

#[Object]
impl ClubMutation {
    /// The creator is its admin.
    async fn club_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "At most 100 characters. Its slug is made from this.")] name: String,
    ) -> Result<Option<ClubPayload>> {
        payload(club::create(ctx.app(), ctx.viewer()?, &name).await?)
    }

    /// For staff.
    async fn club_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
        #[graphql(desc = "The changes.")] input: ClubUpdateInput,
    ) -> Result<Option<ClubPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&club_id, "club")?;
        let changes = ClubChanges {
            name: never_null("name", input.name)?,
            slug: never_null("slug", input.slug)?,
            publishes_league: never_null("publishesLeague", input.publishes_league)?,
            current_tournament: input.current_tournament_id.map_value(|id| id.0).into(),
        };
        payload(club::update(ctx.app(), caller, id, changes).await?)
    }

    /// For admins. Deletes it for good, with its memberships and its directory. It is a CONFLICT while
    /// the club has a tournament of either kind.
    async fn club_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
    ) -> Result<Option<DeletePayload>> {
        club::delete(ctx.app(), ctx.signed_in_viewer()?, target(&club_id, "club")?).await?;
        Ok(Some(DeletePayload { deleted_id: club_id }))
    }

    /// For admins. The old code stops working.
    async fn club_reset_invite_code(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
    ) -> Result<Option<ClubPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&club_id, "club")?;
        payload(club::reset_invite_code(ctx.app(), caller, id).await?)
    }

    /// Makes the caller a member. Joining again changes nothing.
    async fn club_join(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the club's staff.", secret)] invite_code: String,
    ) -> Result<Option<ClubPayload>> {
        payload(club::join(ctx.app(), ctx.signed_in_viewer()?, &invite_code).await?)
    }

    /// For admins. The last admin can't stop being one.
    async fn club_set_role(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
        #[graphql(desc = "One of its members.")] player_id: ID,
        #[graphql(desc = "What they become.")] role: ClubRole,
    ) -> Result<Option<ClubPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&club_id, "club")?;
        payload(
            club::set_role(ctx.app(), caller, id, target(&player_id, "member")?, role.into())
                .await?,
        )
    }

    /// An admin may remove anyone, and any member themself, but never the last admin.
    async fn club_remove_member(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
        #[graphql(desc = "One of its members.")] player_id: ID,
    ) -> Result<Option<ClubPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&club_id, "club")?;
        payload(club::remove_member(ctx.app(), caller, id, target(&player_id, "member")?).await?)
    }
}
