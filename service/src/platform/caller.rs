//! Who is making a request. The `account` module fills this in from a token or an API key.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::id::{ClubId, DeskId, MalformedId, PlayerId, TournamentId};
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Caller {
    pub address: IpAddr,
    /// A number that identifies the caller's socket or request.
    pub connection: u64,
    /// `None` if the caller sent no token, or sent an API key.
    pub session: Option<Session>,
    pub key: Option<ApiKey>,
}

impl Caller {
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

/// The contents of a verified token. Each sign-in starts one session, which lasts however often its
/// token is refreshed.
#[derive(Debug, Clone)]
pub struct Session {
    pub(crate) id: Uuid,
    /// The player's token generation when the token was issued. It is `None` for an API key, which
    /// is not revoked with its owner's tokens.
    pub(crate) generation: Option<i32>,
    /// `None` unless the session began with a sign-in.
    pub(crate) proof: Option<Proof>,
    pub player: PlayerId,
    /// `name` and `is_guest` are as they were when the token was issued.
    pub(crate) name: String,
    pub(crate) is_guest: bool,
    pub expires_at: DateTime<Utc>,
}

/// How and when a session signed in. Refreshing the token does not change the proof.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Proof {
    pub kind: CredentialKind,
    pub at: DateTime<Utc>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CredentialKind {
    /// The token of a player who has nothing to sign in with.
    GuestToken,
    Password,
    Identity,
    LegacyKey,
    ApiKey,
}

/// An API key whose signature has been checked.
#[derive(Debug, Clone)]
pub struct ApiKey {
    /// A session for the key's owner. It takes the API key's id, so that revoking the key revokes
    /// the session.
    pub(crate) owner: Session,
    /// What the key may report for. A key without a target only reads.
    pub(crate) target: Option<Target>,
}

/// Something that is run by staff: what a report key is for, or what a webhook follows. A club
/// stands for all of its tournaments.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Tournament(TournamentId),
    Poker(DeskId),
    Club(ClubId),
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tournament(id) => id.fmt(f),
            Self::Poker(id) => id.fmt(f),
            Self::Club(id) => id.fmt(f),
        }
    }
}

impl FromStr for Target {
    type Err = MalformedId;

    fn from_str(id: &str) -> Result<Self, MalformedId> {
        let tournament = id.parse().map(Self::Tournament);
        tournament.or(id.parse().map(Self::Poker)).or(id.parse().map(Self::Club))
    }
}

/// The news that a tournament of either kind, or a club, is being deleted.
pub(crate) struct Deleted(pub Target);
