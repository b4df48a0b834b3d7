use async_graphql::{Context, ID, List, Object};
use podium_badge::CATALOGUE;
use podium_service::badge;

use super::Badge;
use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;
use crate::tournament::{TournamentPayload, tournament_payload};

#[derive(Default)]
pub(crate) struct BadgeQuery;

#[Object]
impl BadgeQuery {
    /// The catalogue.
    async fn badges(&self) -> List<Badge> {
        CATALOGUE.iter().map(Badge).collect()
    }
}

#[derive(Default)]
pub(crate) struct BadgeMutation;

#[Object]
impl BadgeMutation {
    /// For organisers, from the start. Gives a player a badge by hand. Giving it again changes nothing.
    async fn badge_award(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "A player on one of its teams.")] player_id: ID,
        #[graphql(desc = "The key of any badge.")] badge_key: String,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let player = target(&player_id, "player in this tournament")?;
        tournament_payload(badge::award(ctx.app(), caller, id, player, &badge_key).await?)
    }

    /// For organisers. Takes back a badge that was given by hand in this tournament.
    async fn badge_revoke(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
        #[graphql(desc = "A player on one of its teams.")] player_id: ID,
        #[graphql(desc = "The key of any badge.")] badge_key: String,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let player = target(&player_id, "player in this tournament")?;
        tournament_payload(badge::revoke(ctx.app(), caller, id, player, &badge_key).await?)
    }
}
