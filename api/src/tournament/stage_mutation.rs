//! Mutations of a stage, which are all for organisers.

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::id::TeamId;
use podium_service::tournament::{self, InTournament};

use super::Stage;
use super::match_mutation::downstream;
use super::stage_input::{self, RoundBestOfInput};
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

/// A stage after a change.
#[derive(SimpleObject)]
struct StagePayload {
    /// The stage.
    stage: Stage,
}

fn payload(changed: InTournament<usize>) -> Result<Option<StagePayload>> {
    Ok(Some(StagePayload { stage: changed.into() }))
}

fn teams(ids: &[ID]) -> Result<Vec<TeamId>> {
    ids.iter().map(|id| target(id, "team in this tournament")).collect()
}

#[derive(Default)]
pub(crate) struct StageMutation;

#[Object]
impl StageMutation {
    /// Starts a stage that is READY. Starting the first is `tournamentStart`.
    async fn stage_start(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The stage.")] stage_id: ID,
        #[graphql(
            desc = "Any teams of the stage before, the top seed first. Left out, its `seeding`."
        )]
        team_ids: Option<Vec<ID>>,
        #[graphql(
            desc = "Its `seeding` as the organiser saw it. If a correction has changed that, it is a CONFLICT."
        )]
        shown_seeding: Option<Vec<ID>>,
    ) -> Result<Option<StagePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&stage_id, "stage")?;
        let shown = shown_seeding.as_deref().map(teams).transpose()?;
        let teams = team_ids.as_deref().map(teams).transpose()?;
        payload(
            tournament::start_stage(ctx.app(), caller, id, teams.as_deref(), shown.as_deref())
                .await?,
        )
    }

    /// Takes a stage that has no result back to its seeding. Its matches are deleted.
    async fn stage_undo_start(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The stage.")] stage_id: ID,
    ) -> Result<Option<StagePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&stage_id, "stage")?;
        payload(tournament::undo_stage_start(ctx.app(), caller, id).await?)
    }

    /// Wipes a stage's play and its ruling, and draws it again from the same seeding, with new matches.
    async fn stage_reset(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The stage.")] stage_id: ID,
        #[graphql(desc = "For the audit log. At most 500 characters.")] reason: Option<String>,
        #[graphql(
            default,
            desc = "Whether to wipe later play that this outdates, instead of a CONFLICT."
        )]
        reset_later_matches: bool,
    ) -> Result<Option<StagePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&stage_id, "stage")?;
        let downstream = downstream(reset_later_matches);
        payload(
            tournament::reset_stage(ctx.app(), caller, id, reason.as_deref(), downstream).await?,
        )
    }

    /// Sets the order in which the RULING tie-breaker puts teams that are level.
    async fn stage_set_ruling(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The stage.")] stage_id: ID,
        #[graphql(desc = "Best first, and ahead of those not named. None clears the ruling.")]
        team_ids: Vec<ID>,
        #[graphql(desc = "For the audit log. At most 500 characters.")] reason: Option<String>,
        #[graphql(
            default,
            desc = "Whether to wipe later play that this outdates, instead of a CONFLICT."
        )]
        reset_later_matches: bool,
    ) -> Result<Option<StagePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&stage_id, "stage")?;
        let teams = teams(&team_ids)?;
        let downstream = downstream(reset_later_matches);
        payload(
            tournament::set_ruling(ctx.app(), caller, id, teams, reason.as_deref(), downstream)
                .await?,
        )
    }

    /// Replaces the lengths of a stage's matches. It is a CONFLICT if one that would change has a score.
    async fn stage_set_best_of(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The stage.")] stage_id: ID,
        #[graphql(desc = "As in `StageInput`.")] best_of: i32,
        #[graphql(desc = "As in `StageInput`. Left out, none.")] round_best_of: Option<
            Vec<RoundBestOfInput>,
        >,
    ) -> Result<Option<StagePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&stage_id, "stage")?;
        let lengths = stage_input::best_of(Some(best_of), round_best_of);
        payload(tournament::set_best_of(ctx.app(), caller, id, lengths).await?)
    }
}
