//! What a key's secret says.

use std::fmt;
use std::str::FromStr;

use chrono::DateTime;
use serde::{Deserialize, Serialize};

use crate::account::{Session, token};
use crate::id::{ApiKeyId, ClubId, DeskId, MalformedId, PlayerId, TournamentId};
use crate::{App, Result};

/// Tells a key from a token, for people and for scanners of leaked secrets.
pub(crate) const PREFIX: &str = "podium_key_";
/// The end of the year 9999.
const NEVER: i64 = 253_402_300_799;

/// What a report key is for.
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

/// They lack what a token's claims need, so a key can't pass for a token.
#[derive(Serialize, Deserialize)]
struct Claims {
    key: ApiKeyId,
    owner: PlayerId,
    target: Option<Target>,
    exp: i64,
}

/// A genuine key.
#[derive(Debug, Clone)]
pub struct Pass {
    /// Its id is the key's.
    pub(crate) owner: Session,
    /// Missing for a read key.
    pub(crate) target: Option<Target>,
}

impl Pass {
    /// `signed` is what follows the prefix.
    pub(crate) fn recognise(app: &App, signed: &str) -> Result<Self> {
        let Claims { key, owner, target, exp } = app.accounts.keys.verify(signed)?;
        let owner = Session {
            id: key.0,
            generation: None,
            proof: None,
            player: owner,
            name: String::new(),
            is_guest: false,
            expires_at: DateTime::from_timestamp(exp, 0).ok_or(token::INVALID)?,
        };
        owner.check(app)?;
        Ok(Self { owner, target })
    }
}

pub(super) fn secret(
    app: &App,
    key: ApiKeyId,
    owner: PlayerId,
    target: Option<Target>,
) -> Result<String> {
    let claims = Claims { key, owner, target, exp: NEVER };
    Ok(format!("{PREFIX}{}", app.accounts.keys.sign(&claims)?))
}
