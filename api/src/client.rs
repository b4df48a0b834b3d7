//! Authenticates the client that a request comes from.

use std::any::Any;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};

use futures_util::future::BoxFuture;
use podium_graphql::{self as graphql, LightWork};
use podium_service::platform::rate;
use podium_service::{App, Caller};

use crate::error::{Failure, Result, to_failure};

static CONNECTIONS: AtomicU64 = AtomicU64::new(0);

pub(crate) struct Client {
    app: App,
    pub caller: Caller,
    /// Why the client's token was refused, if it was. Such a client can still sign in, but is not
    /// treated as an anonymous visitor.
    refusal: Option<graphql::Failure>,
}

impl Client {
    /// Authenticates a client from the value of its `Authorization` header.
    pub fn new(app: &App, address: IpAddr, authorization: Option<&str>) -> Self {
        let token = authorization.map(|value| match value.trim().split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
            _ if value.trim().eq_ignore_ascii_case("bearer") => "",
            _ => value.trim(),
        });
        let connection = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
        let mut caller = Caller { address, connection, session: None, key: None };
        let refusal =
            token.filter(|it| !it.is_empty()).and_then(|it| caller.authenticate(app, it).err());
        Self { app: app.clone(), caller, refusal: refusal.map(to_failure) }
    }

    /// Downcasts the trait object that `podium-graphql` holds back to this type.
    pub fn of(client: &dyn graphql::Client) -> Result<&Self> {
        (client as &dyn Any).downcast_ref().ok_or_else(|| Failure::internal("a client is not ours"))
    }

    /// Returns the caller. Fails if the client sent a token that is not valid, or is no longer
    /// valid.
    pub fn checked_caller(&self) -> Result<&Caller> {
        self.caller.check(&self.app)?;
        self.refusal.clone().map_or(Ok(&self.caller), |refusal| Err(refusal.into()))
    }
}

impl graphql::Client for Client {
    fn address(&self) -> IpAddr {
        self.caller.address
    }

    fn refusal(&self) -> Option<&graphql::Failure> {
        self.refusal.as_ref()
    }

    fn check(&self) -> Result<(), graphql::Failure> {
        self.caller.check(&self.app).map_err(to_failure)
    }

    fn signed_out(&self) -> BoxFuture<'_, graphql::Failure> {
        Box::pin(async { to_failure(self.caller.ended(&self.app).await) })
    }

    fn require_writer(&self) -> Result<(), graphql::Failure> {
        self.caller.require_writer().map_err(to_failure)
    }

    fn count_light_work(&self, work: LightWork) -> BoxFuture<'_, Result<(), graphql::Failure>> {
        Box::pin(async move {
            rate::count_light_work(&self.app, &self.caller, work.points()).await.map_err(to_failure)
        })
    }

    fn count_mutations(&self, count: usize) -> BoxFuture<'_, Result<(), graphql::Failure>> {
        Box::pin(async move {
            rate::count_mutations(&self.app, &self.caller, count).await.map_err(to_failure)
        })
    }

    fn count_requests(&self, count: usize) -> BoxFuture<'_, Result<(), graphql::Failure>> {
        Box::pin(async move {
            rate::count_requests(&self.app, &self.caller, count).await.map_err(to_failure)
        })
    }
}
