//! A tournament's queue in memory. Cloning one is cheap at any size.
//!
//! The queue is kept when the tournament starts, so that undoing the start brings everyone back as
//! they were.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use imbl::{OrdMap, OrdSet};
use podium_bracket::Seed;
use serde::{Deserialize, Serialize};

use super::Seeker;
use crate::App;
use crate::id::{ClubId, GroupId, MalformedId, PlayerId, TeamId, TournamentId};
use crate::tournament::{Status, Tournament};

pub const MAX_SEEKERS: usize = 5000;
pub const MAX_STEPS: usize = 10;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Queue {
    pub(super) groups: OrdMap<Party, Arc<Group>>,
    /// Each pair is a group and one that it likes.
    pub(super) likes: OrdSet<(GroupId, GroupId)>,
    /// The profiles of the players who have one. Each of these players is in a group or on a team.
    pub(super) seekers: OrdMap<PlayerId, Arc<Seeker>>,
}

/// The lone player or the team that a group consists of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Party {
    Lone(PlayerId),
    Team(TeamId),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Group {
    pub id: GroupId,
    pub active_at: DateTime<Utc>,
    pub(super) party: Party,
    /// Who can see the group, and from when. With no steps, the group is public.
    pub(super) steps: Vec<Step>,
}

/// One step of a group's visibility: from a given time, more people can see the group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The club whose members can see the group, or `None` for everybody.
    pub club: Option<ClubId>,
    /// When the step takes effect, or `None` for at once.
    pub at: Option<DateTime<Utc>>,
}

impl Group {
    /// Whether someone who is in `clubs` can see the group at the time `now`.
    pub(super) fn admits(&self, clubs: &[ClubId], now: DateTime<Utc>) -> bool {
        let admits = |step: &Step| {
            step.at.is_none_or(|at| at <= now) && step.club.is_none_or(|club| clubs.contains(&club))
        };
        self.steps.is_empty() || self.steps.iter().any(admits)
    }
}

impl Queue {
    /// How much the queue adds to its tournament's weight in the cache.
    pub(crate) fn weight(&self) -> usize {
        self.seekers.len() + self.likes.len() / 8
    }

    pub(super) fn by_id(&self, id: GroupId) -> Option<&Arc<Group>> {
        self.groups.values().find(|group| group.id == id)
    }

    pub(super) fn liked_by(&self, id: GroupId) -> impl Iterator<Item = GroupId> {
        let from_first = self.likes.range((id, GroupId(uuid::Uuid::nil()))..);
        from_first.take_while(move |like| like.0 == id).map(|like| like.1)
    }

    pub(super) fn put(&mut self, group: Group) {
        self.groups.insert(group.party, Arc::new(group));
    }

    /// Removes a group, with the likes that it has given and received.
    pub(super) fn remove(&mut self, group: &Group) {
        self.groups.remove(&group.party);
        let likes: Vec<_> =
            self.likes.iter().filter(|it| it.0 == group.id || it.1 == group.id).copied().collect();
        likes.iter().for_each(|like| _ = self.likes.remove(like));
    }
}

impl Tournament {
    pub(super) fn group_of(&self, player: PlayerId) -> Option<&Arc<Group>> {
        let team = self.teams.place_of(player).map(|(seed, _)| Party::Team(self.teams[seed].id));
        self.queue.groups.get(&team.unwrap_or(Party::Lone(player)))
    }

    pub(super) fn team_of(&self, group: &Group) -> Option<Seed> {
        let Party::Team(team) = group.party else { return None };
        self.teams.seed_of(team)
    }

    pub(super) fn size_of(&self, group: &Group) -> usize {
        self.team_of(group).map_or(1, |seed| self.teams[seed].members.len())
    }

    /// Updates the queue to agree with the teams and the status, which may have changed in any way
    /// since `before`.
    pub(super) fn reconcile(&mut self, app: &App, before: &Self) {
        let mut queue = self.queue.clone();
        let has_team = |player| self.teams.place_of(player).is_some();
        match (before.status(), self.status()) {
            (_, Status::Cancelled) => queue = Queue::default(),
            (_, Status::Registration) => {
                let is_looking = |group: &Group| match group.party {
                    Party::Lone(player) => !has_team(player),
                    Party::Team(_) => self.team_of(group).is_some(),
                } && self.size_of(group) < self.header.max_team_size as usize;
                self.queue
                    .groups
                    .values()
                    .filter(|it| !is_looking(it))
                    .for_each(|it| queue.remove(it));
                let has_left =
                    |&&it: &&PlayerId| !has_team(it) && before.teams.place_of(it).is_some();
                self.queue
                    .seekers
                    .keys()
                    .filter(has_left)
                    .for_each(|it| _ = queue.seekers.remove(it));
            }
            // At the start, each player with a profile whose team was left out becomes a lone
            // group, with the visibility that the team's group had.
            (Status::Registration, _) => {
                for &player in self.queue.seekers.keys().filter(|&&it| !has_team(it)) {
                    if let Some(group) =
                        before.group_of(player).filter(|it| it.party != Party::Lone(player))
                    {
                        queue.put(Group {
                            id: app.new_id(),
                            party: Party::Lone(player),
                            ..Group::clone(group)
                        });
                    }
                }
            }
            _ => {}
        }
        self.queue = queue;
    }
}

/// A group's public id, which includes the id of its tournament.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GroupKey {
    pub tournament: TournamentId,
    pub group: GroupId,
}

impl fmt::Display for GroupKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.group, self.tournament.0.simple())
    }
}

impl FromStr for GroupKey {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        let (group, tournament) = text.split_once('.').ok_or(MalformedId)?;
        Ok(Self { group: group.parse()?, tournament: format!("tournament_{tournament}").parse()? })
    }
}
