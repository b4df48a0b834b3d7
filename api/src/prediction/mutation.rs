use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use podium_service::prediction;
use podium_service::tournament::InTournament;

use super::types::Prediction;
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

/// One pick.
#[derive(InputObject)]
struct PredictionPickInput {
    /// The match.
    match_id: ID,
    /// One of its `choices`, once the earlier picks are made. Null clears the pick.
    team_id: Option<ID>,
}

/// The caller's prediction after a change.
#[derive(SimpleObject)]
struct PredictionPayload {
    /// The prediction.
    prediction: Prediction,
}

fn payload(
    ctx: &Context<'_>,
    (whole, stage): InTournament<usize>,
    picks: podium_bracket::Prediction,
) -> Result<Option<PredictionPayload>> {
    let player = ctx.viewer()?.signed_in()?.player;
    Ok(Some(PredictionPayload { prediction: Prediction::own(&whole, stage, player, picks) }))
}

async fn pick(
    ctx: &Context<'_>,
    picks: &[PredictionPickInput],
) -> Result<Option<PredictionPayload>> {
    let caller = ctx.signed_in_viewer()?;
    let parse = |it: &PredictionPickInput| {
        let team = it.team_id.as_ref().map(|id| target(id, "team in this tournament"));
        Ok((target(&it.match_id, "match")?, team.transpose()?))
    };
    let (stage, picks) =
        prediction::pick(ctx.app(), caller, picks.iter().map(parse).collect::<Result<_>>()?)
            .await?;
    payload(ctx, stage, picks)
}

#[derive(Default)]
pub(crate) struct PredictionMutation;

#[Object]
impl PredictionMutation {
    /// Picks the winner of an elimination match, and clears the later picks that this makes
    /// impossible. It is a CONFLICT once a match of the stage has started or ended.
    async fn prediction_pick(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "One of its `choices`. Null clears the pick.")] team_id: Option<ID>,
    ) -> Result<Option<PredictionPayload>> {
        pick(ctx, &[PredictionPickInput { match_id, team_id }]).await
    }

    /// The same for several matches of one stage, in any order. Either all are made or none is.
    async fn prediction_pick_many(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "At least one.")] picks: Vec<PredictionPickInput>,
    ) -> Result<Option<PredictionPayload>> {
        pick(ctx, &picks).await
    }

    /// Clears all the caller's picks in a stage, until the lock.
    async fn prediction_clear(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The stage.")] stage_id: ID,
    ) -> Result<Option<PredictionPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&stage_id, "stage")?;
        payload(ctx, prediction::delete(ctx.app(), caller, id).await?, Default::default())
    }
}
