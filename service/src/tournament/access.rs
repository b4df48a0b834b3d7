//! Who may see a tournament, and who may run it.
//!
//! Anyone who has its id can see a public or unlisted tournament. A private tournament is visible
//! to its organisers, its players (including those who were replaced) and the players in its queue.
//! Everyone else is told that it does not exist.

use std::sync::Arc;

use podium_bracket::{MatchKey, Side};
use uuid::Uuid;

use super::{Tournament, Visibility};
use crate::id::{PlayerId, TournamentId};
use crate::platform::aggregate;
use crate::platform::caller::Target;
use crate::platform::event::{Audience, Guarded, Role};
use crate::platform::write::Write;
use crate::{Caller, Error, Result, account};

impl Guarded for Tournament {
    fn key(&self) -> Uuid {
        self.id().0
    }

    fn is_visible_to(&self, caller: &Caller) -> bool {
        if self.is_visible_to_anyone() {
            return true;
        }
        let caller = caller.viewer_of(Target::Tournament(self.id()), self.header.club_id);
        self.is_organised_by(&caller)
            || caller
                .player()
                .is_some_and(|it| self.teams.participant(it).is_some() || self.is_queued(it))
    }

    fn audience(&self, caller: &Caller) -> Audience {
        let role = if self.is_organised_by(caller) { Role::Staff } else { Role::Public };
        Audience { of: self.key(), role }
    }
}

impl Tournament {
    pub(super) fn is_visible_to_anyone(&self) -> bool {
        self.header.visibility != Visibility::Private
    }

    /// Takes a shared lock on a tournament for a caller who can see it and is about to write
    /// something that depends on it, such as a prediction. The tournament can't change until
    /// `write` ends. The caller's row is locked too, so one player's writes run one at a time.
    pub(crate) async fn lock_shared_for(
        write: &Write<'_>,
        caller: &Caller,
        id: TournamentId,
        part: &'static str,
    ) -> Result<Arc<Self>> {
        account::lock_player(write, caller.signed_in()?).await?;
        let tournament = aggregate::lock_shared::<Self>(write, id).await?;
        if tournament.is_visible_to(caller) { Ok(tournament) } else { Err(Error::NotFound(part)) }
    }

    pub fn is_organised_by(&self, caller: &Caller) -> bool {
        caller.player().is_some_and(|player| self.has_organiser(player))
    }

    pub(crate) fn has_organiser(&self, player: PlayerId) -> bool {
        self.organisers.iter().any(|organiser| organiser.id == player)
            || self.club_staff.contains(&player)
    }

    /// The side of a match on which the caller plays.
    pub fn side_of(&self, key: MatchKey, caller: &Caller) -> Option<Side> {
        self.draw.as_ref()?[key].side_of(self.teams.place_of(caller.player()?)?.0)
    }

    /// Fails unless the caller is an organiser. If the tournament is hidden from them, the error
    /// says that the `what` that they named, such as a "team", was not found.
    pub(crate) fn require_organiser(&self, caller: &Caller, what: &'static str) -> Result<()> {
        if self.is_organised_by(caller) {
            Ok(())
        } else if self.is_visible_to(caller) {
            Err(Error::Forbidden("Only the tournament's organisers can do that."))
        } else {
            Err(Error::NotFound(what))
        }
    }
}
