//! The queue as one caller sees it at one moment. Lists, lookups by id, likes and subscriptions all
//! use this view to decide which groups are visible.

use std::cmp::Reverse;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_bracket::Seed;
use podium_entity::club_member;
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter};

use super::queue::Party;
use super::{Group, GroupKey, Seeker, Step};
use crate::account::Player;
use crate::id::{ClubId, GroupId, PlayerId, TournamentId};
use crate::platform::page::TimeCursor;
use crate::tournament::{self, Header, Role, Status, Tournament};
use crate::{App, Caller, Page, PageRequest, Result};

#[derive(Debug, Clone)]
pub struct View {
    pub tournament: Arc<Tournament>,
    viewer: Option<PlayerId>,
    pub(super) clubs: Vec<ClubId>,
    pub(super) now: DateTime<Utc>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct GroupMember {
    pub player: Arc<Player>,
    pub role: Role,
    /// `None` for a member who came with their team and has not filled in a profile.
    pub profile: Option<Arc<Seeker>>,
}

/// The reason why the queue is closed, or `None` if it is open.
pub(super) fn closed_reason(header: &Header, now: DateTime<Utc>) -> Option<&'static str> {
    Some(match header.status {
        Status::Cancelled => "the tournament was cancelled",
        Status::Running | Status::Complete => "the tournament has started",
        _ if header.is_invitational => "the tournament is an invitational",
        _ if !header.lfg_enabled => "the organiser has switched it off",
        _ if header.max_team_size == 1 => "each team is one player",
        _ if !tournament::is_registration_open(header, now) => "registration has closed",
        _ => return None,
    })
}

/// Whether players can look for a group. A closed queue shows no groups.
pub fn is_open(header: &Header, now: DateTime<Utc>) -> bool {
    closed_reason(header, now).is_none()
}

/// The clubs that a player is in.
#[crate::boxed]
pub async fn clubs_of(app: &App, player: PlayerId) -> Result<Vec<ClubId>> {
    clubs_in(&app.db.reader, player).await
}

pub(super) async fn clubs_in(db: &impl ConnectionTrait, player: PlayerId) -> Result<Vec<ClubId>> {
    let rows = club_member::Entity::find()
        .filter(club_member::Column::PlayerId.eq(player))
        .all(db)
        .await?;
    Ok(rows.into_iter().map(|row| row.club_id).collect())
}

impl View {
    /// Makes a view for a viewer who is allowed to see the tournament. `clubs` are the viewer's
    /// clubs.
    pub fn new(
        app: &App,
        tournament: Arc<Tournament>,
        viewer: Option<PlayerId>,
        clubs: Vec<ClubId>,
    ) -> Self {
        Self { tournament, viewer, clubs, now: app.clock.now() }
    }

    pub(super) async fn find(app: &App, caller: &Caller, id: TournamentId) -> Result<Option<Self>> {
        let Some(tournament) = tournament::find(app, caller, id).await? else { return Ok(None) };
        let clubs = match caller.player() {
            Some(player) => clubs_of(app, player).await?,
            None => Vec::new(),
        };
        Ok(Some(Self::new(app, tournament, caller.player(), clubs)))
    }

    pub fn is_open(&self) -> bool {
        is_open(&self.tournament.header, self.now)
    }

    pub fn own(&self) -> Option<&Arc<Group>> {
        self.tournament.group_of(self.viewer?).filter(|_| self.is_open())
    }

    pub fn group(&self, id: GroupId) -> Option<&Arc<Group>> {
        self.tournament.queue.by_id(id).filter(|group| self.sees(group))
    }

    /// The other groups that are small enough to merge with the viewer's, with the most recently
    /// active first.
    pub fn groups(&self, request: PageRequest<Cursor>) -> Page<Arc<Group>> {
        if self.room() == 0 {
            return request.page(Vec::new());
        }
        let later = self.tournament.queue.after(request.after).filter(|it| self.is_candidate(it));
        request.page(later.take(request.rows_to_fetch()).cloned().collect())
    }

    pub fn likes_given(&self) -> Vec<Arc<Group>> {
        self.listed(self.own().iter().flat_map(|own| self.tournament.queue.liked_by(own.id)))
    }

    pub fn likes_received(&self) -> Vec<Arc<Group>> {
        self.listed(self.own().iter().flat_map(|own| self.tournament.queue.likers_of(own.id)))
    }

    pub fn likes(&self, group: &Group) -> bool {
        self.own().is_some_and(|own| self.tournament.queue.likes.contains(&(own.id, group.id)))
    }

    pub fn is_liked_by(&self, group: &Group) -> bool {
        self.own().is_some_and(|own| self.tournament.queue.likes.contains(&(group.id, own.id)))
    }

    /// A group's members, with the longest-standing first.
    pub fn members(&self, group: &Group) -> Vec<GroupMember> {
        self.tournament.members_of(group)
    }

    pub fn team(&self, group: &Group) -> Option<Seed> {
        self.tournament.team_of(group)
    }

    /// A group's visibility steps, which only the group's own members may see.
    pub fn steps<'a>(&self, group: &'a Group) -> Option<&'a [Step]> {
        self.is_own(group).then_some(&group.steps)
    }

    pub fn key(&self, group: &Group) -> GroupKey {
        GroupKey { tournament: self.tournament.id(), group: group.id }
    }

    /// The substitutes. A substitute's note and card are shown only to viewers who could see that
    /// player's group at the start. If the substitute was in no group, only the organisers see
    /// them. Substitutes always see their own.
    pub fn subs(&self) -> Vec<Arc<Seeker>> {
        let tournament = &self.tournament;
        let at = tournament.header.started_at.unwrap_or(self.now);
        let is_shown = |sub: &Seeker| match tournament.group_of(sub.player.id) {
            _ if self.viewer == Some(sub.player.id) => true,
            Some(group) => group.admits(&self.clubs, at),
            None => self.viewer.is_some_and(|it| tournament.has_organiser(it)),
        };
        let masked = |sub: Arc<Seeker>| match is_shown(&sub) {
            true => sub,
            false => Arc::new(Seeker::new(sub.player.clone(), sub.joined_at)),
        };
        super::subs(tournament).into_iter().map(masked).collect()
    }

    pub(super) fn is_own(&self, group: &Group) -> bool {
        self.own().is_some_and(|own| own.id == group.id)
    }

    fn sees(&self, group: &Group) -> bool {
        self.is_open()
            && (group.admits(&self.clubs, self.now)
                || self.is_own(group)
                || self.is_liked_by(group))
    }

    /// How many more players the viewer's team has room for.
    pub(super) fn room(&self) -> usize {
        let tournament = &self.tournament;
        let team = self.viewer.and_then(|player| tournament.teams.place_of(player));
        let own_size = team.map_or(1, |(seed, _)| tournament.teams[seed].members.len());
        (tournament.header.max_team_size as usize).saturating_sub(own_size)
    }

    /// Whether [`groups`](Self::groups) lists a group.
    pub(super) fn is_candidate(&self, group: &Group) -> bool {
        self.sees(group) && !self.is_own(group) && self.tournament.size_of(group) <= self.room()
    }

    /// Those of these groups that the viewer sees, with the most recently active first.
    fn listed(&self, ids: impl Iterator<Item = GroupId>) -> Vec<Arc<Group>> {
        let mut groups: Vec<_> = ids.filter_map(|id| self.group(id)).cloned().collect();
        groups.sort_by_key(|group| Reverse(Cursor::of(group)));
        groups
    }
}

impl Tournament {
    pub(super) fn members_of(&self, group: &Group) -> Vec<GroupMember> {
        let member = |player: &Arc<Player>, role| GroupMember {
            player: player.clone(),
            role,
            profile: self.queue.seekers.get(&player.id).cloned(),
        };
        match (self.team_of(group), group.party) {
            (Some(seed), _) => {
                self.teams[seed].members.iter().map(|it| member(&it.player, it.role)).collect()
            }
            (None, Party::Lone(id)) => self
                .queue
                .seekers
                .get(&id)
                .iter()
                .map(|it| member(&it.player, Role::Owner))
                .collect(),
            (None, Party::Team(_)) => Vec::new(),
        }
    }
}

/// Finds a group that the caller may see, and returns it with the caller's view of the queue.
#[crate::boxed]
pub async fn find_group(
    app: &App,
    caller: &Caller,
    key: GroupKey,
) -> Result<Option<(View, Arc<Group>)>> {
    let view = View::find(app, caller, key.tournament).await?;
    Ok(view.and_then(|view| view.group(key.group).cloned().map(|group| (view, group))))
}

/// A pagination cursor for the list of groups: a group's time of last activity, and its id.
pub type Cursor = TimeCursor<GroupId>;

impl Cursor {
    pub fn of(group: &Group) -> Self {
        Self(group.active_at, group.id)
    }
}
