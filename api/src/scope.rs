//! What a resolver may know of the request that it runs in.
//!
//! A resolver learns who is asking in two ways only. The [audience](Scoped::audience) is part of
//! the key under which subscribers share an execution. The [viewer](Scoped::viewer) is not there at
//! all in a shared execution: asking for it has that execution thrown away, and from then on the
//! subscription runs for each subscriber alone. So nothing about one viewer can reach another.

use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use async_graphql::Context;
use podium_service::App;
use podium_service::account::Caller;
use podium_service::event::{Audience, Guarded};

use crate::batch::Batcher;
use crate::engine::Phase;
use crate::error::{Failure, Result};

static CONNECTIONS: AtomicU64 = AtomicU64::new(0);

/// Who a request comes from.
#[derive(Debug, Clone)]
pub(crate) struct Client {
    pub caller: Caller,
    /// Why their token was refused. They can still sign in, but nothing treats them as a visitor.
    pub refusal: Option<Failure>,
}

impl Client {
    /// `authorization` is the value of that header.
    pub fn new(app: &App, address: IpAddr, authorization: Option<&str>) -> Self {
        let token = authorization.map(|value| match value.trim().split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
            _ if value.trim().eq_ignore_ascii_case("bearer") => "",
            _ => value.trim(),
        });
        let connection = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
        let mut caller = Caller { address, connection, session: None, key: None };
        let refusal =
            token.filter(|it| !it.is_empty()).and_then(|it| caller.present(app, it).err());
        Self { caller, refusal: refusal.map(Into::into) }
    }

    /// Waits until the token expires or is revoked, which without one is never.
    pub async fn signed_out(&self, app: &App) -> Failure {
        self.caller.ended(app).await.into()
    }
}

pub(crate) enum Asker {
    One(Arc<Client>),
    Everyone(Audience),
}

/// The data of one execution.
pub(crate) struct Scope {
    app: App,
    asker: Asker,
    viewer_wanted: AtomicBool,
    batcher: OnceLock<Batcher>,
    pub phase: Phase,
}

impl Scope {
    pub fn new(app: &App, asker: Asker, phase: Phase) -> Arc<Self> {
        Arc::new(Self {
            app: app.clone(),
            asker,
            viewer_wanted: false.into(),
            batcher: OnceLock::new(),
            phase,
        })
    }

    /// Whether a resolver asked for a viewer that this execution doesn't have.
    pub fn viewer_was_wanted(&self) -> bool {
        self.viewer_wanted.load(Ordering::Relaxed)
    }

    /// Starts the loads that resolvers have asked for.
    pub fn start_batches(&self) {
        self.batcher.get().inspect(|batcher| batcher.start());
    }

    fn client(&self) -> Result<&Client> {
        match &self.asker {
            Asker::One(client) => Ok(client),
            Asker::Everyone(_) => {
                self.viewer_wanted.store(true, Ordering::Relaxed);
                Err(Failure::internal("a shared execution has no viewer"))
            }
        }
    }
}

pub(crate) trait Scoped {
    fn scope(&self) -> &Scope;

    fn app(&self) -> &App {
        &self.scope().app
    }

    fn batcher(&self) -> &Batcher {
        self.scope().batcher.get_or_init(|| Batcher::new(self.app()))
    }

    /// Fails if they sent a token that is no good.
    fn viewer(&self) -> Result<&Caller> {
        let client = self.scope().client()?;
        client.caller.check(self.app())?;
        client.refusal.clone().map_or(Ok(&client.caller), Err)
    }

    /// Fails without a good token or key. Asked before ids are parsed, so this failure comes first.
    fn signed_in_viewer(&self) -> Result<&Caller> {
        let caller = self.viewer()?;
        caller.require_known()?;
        Ok(caller)
    }

    /// The address of one who is signing in, which a bad token allows and an API key doesn't.
    fn viewer_address(&self) -> Result<IpAddr> {
        let caller = &self.scope().client()?.caller;
        caller.require_no_key()?;
        Ok(caller.address)
    }

    fn audience(&self, of: &impl Guarded) -> Result<Audience> {
        match self.scope().asker {
            Asker::Everyone(audience) if audience.is_of(of.key()) => Ok(audience),
            _ => Ok(of.audience(self.viewer()?)),
        }
    }
}

impl Scoped for Context<'_> {
    fn scope(&self) -> &Scope {
        self.data_unchecked::<Arc<Scope>>()
    }
}
