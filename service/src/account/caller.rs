//! Who is asking.

use std::net::IpAddr;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::id::PlayerId;
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Caller {
    pub address: IpAddr,
    /// Tells one socket or request from another.
    pub connection: u64,
    /// Missing when no token was sent.
    pub session: Option<Session>,
}

impl Caller {
    pub fn player(&self) -> Option<PlayerId> {
        self.session.as_ref().map(|session| session.player)
    }

    pub fn signed_in(&self) -> Result<&Session> {
        self.session.as_ref().ok_or(Error::Unauthenticated(
            "Sign in first, and send the token as `Authorization: Bearer …`. `guestCreate` gives one at once.",
        ))
    }
}

/// What a genuine token says. One sign-in is one session, however often its token is renewed.
#[derive(Debug, Clone)]
pub struct Session {
    pub(crate) id: Uuid,
    pub(crate) generation: i32,
    pub player: PlayerId,
    /// As they were when the token was made.
    pub(crate) name: String,
    pub(crate) is_guest: bool,
    pub expires_at: DateTime<Utc>,
}
