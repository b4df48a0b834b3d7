//! Mutations of a stage, which are all for organisers.

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::id::TeamId;
use podium_service::tournament::{self, Absence, InTournament, NewAdjustment};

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

fn team(id: &ID) -> Result<TeamId> {
    target(id, "team in this tournament")
}

fn teams(ids: &[ID]) -> Result<Vec<TeamId>> {
    ids.iter().map(team).collect()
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

    /// Wipes a stage's play, ruling, adjusted points and absences, and draws it again from the same seeding, with new matches.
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

    /// Has two teams trade places: their slots in a bracket, their groups, or their opponents in the
    /// present Swiss round. It is a CONFLICT if either has played there.
    async fn stage_swap_teams(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A stage that is running.")] stage_id: ID,
        #[graphql(desc = "One of its teams.")] team_id: ID,
        #[graphql(desc = "Another of its teams.")] other_team_id: ID,
    ) -> Result<Option<StagePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&stage_id, "stage")?;
        payload(
            tournament::swap_teams(ctx.app(), caller, id, [team(&team_id)?, team(&other_team_id)?])
                .await?,
        )
    }

    /// Gives a team points in a table, or takes some. In a table that awards no points, a point counts
    /// as a win. This replaces the team's adjustment that has the same reason, and 0 removes that.
    async fn stage_adjust_points(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A round robin or a Swiss stage that has started.")] stage_id: ID,
        #[graphql(desc = "One of its teams.")] team_id: ID,
        #[graphql(desc = "From -1,000 to 1,000, with at most two decimals.")] points: f64,
        #[graphql(desc = "The table shows it to everyone. At most 100 characters.")] reason: String,
        #[graphql(
            default,
            desc = "Whether to wipe later play that this outdates, instead of a CONFLICT."
        )]
        reset_later_matches: bool,
    ) -> Result<Option<StagePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&stage_id, "stage")?;
        let new = NewAdjustment { team: team(&team_id)?, points, reason };
        payload(
            tournament::adjust_points(ctx.app(), caller, id, new, downstream(reset_later_matches))
                .await?,
        )
    }

    /// Has a team sit out a Swiss round, for which it gets nothing. A round that has been paired, but
    /// has not begun, is paired again.
    async fn stage_sit_out(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A Swiss stage that is running.")] stage_id: ID,
        #[graphql(desc = "One of its teams.")] team_id: ID,
        #[graphql(desc = "Left out, the first round that has not begun.")] round: Option<i32>,
        #[graphql(default = true, desc = "False has the team play that round after all.")] sits_out: bool,
    ) -> Result<Option<StagePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&stage_id, "stage")?;
        let absence = Absence { team: team(&team_id)?, round, is_absent: sits_out };
        payload(tournament::set_absence(ctx.app(), caller, id, absence).await?)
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
