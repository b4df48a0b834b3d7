//! Mutations of a tournament as a whole.

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::tournament;

use super::input::{TournamentCopyInput, TournamentInput, TournamentUpdateInput};
use super::{Tournament, Whole};
use crate::error::Result;
use crate::node::DeletePayload;
use crate::scalar::target;
use crate::scope::Scoped;

/// A tournament after a change.
#[derive(SimpleObject)]
pub(crate) struct TournamentPayload {
    /// The tournament.
    tournament: Tournament,
}

pub(crate) fn payload(whole: Whole) -> Result<Option<TournamentPayload>> {
    Ok(Some(TournamentPayload { tournament: whole.into() }))
}

#[derive(Default)]
pub(crate) struct TournamentMutation;

#[Object]
impl TournamentMutation {
    /// Any signed-in player may create one, and is its organiser. Only organisers can change it.
    async fn tournament_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Its settings.")] input: TournamentInput,
    ) -> Result<Option<TournamentPayload>> {
        payload(tournament::create(ctx.app(), ctx.signed_in_viewer()?, input.try_into()?).await?)
    }

    /// Changes the settings.
    async fn tournament_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "The changes.")] input: TournamentUpdateInput,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let (settings, stages) = input.try_into()?;
        payload(tournament::update(ctx.app(), caller, id, settings, stages).await?)
    }

    /// Makes next week's tournament, with the same settings, stations and organisers, and returns it.
    async fn tournament_copy(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "How the copy differs.")] input: Option<TournamentCopyInput>,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let options = input.map(Into::into).unwrap_or_default();
        payload(tournament::copy(ctx.app(), caller, id, options).await?)
    }

    /// Draws the first stage from the seeds. It is refused unless the teams can play every stage.
    async fn tournament_start(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        payload(tournament::start(ctx.app(), caller, id).await?)
    }

    /// Goes back to registration, as long as no match has a result. The matches are deleted.
    async fn tournament_undo_start(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        payload(tournament::undo_start(ctx.app(), caller, id).await?)
    }

    /// Ends a tournament for good. Its matches stay on view, with the status that they had.
    async fn tournament_cancel(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        payload(tournament::cancel(ctx.app(), caller, id).await?)
    }

    /// For organisers. Deletes it for good, with its recaps, cards, predictions, webhooks and its share of
    /// careers.
    async fn tournament_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<DeletePayload>> {
        tournament::delete(
            ctx.app(),
            ctx.signed_in_viewer()?,
            target(&tournament_id, "tournament")?,
        )
        .await?;
        Ok(Some(DeletePayload { deleted_id: tournament_id }))
    }

    /// Lets another player do all that the creator can. A tournament has at most 50 organisers.
    async fn tournament_add_organiser(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "A guest or an account.")] player_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let player = target(&player_id, "player")?;
        payload(tournament::add_organiser(ctx.app(), caller, id, player).await?)
    }

    /// Removes an organiser, who may be the caller but not the creator.
    async fn tournament_remove_organiser(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "The organiser.")] player_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let organiser = target(&player_id, "organiser")?;
        payload(tournament::remove_organiser(ctx.app(), caller, id, organiser).await?)
    }
}
