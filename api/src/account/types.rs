use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::account::DELETED_NAME;
use podium_service::badge::CareerScope;
use podium_service::id::PlayerId;
use podium_service::{account, game};

use super::Viewer;
use crate::badge::Career;
use crate::batch::Loads;
use crate::error::{Failure, Result};
use crate::game::ComputerStrength;
use crate::page::{connection, page_request};
use crate::schema::weight;
use crate::scope::Scoped;
use crate::tournament::lfg::{NoteOn, PlayerNote};
use crate::tournament::{Match, NextMatchOf, TournamentConnection, TournamentsOf};

connection!(PlayerConnection, PlayerEdge, Player, |it: Arc<account::Player>| (it.id, Player(it)));

pub(crate) struct Player(pub Arc<account::Player>);

impl Loader<PlayerId> for Loads {
    type Value = Arc<account::Player>;
    type Error = Failure;

    async fn load(&self, ids: &[PlayerId]) -> Result<HashMap<PlayerId, Self::Value>> {
        Ok(account::find_players(&self.0, ids).await?)
    }
}

/// Someone who plays or organises: a guest, an account, or a name that an organiser typed in.
#[Object]
impl Player {
    /// It stays the same when a guest makes an account.
    pub async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// The name to show. It need not be unique.
    async fn name(&self, ctx: &Context<'_>) -> &str {
        if ctx.is_deleted(self.0.id) { DELETED_NAME } else { &self.0.name }
    }

    /// A picture on another server.
    async fn avatar_url(&self, ctx: &Context<'_>) -> Option<&str> {
        self.0.avatar_url.as_deref().filter(|_| !ctx.is_deleted(self.0.id))
    }

    /// Whether they have deleted their account, so that only their results are left.
    async fn is_deleted(&self, ctx: &Context<'_>) -> bool {
        ctx.is_deleted(self.0.id)
    }

    /// True for a person who has no account.
    async fn is_guest(&self) -> bool {
        self.0.is_guest
    }

    /// How strongly this player plays if it is the computer. Null for a person.
    async fn computer_strength(&self) -> Option<ComputerStrength> {
        game::strength_of(self.0.id).map(Into::into)
    }

    /// The caller's private note on them.
    async fn viewer_note(&self, ctx: &Context<'_>) -> Result<Option<PlayerNote>> {
        let Some(viewer) = ctx.viewer()?.player() else { return Ok(None) };
        Ok(ctx.batcher().load(NoteOn { viewer, subject: self.0.id }).await?.map(Into::into))
    }

    /// The public tournaments in which they play, newest first.
    async fn tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<TournamentConnection> {
        let key = TournamentsOf(self.0.id, page_request(first, after)?);
        Ok(TournamentConnection::from(ctx.batcher().load(key).await?.unwrap_or_default()))
    }

    /// Their totals, badges and head-to-head records, from public tournaments alone. A directory
    /// entry that nobody has claimed has none.
    #[graphql(directive = weight::apply(20))]
    async fn career(&self, ctx: &Context<'_>) -> Result<Career> {
        Career::load(ctx, self.0.id, CareerScope::Profile).await
    }

    /// The match in a public tournament that they are playing or waiting for.
    async fn next_match(&self, ctx: &Context<'_>) -> Result<Option<Match>> {
        Ok(ctx.batcher().load(NextMatchOf(self.0.id)).await?.and_then(Match::found))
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
        Self { token: signed_in.token, viewer: signed_in.profile.into() }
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

/// A player after a change.
#[derive(SimpleObject)]
pub(crate) struct PlayerPayload {
    /// The player.
    pub player: Player,
}
