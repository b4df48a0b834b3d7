//! Who may manage the webhooks of a tournament or a club.
//!
//! A tournament's webhooks are managed by its organisers, a poker tournament's by the staff, and a
//! club's by its admins. Nobody else can see them.

use crate::desk::{self, PokerTournament};
use crate::platform::aggregate;
use crate::platform::caller::Target;
use crate::platform::event::Guarded;
use crate::platform::write::Write;
use crate::tournament::{self, Tournament};
use crate::{App, Caller, Error, Result, club};

impl Target {
    /// Whether the caller may manage this target's webhooks. Fails if they can't see the target.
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
                club::find_one(app, id).await?.ok_or(Error::NotFound("club"))?;
                club::role(app, caller, id).await? == Some(club::Role::Admin)
            }
        })
    }

    /// Locks the target, so that other writes that add a webhook to it wait until `write` ends.
    pub(super) async fn lock(self, write: &Write<'_>) -> Result<()> {
        match self {
            Self::Tournament(id) => aggregate::lock::<Tournament>(write, id).await.map(drop),
            Self::Poker(id) => aggregate::lock::<PokerTournament>(write, id).await.map(drop),
            Self::Club(id) => club::lock_for_anyone(write, id).await.map(drop),
        }
    }
}
