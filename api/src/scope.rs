//! What a resolver may know of the request that it runs in.
//!
//! A resolver learns who is asking in two ways only. The [audience](Scoped::audience) is part of
//! the key under which subscribers share an execution. The [viewer](Scoped::viewer) is not there at
//! all in a shared execution: asking for it has that execution thrown away, and from then on the
//! subscription runs for each subscriber alone. So nothing about one viewer can reach another.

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

    /// Fails if they sent a token that is no good.
    fn viewer(&self) -> Result<&Caller> {
        Client::of(self.scope().client()?)?.checked_caller()
    }

    /// Fails without a good token or key. Asked before ids are parsed, so this failure comes first.
    fn signed_in_viewer(&self) -> Result<&Caller> {
        let caller = self.viewer()?;
        caller.require_known()?;
        Ok(caller)
    }

    /// The address of one who is signing in, which a bad token allows and an API key doesn't.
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
