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
//!   cached until the revision changes. A question that is put [to the clock](Scoped::by_clock) is
//!   asked again before a cached answer is used.

use std::any::Any;
use std::future::ready;
use std::net::IpAddr;
use std::sync::Arc;

use async_graphql::Context;
use chrono::{DateTime, Utc};
use futures_util::FutureExt;
use parking_lot::Mutex;
use podium_graphql::{Phase, Scope};
use podium_service::id::{PlayerId, TournamentId};
use podium_service::platform::event::{Audience, Guarded};
use podium_service::platform::quiet::Moment;
use podium_service::platform::turns::Taker;
use podium_service::season::{self, AnyTournamentId, Season};
use podium_service::tournament::{Filter, Header, Part};
use podium_service::{App, Caller, Page, PageRequest, account, tournament};

use crate::batch::Batcher;
use crate::client::Client;
use crate::error::Result;
use crate::subscription::Delivery;
use crate::tournament::{Whole, WholeOf};

pub(crate) trait Scoped {
    fn scope(&self) -> &Scope;

    fn app(&self) -> &App;

    /// Returns the tournament that has this part, if the caller may see it. Only a private one needs
    /// the viewer for that.
    async fn tournament(&self, part: Part) -> Result<Option<Whole>>;

    /// Lists public tournaments. Unless it is a search, the answer is cached until the page changes.
    async fn public_tournaments(
        &self,
        filter: Filter,
        request: PageRequest<TournamentId>,
    ) -> Result<Page<Arc<Header>>>;

    /// Loads the rest of a tournament whose header the execution has already read.
    async fn whole(&self, header: Arc<Header>) -> Result<Option<Whole>>;

    /// Lists the seasons that a tournament is in. The answer is cached until that list changes.
    async fn seasons_of(&self, id: AnyTournamentId) -> Result<Vec<Season>>;

    /// Answers a question that depends on nothing but the time, such as whether a deadline has passed.
    fn by_clock(&self, question: impl Fn(DateTime<Utc>) -> bool + Send + Sync + 'static) -> bool;

    /// The absolute URL of a path.
    fn url(&self, path: &str) -> String;

    /// Whether a player has been deleted. Every deletion invalidates all cached answers.
    fn is_deleted(&self, player: PlayerId) -> bool;

    fn batcher(&self) -> &Batcher {
        let app = self.app();
        self.scope().batches(|| Batcher::new(app))
    }

    /// Returns the caller, who may be anonymous. Fails if the request has a token that is not
    /// valid.
    fn viewer(&self) -> Result<&Caller> {
        Client::of(self.scope().client()?)?.checked_caller()
    }

    /// Returns a function that asks for the viewer, for a read that needs them only for what is private.
    fn lazy_viewer<'a>(&'a self) -> Result<impl Fn() -> Option<&'a Caller> + Sync>
    where
        Self: Sync,
    {
        if !matches!(self.scope().phase, Phase::Read) {
            // The client's token may not be valid, which is an error even for what is public.
            self.viewer()?;
        }
        Ok(|| self.viewer().ok())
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

    /// Whose turn slow work is to take. This doesn't make an answer private.
    fn taker(&self) -> Result<Taker> {
        Ok((&Client::of(self.scope().payer()?)?.caller).into())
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

    async fn tournament(&self, part: Part) -> Result<Option<Whole>> {
        let app: &App = self.data_unchecked();
        let viewer = self.lazy_viewer()?;
        let read_at = Moment::now(app);
        let found = tournament::find_lazily(app, part, &viewer).await?;
        if let Some(tournament) = &found {
            let (id, revision) = (tournament.id(), tournament.header.revision);
            depend_on_rows(self, read_at, move |app| async move {
                tournament::revision(&app, id).await.is_ok_and(|it| it == Some(revision))
            });
        }
        Ok(found)
    }

    async fn public_tournaments(
        &self,
        filter: Filter,
        request: PageRequest<TournamentId>,
    ) -> Result<Page<Arc<Header>>> {
        // Checking a search would take as much work as running it.
        let app = if filter.search.is_some() { self.app() } else { self.data_unchecked() };
        let read_at = Moment::now(app);
        let page = tournament::list_public(app, filter.clone(), request).await?;
        let versions = |page: &Page<Arc<Header>>| {
            (page.has_next, Vec::from_iter(page.items.iter().map(|it| (it.id, it.revision))))
        };
        let listed = versions(&page);
        depend_on_rows(self, read_at, move |app| {
            let (filter, listed) = (filter.clone(), listed.clone());
            async move {
                let page = tournament::list_public(&app, filter, request).await;
                page.is_ok_and(|page| versions(&page) == listed)
            }
        });
        Ok(page)
    }

    async fn whole(&self, header: Arc<Header>) -> Result<Option<Whole>> {
        self.scope().batches(|| Batcher::new(self.data_unchecked())).load(WholeOf(header)).await
    }

    async fn seasons_of(&self, id: AnyTournamentId) -> Result<Vec<Season>> {
        let app: &App = self.data_unchecked();
        let read_at = Moment::now(app);
        let seasons = season::of_tournament(app, id).await?;
        let listed = seasons.clone();
        depend_on_rows(self, read_at, move |app| {
            let listed = listed.clone();
            async move { season::of_tournament(&app, id).await.is_ok_and(|it| it == listed) }
        });
        Ok(seasons)
    }

    fn by_clock(&self, question: impl Fn(DateTime<Utc>) -> bool + Send + Sync + 'static) -> bool {
        let app = self.data_unchecked::<App>().clone();
        let answer = question(app.clock.now());
        self.scope()
            .depend_on(Box::new(move || Box::pin(ready(question(app.clock.now()) == answer))));
        answer
    }

    fn url(&self, path: &str) -> String {
        self.data_unchecked::<App>().url(path)
    }

    fn is_deleted(&self, player: PlayerId) -> bool {
        account::is_deleted(self.data_unchecked(), player)
    }
}

/// Lets the answer be cached for as long as `are_same` finds that the rows which were read at `read_at`
/// are the same. It is not called if nothing can have changed since it was last called.
fn depend_on_rows<F>(
    ctx: &Context<'_>,
    read_at: Moment,
    are_same: impl Fn(App) -> F + Send + Sync + 'static,
) where
    F: Future<Output = bool> + Send + 'static,
{
    let app = ctx.data_unchecked::<App>().clone();
    let known_at = Arc::new(Mutex::new(read_at));
    ctx.scope().depend_on(Box::new(move || {
        if known_at.lock().is_quiet_since(&app) {
            return Box::pin(ready(true));
        }
        let (now, known_at) = (Moment::now(&app), known_at.clone());
        Box::pin(are_same(app.clone()).inspect(move |&are_same| {
            if are_same {
                *known_at.lock() = now;
            }
        }))
    }));
}
