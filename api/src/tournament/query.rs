use crate::page::page_request;
use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::tournament::{self, Filter, Part};

use super::{Tournament, TournamentConnection, TournamentStatus};
use crate::error::Result;
use crate::scope::Scoped;

/// What a claim link would give. It has only names, because the tournament may be private.
#[derive(SimpleObject)]
struct ClaimPreview {
    /// The name that the organiser typed in.
    player_name: String,
    /// The team that the place is on.
    team_name: String,
    /// The tournament that the team is in.
    tournament_name: String,
}

/// What an invitation is to. It has only names, because the tournament may be private.
#[derive(SimpleObject)]
struct InvitePreview {
    /// The team.
    team_name: String,
    /// The tournament that the team is in.
    tournament_name: String,
    /// Whether registration is still open, so that players can join.
    is_open: bool,
    /// Whether the team has all the players that it may have.
    is_full: bool,
}

#[derive(Default)]
pub(crate) struct TournamentQuery;

#[Object]
impl TournamentQuery {
    /// Null when there is no such tournament, or it is private to others.
    async fn tournament(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament's id.")] id: ID,
    ) -> Result<Option<Tournament>> {
        let Ok(id) = id.parse() else { return Ok(None) };
        Ok(ctx.tournament(Part::Whole(id)).await?.map(Into::into))
    }

    /// Public tournaments, newest first.
    async fn tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(
            desc = "Words that the name must have, ignoring case and accents. At most 100 characters."
        )]
        search: Option<String>,
        #[graphql(desc = "Only those with this status.")] status: Option<TournamentStatus>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<TournamentConnection> {
        let filter = Filter { search, status: status.map(Into::into) };
        let page = page_request(first, after)?;
        Ok(TournamentConnection::from(ctx.public_tournaments(filter, page).await?))
    }

    /// What an invitation to a team is for. Null once its code has been replaced, or the team has gone.
    async fn invite_preview(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team's invite code.", secret)] code: String,
    ) -> Result<Option<InvitePreview>> {
        ctx.keep_private()?;
        let found = tournament::preview_invite(ctx.app(), &code).await?;
        Ok(found.map(|(whole, seed)| InvitePreview {
            team_name: whole.teams[seed].name.clone(),
            tournament_name: whole.header.name.clone(),
            is_open: tournament::is_registration_open(&whole.header, ctx.app().clock.now()),
            is_full: whole.teams[seed].members.len() >= whole.header.max_team_size as usize,
        }))
    }

    /// What a claim link would give. Null once it has been used or replaced.
    async fn claim_preview(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "What follows the # in the link.", secret)] code: String,
    ) -> Result<Option<ClaimPreview>> {
        ctx.keep_private()?;
        Ok(tournament::preview_claim(ctx.app(), &code).await?.map(|it| ClaimPreview {
            player_name: it.player_name,
            team_name: it.team_name,
            tournament_name: it.tournament_name,
        }))
    }
}
