//! A resolver's access to the request that it runs in.
//!
//! Readers of the same query, and subscribers to the same event, can share one execution. What makes
//! that safe is that a resolver reaches everything through [`Scoped`], which records what it used:
//!
//! - Asking for the [viewer](Scoped::viewer) makes a query's answer private. An execution that
//!   subscribers share has no viewer, so it is discarded, and from then on the subscription runs
//!   separately for each subscriber. Nothing about one viewer can therefore reach another.
//! - The [audience](Scoped::audience) is safe for subscribers to share, because only those in the
//!   same audience share an execution.
//! - Asking for the [app](Scoped::app) keeps a public answer from being cached, because a resolver
//!   can read anything through it, including the clock.
//! - A [tournament](Scoped::tournament) has a revision, so an answer that used nothing else is
//!   cached until the revision changes.

use std::any::Any;
use std::net::IpAddr;
use std::sync::Arc;

use async_graphql::Context;
use futures_util::future::BoxFuture;
use podium_graphql::{Phase, Revision, Scope};
use podium_service::id::{PlayerId, TournamentId};
use podium_service::platform::event::{Audience, Guarded};
use podium_service::{App, Caller, account, tournament};

use crate::batch::Batcher;
use crate::client::Client;
use crate::error::Result;
use crate::subscription::Delivery;
use crate::tournament::Whole;

pub(crate) trait Scoped {
    fn scope(&self) -> &Scope;

    fn app(&self) -> &App;

    /// Returns a tournament if the caller may see it. Only a private one needs the viewer for that.
    async fn tournament(&self, id: TournamentId) -> Result<Option<Whole>>;

    /// Whether a player has been deleted. Every deletion invalidates all cached answers.
    fn is_deleted(&self, player: PlayerId) -> bool;

    fn batcher(&self) -> &Batcher {
        self.scope().batches(|| Batcher::new(self.app()))
    }

    /// Returns the caller, who may be anonymous. Fails if the request has a token that is not
    /// valid.
    fn viewer(&self) -> Result<&Caller> {
        Client::of(self.scope().client()?)?.checked_caller()
    }

    /// Returns the caller, and fails unless they have a valid token or API key. Call this before
    /// parsing ids, so that `UNAUTHENTICATED` comes before `NOT_FOUND`.
    fn signed_in_viewer(&self) -> Result<&Caller> {
        let caller = self.viewer()?;
        caller.require_known()?;
        Ok(caller)
    }

    /// Returns the IP address of a caller who is signing in. An invalid token is ignored here, but
    /// an API key is refused.
    fn viewer_address(&self) -> Result<IpAddr> {
        let caller = &Client::of(self.scope().client()?)?.caller;
        caller.require_no_key()?;
        Ok(caller.address)
    }

    /// Keeps proxies from storing an answer that was unlocked by a secret argument.
    fn keep_private(&self) -> Result<()> {
        Ok(self.scope().client().map(drop)?)
    }

    fn audience(&self, of: &impl Guarded) -> Result<Audience> {
        match self.scope().shared_event().and_then(|it| (it as &dyn Any).downcast_ref()) {
            Some(Delivery { audience, .. }) if audience.is_of(of.key()) => Ok(*audience),
            _ => Ok(of.audience(self.viewer()?)),
        }
    }
}

impl Scoped for Context<'_> {
    fn scope(&self) -> &Scope {
        self.data_unchecked::<Arc<Scope>>()
    }

    fn app(&self) -> &App {
        self.scope().depend_on_unversioned();
        self.data_unchecked()
    }

    async fn tournament(&self, id: TournamentId) -> Result<Option<Whole>> {
        let app: &App = self.data_unchecked();
        if !matches!(self.scope().phase, Phase::Read) {
            // The client's token may not be valid, which is an error even for a public tournament.
            self.viewer()?;
        }
        let viewer = || self.viewer().ok();
        let found = tournament::find_lazily(app, id, &viewer).await?;
        if let Some(tournament) = &found {
            let revision = tournament.header.revision;
            self.scope().depend_on(TournamentRevision { app: app.clone(), id, revision });
        }
        Ok(found)
    }

    fn is_deleted(&self, player: PlayerId) -> bool {
        account::is_deleted(self.data_unchecked(), player)
    }
}

struct TournamentRevision {
    app: App,
    id: TournamentId,
    revision: i64,
}

impl Revision for TournamentRevision {
    fn is_current(&self) -> BoxFuture<'_, bool> {
        let current = tournament::revision(&self.app, self.id);
        Box::pin(async { current.await.is_ok_and(|it| it == Some(self.revision)) })
    }
}
