//! Joining the queue, managing one's group, and leaving.

use std::sync::Arc;

use podium_bracket::Seed;

use super::edit::QueueEdit;
use super::queue::Party;
use super::{Group, MAX_SEEKERS, MAX_STEPS, ProfileChanges, Seeker, Step, View};
use crate::id::{PlayerId, TournamentId};
use crate::platform::time_zone::valid_time;
use crate::tournament::Role;
use crate::{App, Caller, Error, Result};

#[derive(Debug, Clone, Default)]
pub struct Joining {
    pub profile: ProfileChanges,
    /// Who can see the group, and from when. With no steps, the group is public.
    pub steps: Vec<Step>,
}

/// Puts the caller in the queue, alone or with the team that they own or manage. Joining again
/// changes nothing.
#[crate::boxed]
pub async fn join(app: &App, caller: &Caller, id: TournamentId, joining: Joining) -> Result<View> {
    let mut queue_edit = QueueEdit::begin(app, caller, id).await?;
    let tournament = &queue_edit.edit.tournament;
    let player = queue_edit.player.id;
    if tournament.group_of(player).is_some() {
        return Ok(queue_edit.view());
    }
    let team = tournament.teams.place_of(player).map(|(seed, _)| &tournament.teams[seed]);
    if team.is_some_and(|team| team.members.len() >= tournament.header.max_team_size as usize) {
        return Err(Error::conflict("Your team is full, so it can't look for more players."));
    }
    queue_edit.require(Role::Manager)?;
    let party = team.map_or(Party::Lone(player), |team| Party::Team(team.id));
    let steps = queue_edit.check_steps(joining.steps).await?;
    queue_edit.update_seeker(joining.profile)?;
    queue_edit.edit.tournament.queue.put(Group {
        id: app.new_id(),
        active_at: app.clock.now(),
        party,
        steps,
    });
    queue_edit.commit().await
}

/// Moves the caller's group to the top of the list.
#[crate::boxed]
pub async fn refresh(app: &App, caller: &Caller, id: TournamentId) -> Result<View> {
    let mut queue_edit = QueueEdit::begin(app, caller, id).await?;
    let group =
        Group { active_at: app.clock.now(), ..Group::clone(&*queue_edit.own(Role::Regular)?) };
    queue_edit.edit.tournament.queue.put(group);
    queue_edit.commit().await
}

/// Changes the caller's profile. The caller must be in a group or on a team. A team need not be in
/// the queue, because its players may still want to offer to stay as substitutes.
#[crate::boxed]
pub async fn update_profile(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    changes: ProfileChanges,
) -> Result<View> {
    let mut queue_edit = QueueEdit::begin(app, caller, id).await?;
    if queue_edit.edit.tournament.teams.place_of(queue_edit.player.id).is_none() {
        queue_edit.own(Role::Regular)?;
    }
    queue_edit.update_seeker(changes)?;
    queue_edit.commit().await
}

#[crate::boxed]
pub async fn set_visibility(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    steps: Vec<Step>,
) -> Result<View> {
    let mut queue_edit = QueueEdit::begin(app, caller, id).await?;
    let group = Group::clone(&*queue_edit.own(Role::Owner)?);
    let steps = queue_edit.check_steps(steps).await?;
    queue_edit.edit.tournament.queue.put(Group { steps, ..group });
    queue_edit.commit().await
}

/// Takes the caller out of their group, and off its team if it is one. Nothing changes if the
/// caller is in no group.
#[crate::boxed]
pub async fn leave(app: &App, caller: &Caller, id: TournamentId) -> Result<View> {
    let mut queue_edit = QueueEdit::begin(app, caller, id).await?;
    let player = queue_edit.player.id;
    let Some(group) = queue_edit.edit.tournament.group_of(player).cloned() else {
        return Ok(queue_edit.view());
    };
    match group.party {
        Party::Lone(_) => queue_edit.edit.tournament.queue.remove(&group),
        Party::Team(_) => queue_edit.edit.drop_player(player).await?,
    }
    queue_edit.edit.tournament.queue.seekers.remove(&player);
    queue_edit.commit().await
}

/// Takes the caller's group out of the queue. A team stays registered, with the same roster.
#[crate::boxed]
pub async fn stop_looking(app: &App, caller: &Caller, id: TournamentId) -> Result<View> {
    let mut queue_edit = QueueEdit::begin(app, caller, id).await?;
    let group = queue_edit.own(Role::Manager)?;
    let queue = &mut queue_edit.edit.tournament.queue;
    queue.remove(&group);
    if let Party::Lone(player) = group.party {
        queue.seekers.remove(&player);
    }
    queue_edit.commit().await
}

#[crate::boxed]
pub async fn kick(app: &App, caller: &Caller, id: TournamentId, player: PlayerId) -> Result<View> {
    let mut queue_edit = QueueEdit::begin(app, caller, id).await?;
    let seed = queue_edit.owned_team()?;
    queue_edit.edit.kick(seed, caller, player).await?;
    queue_edit.commit().await
}

#[crate::boxed]
pub async fn set_manager(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    player: PlayerId,
    is_manager: bool,
) -> Result<View> {
    let mut queue_edit = QueueEdit::begin(app, caller, id).await?;
    let seed = queue_edit.owned_team()?;
    queue_edit.edit.set_manager(seed, player, is_manager).await?;
    queue_edit.commit().await
}

impl QueueEdit<'_> {
    fn owned_team(&self) -> Result<Seed> {
        let group = self.own(Role::Owner)?;
        self.edit
            .tournament
            .team_of(&group)
            .ok_or_else(|| Error::conflict("You are alone in your group."))
    }

    fn update_seeker(&mut self, changes: ProfileChanges) -> Result<()> {
        let now = self.edit.write.app.clock.now();
        let seekers = &mut self.edit.tournament.queue.seekers;
        let seeker = match seekers.get(&self.player.id) {
            Some(seeker) => Seeker::clone(seeker),
            None if seekers.len() < MAX_SEEKERS => Seeker::new(self.player.clone(), now),
            None => {
                return Err(Error::LimitExceeded(format!(
                    "At most {MAX_SEEKERS} players can look for a group in one tournament."
                )));
            }
        };
        seekers.insert(self.player.id, Arc::new(seeker.with(changes)?));
        Ok(())
    }

    /// Validates visibility steps and sorts them by time. A step may name only a club that the
    /// group's owner is in, and the owner need not be the caller.
    async fn check_steps(&self, mut steps: Vec<Step>) -> Result<Vec<Step>> {
        if steps.len() > MAX_STEPS {
            return Err(Error::invalid(
                "visibility",
                format!("must have at most {MAX_STEPS} steps"),
            ));
        }
        if !steps.is_empty() && steps.iter().all(|step| step.at.is_some()) {
            return Err(Error::invalid(
                "visibility",
                "must have a step without a time, which holds from now",
            ));
        }
        let teams = &self.edit.tournament.teams;
        let roster =
            teams.place_of(self.player.id).into_iter().flat_map(|(seed, _)| &teams[seed].members);
        let clubs = match roster
            .into_iter()
            .find(|it| it.role == Role::Owner && it.player.id != self.player.id)
        {
            Some(owner) => super::view::clubs_in(&self.edit.write.txn, owner.player.id).await?,
            None => self.clubs.clone(),
        };
        for step in &mut steps {
            if step.club.is_some_and(|club| !clubs.contains(&club)) {
                return Err(Error::invalid(
                    "visibility",
                    "must name only clubs that the group's owner is in",
                ));
            }
            step.at = step.at.map(|at| valid_time("visibility", at)).transpose()?;
        }
        steps.sort_by_key(|step| step.at);
        Ok(steps)
    }
}
