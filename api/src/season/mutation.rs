use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::season;

use super::input::{SeasonInput, SeasonUpdateInput};
use super::{Season, SeedingBasis, seeding_request};
use crate::error::Result;
use crate::node::DeletePayload;
use crate::scalar::target;
use crate::scope::Scoped;
use crate::tournament::{TournamentPayload, tournament_payload};

/// A season after a change.
#[derive(SimpleObject)]
struct SeasonPayload {
    /// The season.
    season: Season,
}

fn payload(season: season::Season) -> Result<Option<SeasonPayload>> {
    Ok(Some(SeasonPayload { season: season.into() }))
}

#[derive(Default)]
pub(crate) struct SeasonMutation;

#[Object]
impl SeasonMutation {
    /// For a club's staff, like every change to a season. A club has at most 200.
    async fn season_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
        #[graphql(desc = "Its settings.")] input: SeasonInput,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<SeasonPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let (club, key) = (target(&club_id, "club")?, idempotency_key.as_deref());
        payload(season::create(ctx.app(), caller, club, input.into(), key).await?)
    }

    /// Changes the settings.
    async fn season_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The season.")] season_id: ID,
        #[graphql(desc = "The changes.")] input: SeasonUpdateInput,
    ) -> Result<Option<SeasonPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&season_id, "season")?;
        payload(season::update(ctx.app(), caller, id, input.try_into()?).await?)
    }

    /// Deletes it with its adjustments. Its tournaments stay.
    async fn season_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The season.")] season_id: ID,
    ) -> Result<Option<DeletePayload>> {
        let caller = ctx.signed_in_viewer()?;
        season::delete(ctx.app(), caller, target(&season_id, "season")?).await?;
        Ok(Some(DeletePayload { deleted_id: season_id }))
    }

    /// Makes a tournament count, once it is complete. Adding it again only sets its weight.
    async fn season_add_tournament(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The season.")] season_id: ID,
        #[graphql(desc = "A tournament or a poker tournament of its club.")] tournament_id: ID,
        #[graphql(desc = "From 0 to 100. Left out, 1, or the weight that it has.")] weight: Option<
            f64,
        >,
    ) -> Result<Option<SeasonPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let (id, added) = (target(&season_id, "season")?, target(&tournament_id, "tournament")?);
        payload(season::add_tournament(ctx.app(), caller, id, added, weight).await?)
    }

    /// Takes a tournament out, if it is in.
    async fn season_remove_tournament(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The season.")] season_id: ID,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<Option<SeasonPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let (id, removed) = (target(&season_id, "season")?, target(&tournament_id, "tournament")?);
        payload(season::remove_tournament(ctx.app(), caller, id, removed).await?)
    }

    /// Gives a player points, or takes some away. A season has at most 1,000 adjustments.
    async fn season_adjust_points(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The season.")] season_id: ID,
        #[graphql(desc = "Someone in the club, its directory or its tournaments.")] player_id: ID,
        #[graphql(desc = "Negative to take points away.")] points: f64,
        #[graphql(desc = "Anyone can read it. At most 500 characters.")] reason: String,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<SeasonPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let (id, player) = (target(&season_id, "season")?, target(&player_id, "player")?);
        let key = idempotency_key.as_deref();
        payload(season::adjust(ctx.app(), caller, id, player, points, &reason, key).await?)
    }

    /// Undoes an adjustment, if the season has it.
    async fn season_remove_adjustment(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The season.")] season_id: ID,
        #[graphql(desc = "The adjustment.")] adjustment_id: ID,
    ) -> Result<Option<SeasonPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let (id, adjustment) =
            (target(&season_id, "season")?, target(&adjustment_id, "adjustment")?);
        payload(season::remove_adjustment(ctx.app(), caller, id, adjustment).await?)
    }

    /// Sets the seeds of a club's tournament, before the start. Newcomers go below the regulars.
    /// `Tournament.proposedSeeds` shows the same order first, with reasons.
    async fn tournament_seed_from_season(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "Left out, ratings come from all of the club's matches.")]
        season_id: Option<ID>,
        #[graphql(desc = "Left out, RATING. POINTS needs a season.")] by: Option<SeedingBasis>,
        #[graphql(
            desc = "Trades seeds of the same expected finish, to repeat fewer recent matches."
        )]
        avoid_rematches: Option<bool>,
        #[graphql(desc = "Groups of players who should not meet in a first match.")]
        keep_apart: Option<Vec<Vec<ID>>>,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let request = seeding_request(season_id, by, avoid_rematches, keep_apart)?;
        tournament_payload(season::seed(ctx.app(), caller, id, request).await?)
    }
}
