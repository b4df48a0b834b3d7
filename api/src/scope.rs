//! A resolver's access to the request that it runs in.
//!
//! Subscribers to the same event can share one execution, so a resolver has only two ways to learn
//! who is asking. The [audience](Scoped::audience) is safe to share, because only subscribers in
//! the same audience share an execution. A shared execution has no [viewer](Scoped::viewer): if a
//! resolver asks for one, that execution is discarded, and from then on the subscription runs
//! separately for each subscriber. Nothing about one viewer can therefore reach another.

use std::any::Any;
use std::net::IpAddr;
use std::sync::Arc;

use async_graphql::Context;
use podium_graphql::Scope;
use podium_service::platform::event::{Audience, Guarded};
use podium_service::{App, Caller};

use crate::batch::Batcher;
use crate::client::Client;
use crate::error::Result;
use crate::subscription::Delivery;

pub(crate) trait Scoped {
    fn scope(&self) -> &Scope;

    fn app(&self) -> &App;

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
        self.data_unchecked()
    }
}
