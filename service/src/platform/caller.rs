//! Who is asking.

use std::net::IpAddr;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::account::credential::Proof;
use crate::account::key::{self, Pass};
use crate::account::token;
use crate::id::PlayerId;
use crate::{App, Error, Result};

#[derive(Debug, Clone)]
pub struct Caller {
    pub address: IpAddr,
    /// Tells one socket or request from another.
    pub connection: u64,
    /// Missing when no token was sent. An API key gives none.
    pub session: Option<Session>,
    pub key: Option<Pass>,
}

impl Caller {
    /// Takes in a bearer token, which is a player's or an API key.
    pub fn present(&mut self, app: &App, bearer: &str) -> Result<()> {
        match bearer.strip_prefix(key::PREFIX) {
            Some(signed) => self.key = Some(Pass::recognise(app, signed)?),
            None => self.session = Some(token::recognise(app, bearer)?),
        }
        Ok(())
    }

    /// Fails once their token or key has stopped working.
    pub fn check(&self, app: &App) -> Result<()> {
        self.credential().map_or(Ok(()), |it| it.check(app))
    }

    /// Waits until their token or key stops working, which without one is never.
    #[crate::boxed]
    pub async fn ended(&self, app: &App) -> Error {
        match self.credential() {
            Some(credential) => credential.ended(app).await,
            None => std::future::pending().await,
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.session.as_ref().map(|session| session.player)
    }

    pub fn signed_in(&self) -> Result<&Session> {
        self.require_no_key()?;
        self.session.as_ref().ok_or(Error::Unauthenticated(
            "Sign in first, and send the token as `Authorization: Bearer …`. `guestCreate` gives one at once.",
        ))
    }
}

/// What a genuine token says. One sign-in is one session, however often its token is renewed.
#[derive(Debug, Clone)]
pub struct Session {
    pub(crate) id: Uuid,
    /// Missing for an API key, which is revoked by itself and not with its owner's tokens.
    pub(crate) generation: Option<i32>,
    /// Missing unless the session began with a sign-in.
    pub(crate) proof: Option<Proof>,
    pub player: PlayerId,
    /// As they were when the token was made.
    pub(crate) name: String,
    pub(crate) is_guest: bool,
    pub expires_at: DateTime<Utc>,
}
