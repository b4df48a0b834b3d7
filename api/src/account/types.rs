use std::sync::Arc;

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::tournament::{self, Filter};
use podium_service::{PageRequest, account};

use crate::error::Result;
use crate::scalar::DateTime;
use crate::scope::Scoped;
use crate::tournament::{
    Match, NextMatchOf, TournamentConnection, TournamentStatus, TournamentsOf,
};

pub(crate) struct Player(pub Arc<account::Player>);

/// Someone who plays or organises: a guest, an account, or a name that an organiser typed in.
#[Object]
impl Player {
    /// It stays the same when a guest makes an account.
    pub async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// The name to show. It need not be unique.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// A picture on another server.
    async fn avatar_url(&self) -> Option<&str> {
        self.0.avatar_url.as_deref()
    }

    /// True unless the player has an account.
    async fn is_guest(&self) -> bool {
        self.0.is_guest
    }

    /// The public tournaments in which they play, newest first.
    async fn tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: i32,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<TournamentConnection> {
        let key = TournamentsOf(self.0.id, PageRequest::new(first, after.as_deref())?);
        Ok(TournamentConnection(ctx.batcher().load(key).await?.unwrap_or_default()))
    }

    /// The match in a public tournament that they are playing or waiting for.
    async fn next_match(&self, ctx: &Context<'_>) -> Result<Option<Match>> {
        Ok(ctx.batcher().load(NextMatchOf(self.0.id)).await?.and_then(Match::found))
    }
}

pub(crate) struct Viewer(pub account::Profile);

/// What only the caller may know of themself.
#[Object]
impl Viewer {
    /// The caller, as others see them.
    async fn player(&self) -> Player {
        Player(self.0.player.clone())
    }

    /// Null for a guest.
    async fn username(&self) -> Option<&str> {
        self.0.username.as_deref()
    }

    /// Whether this server lets them create tournaments.
    async fn can_create_tournaments(&self) -> bool {
        self.0.can_create
    }

    /// When the token stops working. `tokenRefresh` gives a new one.
    async fn token_expires_at(&self) -> DateTime {
        DateTime(self.0.session.expires_at)
    }

    /// The tournaments that they organise or play in, whatever their visibility, newest first.
    async fn tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Words that the name must have, ignoring case and accents.")]
        search: Option<String>,
        #[graphql(desc = "Only those with this status.")] status: Option<TournamentStatus>,
        #[graphql(default = 20, desc = "At most 100.")] first: i32,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<TournamentConnection> {
        let (filter, page) = (
            Filter { search, status: status.map(Into::into) },
            PageRequest::new(first, after.as_deref())?,
        );
        Ok(TournamentConnection(
            tournament::list_own(ctx.app(), &self.0.session, filter, page).await?,
        ))
    }

    /// The match that they are playing or waiting for, in any tournament.
    async fn next_match(&self, ctx: &Context<'_>) -> Result<Option<Match>> {
        Ok(tournament::own_next_match(ctx.app(), &self.0.session).await?.and_then(Match::found))
    }
}

/// A new token.
#[derive(SimpleObject)]
pub(crate) struct AuthPayload {
    /// Sent as `Authorization: Bearer …`, in a header or in `connection_init`. It lasts 90 days.
    token: String,
    /// Whose token it is.
    viewer: Viewer,
}

impl From<account::SignedIn> for AuthPayload {
    fn from(signed_in: account::SignedIn) -> Self {
        Self { token: signed_in.token, viewer: Viewer(signed_in.profile) }
    }
}

/// The caller after a change.
#[derive(SimpleObject)]
pub(crate) struct ViewerPayload {
    /// The caller.
    pub viewer: Viewer,
}

/// The end of a sign-in.
#[derive(SimpleObject)]
pub(crate) struct SignOutPayload {
    /// Who was signed out.
    pub player: Player,
}
