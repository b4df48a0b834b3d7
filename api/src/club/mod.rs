//! Clubs and their directories.

mod audit;
mod directory;
mod directory_mutation;
mod mutation;
mod names;
mod types;

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::club;

pub(crate) use self::directory::DirectoryEntry;
pub(crate) use self::directory_mutation::DirectoryMutation;
pub(crate) use self::mutation::ClubMutation;
pub(crate) use self::names::{NameChoiceInput, NameLink, NameMutation, name_choices, name_links};
pub(crate) use self::types::{Club, ClubMembership};
use crate::error::Result;
use crate::scope::Scoped;

/// What a directory's claim link would give.
#[derive(SimpleObject)]
struct DirectoryClaimPreview {
    /// The name on the entry.
    name: String,
    /// The club whose entry it is.
    club: Club,
}

#[derive(Default)]
pub(crate) struct ClubQuery;

#[Object]
impl ClubQuery {
    /// Anyone can read a club's name. Most of the rest is for its members or staff.
    async fn club(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club's id.")] id: ID,
    ) -> Result<Option<Club>> {
        let Ok(id) = id.parse() else { return Ok(None) };
        Club::load(ctx, id).await
    }

    /// The club at a lasting address, such as a screen's.
    async fn club_by_slug(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Case is ignored.")] slug: String,
    ) -> Result<Option<Club>> {
        Ok(club::find_by_slug(ctx.app(), &slug).await?.map(Club))
    }

    /// What a directory's claim link would give. Null once it has expired, or been used or replaced.
    async fn directory_claim_preview(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "What follows the # in the link.", secret)] code: String,
    ) -> Result<Option<DirectoryClaimPreview>> {
        ctx.keep_private()?;
        let found = podium_service::club::directory::preview_claim(ctx.app(), &code).await?;
        Ok(found.map(|(name, club)| DirectoryClaimPreview { name, club: Club(club) }))
    }
}
