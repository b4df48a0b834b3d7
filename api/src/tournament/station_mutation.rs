//! Mutations of stations, which are all for organisers.

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::tournament::{self, MatchRef};

use super::Station;
use super::match_mutation::{self, MatchPayload};
use super::mutation::{self, TournamentPayload};
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

/// A station after a change.
#[derive(SimpleObject)]
struct StationPayload {
    /// The station.
    station: Station,
}

#[derive(Default)]
pub(crate) struct StationMutation;

#[Object]
impl StationMutation {
    /// Adds stations after those that are there. A tournament has at most 256.
    async fn tournament_add_stations(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "Each differs from the others, and has at most 100 characters.")]
        names: Vec<String>,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        mutation::payload(tournament::add_stations(ctx.app(), caller, id, &names).await?)
    }

    /// Gives a station another name.
    async fn station_rename(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The station.")] station_id: ID,
        #[graphql(desc = "At most 100 characters.")] name: String,
    ) -> Result<Option<StationPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&station_id, "station")?;
        let station = tournament::rename_station(ctx.app(), caller, id, &name).await?.into();
        Ok(Some(StationPayload { station }))
    }

    /// Removes a station. Its matches go on without one.
    async fn station_remove(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The station.")] station_id: ID,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&station_id, "station")?;
        mutation::payload(tournament::remove_station(ctx.app(), caller, id).await?)
    }

    /// Gives each free station a playable match, once. `stationMode` has that done after every change.
    async fn tournament_assign_stations(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(default, desc = "Whether to call their teams too.")] call: bool,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        mutation::payload(tournament::fill_stations(ctx.app(), caller, id, call).await?)
    }

    /// Puts a ready or running match on a free station, and takes it from any other. It is a CONFLICT
    /// while one of its teams is on another station, or playing another match.
    async fn match_assign_station(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(desc = "A station of its tournament.")] station_id: ID,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        let station = target(&station_id, "station in this tournament")?;
        match_mutation::payload(tournament::assign_station(ctx.app(), caller, id, station).await?)
    }

    /// Has a match go on a station once that is free and the match can be played. A station with a
    /// queue, which holds 32, takes no other match by itself.
    async fn match_queue_for_station(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A match that is not over. It may still be waiting for its teams.")]
        match_id: ID,
        #[graphql(desc = "A station of its tournament.")] station_id: ID,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        let station = target(&station_id, "station in this tournament")?;
        match_mutation::payload(tournament::queue_match(ctx.app(), caller, id, station).await?)
    }

    /// Takes a match off its station, or out of its queue. Unless `stationMode` is MANUAL, it may get
    /// one again at once.
    async fn match_unassign_station(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The match.")] match_id: ID,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        match_mutation::payload(tournament::unassign_station(ctx.app(), caller, id).await?)
    }

    /// Notifies a match's players to go to its station. They can be called again.
    async fn match_call(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "A match that is on a station.")] match_id: ID,
        #[graphql(
            desc = "The `revision` that the caller has seen. If the match has changed since, it is a CONFLICT."
        )]
        if_revision: Option<i32>,
    ) -> Result<Option<MatchPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = MatchRef { id: target(&match_id, "match")?, if_revision };
        match_mutation::payload(tournament::call_match(ctx.app(), caller, id).await?)
    }
}
