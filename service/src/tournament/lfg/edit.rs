//! The steps that every write to a queue shares: lock the tournament, check that the queue is open,
//! and return the caller's new view.

use std::sync::Arc;

use super::view::{closed_reason, clubs_in};
use super::{Group, GroupKey, View};
use crate::account::Player;
use crate::id::{ClubId, TournamentId};
use crate::tournament::{Edit, Role};
use crate::{App, Caller, Error, Result};

/// An edit of a tournament whose queue is open, with the player who is making it and their clubs.
pub(super) struct QueueEdit<'a> {
    pub edit: Edit<'a>,
    pub player: Arc<Player>,
    pub clubs: Vec<ClubId>,
}

impl<'a> QueueEdit<'a> {
    pub async fn begin(app: &'a App, caller: &Caller, id: TournamentId) -> Result<Self> {
        let (edit, player) = Edit::by_player(app, caller, id, "tournament").await?;
        Self::from_edit(edit, player).await
    }

    /// Begins an edit for a use case that names another group, and returns that group too. Fails if
    /// the caller can't see the group.
    pub async fn begin_with_group(
        app: &'a App,
        caller: &Caller,
        key: GroupKey,
    ) -> Result<(Self, Arc<Group>)> {
        let (edit, player) = Edit::by_player(app, caller, key.tournament, "group").await?;
        let queue_edit = Self::from_edit(edit, player).await?;
        let other = queue_edit.view().group(key.group).cloned().ok_or(Error::NotFound("group"))?;
        Ok((queue_edit, other))
    }

    pub async fn from_edit(edit: Edit<'a>, player: Arc<Player>) -> Result<Self> {
        if let Some(reason) = closed_reason(&edit.tournament.header, edit.write.app.clock.now()) {
            return Err(Error::conflict(format!(
                "Looking for a group is closed, because {reason}."
            )));
        }
        let clubs = clubs_in(&edit.write.txn, player.id).await?;
        Ok(Self { edit, player, clubs })
    }

    /// Returns the caller's group, in which they must have at least the role `least`.
    pub fn own(&self, least: Role) -> Result<Arc<Group>> {
        let tournament = &self.edit.tournament;
        let absent =
            || Error::conflict("You are in no group in this tournament. Use `lfgJoin` first.");
        let group = tournament.group_of(self.player.id).ok_or_else(absent)?;
        self.require(least)?;
        Ok(group.clone())
    }

    /// Fails unless the caller has at least the role `least`. A player without a team counts as an
    /// owner.
    pub fn require(&self, least: Role) -> Result<()> {
        let teams = &self.edit.tournament.teams;
        let role = teams
            .place_of(self.player.id)
            .map_or(Role::Owner, |(seed, at)| teams[seed].members[at].role);
        match least {
            _ if role >= least => Ok(()),
            Role::Owner => Err(Error::Forbidden("Only the group's owner can do that.")),
            _ => Err(Error::Forbidden("Only the group's owner and managers can do that.")),
        }
    }

    pub fn view(&self) -> View {
        let tournament = Arc::new(self.edit.tournament.clone());
        View::new(self.edit.write.app, tournament, Some(self.player.id), self.clubs.clone())
    }

    pub async fn commit(self) -> Result<View> {
        let app = self.edit.write.app;
        Ok(View::new(app, self.edit.finish().await?, Some(self.player.id), self.clubs))
    }
}
