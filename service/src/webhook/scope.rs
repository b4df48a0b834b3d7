//! What a webhook follows, and who may look after it.
//!
//! A tournament's are for its organisers, a poker tournament's for the staff, and a club's for its
//! admins. To anyone else they don't exist.

use std::fmt;
use std::str::FromStr;

use crate::account::Caller;
use crate::desk::{self, PokerTournament};
use crate::id::{ClubId, DeskId, MalformedId, TournamentId};
use crate::platform::aggregate;
use crate::platform::event::Guarded;
use crate::platform::write::Write;
use crate::tournament::{self, Tournament};
use crate::{App, Error, Result, club};

/// What a webhook follows. A club's gets the events of all its tournaments.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Tournament(TournamentId),
    Poker(DeskId),
    Club(ClubId),
}

impl Scope {
    /// Whether the caller may look after its webhooks. It fails if they can't see it at all.
    pub(super) async fn is_run_by(self, app: &App, caller: &Caller) -> Result<bool> {
        Ok(match self {
            Self::Tournament(id) => tournament::find(app, caller, id)
                .await?
                .ok_or(Error::NotFound("tournament"))?
                .is_organised_by(caller),
            Self::Poker(id) => {
                let tournament =
                    desk::find(app, caller, id).await?.ok_or(Error::NotFound("tournament"))?;
                tournament.is_staff(tournament.audience(caller))
            }
            Self::Club(id) => {
                club::find(app, &[id]).await?.get(&id).ok_or(Error::NotFound("club"))?;
                club::role(app, caller, id).await? == Some(club::Role::Admin)
            }
        })
    }

    /// Has other writes that add a webhook to it wait until `write` ends.
    pub(super) async fn lock(self, write: &Write<'_>) -> Result<()> {
        match self {
            Self::Tournament(id) => aggregate::lock::<Tournament>(write, id).await.map(drop),
            Self::Poker(id) => aggregate::lock::<PokerTournament>(write, id).await.map(drop),
            Self::Club(id) => club::lock_for_anyone(write, id).await.map(drop),
        }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tournament(id) => id.fmt(f),
            Self::Poker(id) => id.fmt(f),
            Self::Club(id) => id.fmt(f),
        }
    }
}

impl FromStr for Scope {
    type Err = MalformedId;

    fn from_str(id: &str) -> Result<Self, MalformedId> {
        id.parse()
            .map(Self::Tournament)
            .or_else(|_| id.parse().map(Self::Poker))
            .or_else(|_| id.parse().map(Self::Club))
    }
}
