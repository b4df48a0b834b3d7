//! What a webhook follows, and who may look after it.
//!
//! A tournament's are for its organisers, a poker tournament's for the staff, and a club's for its
//! admins. To anyone else they don't exist.

use crate::desk::{self, PokerTournament};
use crate::platform::aggregate;
use crate::platform::caller::Target;
use crate::platform::event::Guarded;
use crate::platform::write::Write;
use crate::tournament::{self, Tournament};
use crate::{App, Caller, Error, Result, club};

impl Target {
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
