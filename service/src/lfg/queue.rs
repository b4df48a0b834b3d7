//! A tournament's queue in memory. Cloning one is cheap at any size.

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
    /// Those who are in a group or on a team and have said something of themselves, or are subs.
    pub(super) seekers: OrdMap<PlayerId, Arc<Seeker>>,
}

/// Who a group is.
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
    /// Without any, it is public.
    pub(super) steps: Vec<Step>,
}

/// From some time on, more people can see a group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Its members, or without one everybody.
    pub club: Option<ClubId>,
    /// At once, if it is missing.
    pub at: Option<DateTime<Utc>>,
}

impl Queue {
    pub(crate) fn len(&self) -> usize {
        self.seekers.len() + self.likes.len() / 8
    }

    pub(crate) fn knows(&self, player: PlayerId) -> bool {
        self.seekers.contains_key(&player)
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

    /// Takes a group out, with the likes to and from it.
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

    /// Brings the queue into line with the teams, however they came to change since `before`.
    pub(super) fn reconcile(&mut self, app: &App, before: &Self) {
        let (mut queue, has_team) =
            (self.queue.clone(), |player| self.teams.place_of(player).is_some());
        if self.status() == Status::Registration {
            let is_looking = |group: &Group| match group.party {
                Party::Lone(player) => !has_team(player),
                Party::Team(_) => self.team_of(group).is_some(),
            } && self.size_of(group) < self.header.max_team_size as usize;
            self.queue.groups.values().filter(|it| !is_looking(it)).for_each(|it| queue.remove(it));
        } else {
            (queue.groups, queue.likes) = Default::default();
        }
        let was_offered = self.header.lfg_enabled && !self.header.is_invitational;
        let is_start_undone = before.draw.is_some() && self.draw.is_none();
        for (&player, seeker) in &self.queue.seekers {
            let is_kept = match self.status() {
                Status::Registration => has_team(player) || before.teams.place_of(player).is_none(),
                Status::Cancelled => false,
                _ if before.status() == Status::Registration => {
                    was_offered && seeker.stay_as_sub && !has_team(player)
                }
                _ => !has_team(player),
            };
            if !is_kept {
                queue.seekers.remove(&player);
            } else if is_start_undone && !has_team(player) {
                let (id, party) = (app.new_id(), Party::Lone(player));
                queue.put(Group { id, active_at: seeker.joined_at, party, steps: Vec::new() });
            }
        }
        self.queue = queue;
    }
}

/// A group's public id, which names its tournament too.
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
