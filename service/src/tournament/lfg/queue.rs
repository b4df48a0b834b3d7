//! A tournament's queue in memory. Cloning one is cheap at any size.
//!
//! The queue is kept when the tournament starts, so that undoing the start brings everyone back as
//! they were.

use std::fmt;
use std::ops::Bound;
use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use imbl::{OrdMap, OrdSet};
use podium_bracket::Seed;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Cursor, Seeker};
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
    /// These index `groups` and `likes`, which must be changed only through this type's methods.
    by_id: OrdMap<GroupId, Arc<Group>>,
    by_activity: OrdMap<Cursor, Arc<Group>>,
    by_step_time: OrdSet<(DateTime<Utc>, GroupId)>,
    /// Each pair is a group and one that likes it.
    likes_received: OrdSet<(GroupId, GroupId)>,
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

    fn step_times(&self) -> impl Iterator<Item = (DateTime<Utc>, GroupId)> {
        self.steps.iter().filter_map(|step| Some((step.at?, self.id)))
    }
}

impl Queue {
    /// How much the queue adds to its tournament's weight in the cache.
    pub(crate) fn weight(&self) -> usize {
        self.seekers.len() + self.likes.len() / 8
    }

    pub(super) fn by_id(&self, id: GroupId) -> Option<&Arc<Group>> {
        self.by_id.get(&id)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = GroupId> {
        self.by_id.keys().copied()
    }

    /// The groups that come after a cursor, with the most recently active first.
    pub(super) fn after(&self, cursor: Option<Cursor>) -> impl Iterator<Item = &Arc<Group>> {
        let end = cursor.map_or(Bound::Unbounded, Bound::Excluded);
        self.by_activity.range((Bound::Unbounded, end)).rev().map(|(_, group)| group)
    }

    /// The visibility steps that begin later than `time`, in order, each with its group.
    pub(super) fn steps_after(
        &self,
        time: DateTime<Utc>,
    ) -> impl Iterator<Item = (DateTime<Utc>, GroupId)> {
        self.by_step_time.range((time, GroupId(Uuid::max()))..).copied()
    }

    pub(super) fn liked_by(&self, id: GroupId) -> impl Iterator<Item = GroupId> {
        paired_with(&self.likes, id)
    }

    pub(super) fn likers_of(&self, id: GroupId) -> impl Iterator<Item = GroupId> {
        paired_with(&self.likes_received, id)
    }

    pub(super) fn like(&mut self, from: GroupId, to: GroupId) {
        self.likes.insert((from, to));
        self.likes_received.insert((to, from));
    }

    pub(super) fn unlike(&mut self, from: GroupId, to: GroupId) {
        self.likes.remove(&(from, to));
        self.likes_received.remove(&(to, from));
    }

    /// Adds a group, or replaces the group that has the same party.
    pub(super) fn put(&mut self, group: Group) {
        self.take(group.party);
        let group = Arc::new(group);
        self.by_id.insert(group.id, group.clone());
        self.by_activity.insert(Cursor::of(&group), group.clone());
        self.by_step_time.extend(group.step_times());
        self.groups.insert(group.party, group);
    }

    /// Removes a group, with the likes that it has given and received.
    pub(super) fn remove(&mut self, group: &Group) {
        self.take(group.party);
        let given = self.liked_by(group.id).map(|other| (group.id, other));
        let received = self.likers_of(group.id).map(|other| (other, group.id));
        for (from, to) in given.chain(received).collect::<Vec<_>>() {
            self.unlike(from, to);
        }
    }

    fn take(&mut self, party: Party) {
        let Some(group) = self.groups.remove(&party) else { return };
        self.by_id.remove(&group.id);
        self.by_activity.remove(&Cursor::of(&group));
        group.step_times().for_each(|step| _ = self.by_step_time.remove(&step));
    }
}

fn paired_with(pairs: &OrdSet<(GroupId, GroupId)>, id: GroupId) -> impl Iterator<Item = GroupId> {
    pairs.range((id, GroupId(Uuid::nil()))..=(id, GroupId(Uuid::max()))).map(|pair| pair.1)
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
