//! Liking other groups, and merging two groups into one team.

use std::sync::Arc;

use super::edit::QueueEdit;
use super::news::{GroupLiked, TeamFormed};
use super::queue::Party;
use super::{Group, GroupKey, View, acquaintance};
use crate::id::{PlayerId, TournamentId};
use crate::platform::write::Write;
use crate::tournament::{Edit, Kind, Member, Role, Team};
use crate::{App, Caller, Error, Result, account};

/// The most likes that one group may have given at a time.
pub const MAX_LIKES: usize = 100;

/// Likes another group on behalf of the caller's group. Liking a group again changes nothing.
#[crate::boxed]
pub async fn like(app: &App, caller: &Caller, key: GroupKey) -> Result<View> {
    let (mut queue_edit, other) = QueueEdit::begin_with_group(app, caller, key).await?;
    let own = queue_edit.own_group_other_than(&other)?;
    let tournament = &mut queue_edit.edit.tournament;
    if tournament.queue.likes.contains(&(own.id, other.id)) {
        return Ok(queue_edit.view());
    }
    tournament.require_size(tournament.size_of(&own) + tournament.size_of(&other))?;
    if tournament.queue.liked_by(own.id).count() >= MAX_LIKES {
        return Err(Error::LimitExceeded(format!(
            "A group can like at most {MAX_LIKES} others at once."
        )));
    }
    tournament.queue.like(own.id, other.id);

    let players = |group| tournament.members_of(group).iter().map(|it| it.player.id).collect();
    let news = GroupLiked {
        tournament: key.tournament,
        by: queue_edit.player.id,
        likers: players(&own),
        players: players(&other),
    };
    queue_edit.edit.write.publish(&news).await?;
    queue_edit.commit().await
}

/// Takes back a like, even if the other group is no longer visible to the caller.
#[crate::boxed]
pub async fn unlike(app: &App, caller: &Caller, key: GroupKey) -> Result<View> {
    let mut queue_edit = QueueEdit::begin(app, caller, key.tournament).await?;
    let own = queue_edit.own(Role::Manager)?;
    queue_edit.edit.tournament.queue.unlike(own.id, key.group);
    queue_edit.commit().await
}

/// Merges the caller's group with a group that has liked it.
#[crate::boxed]
pub async fn accept(app: &App, caller: &Caller, key: GroupKey) -> Result<View> {
    let (mut queue_edit, liker) = QueueEdit::begin_with_group(app, caller, key).await?;
    let own = queue_edit.own_group_other_than(&liker)?;
    let tournament = &queue_edit.edit.tournament;
    if !tournament.queue.likes.contains(&(liker.id, own.id)) {
        return Err(Error::conflict("That group doesn't like yours, so you can't accept it."));
    }
    tournament.require_size(tournament.size_of(&own) + tournament.size_of(&liker))?;
    let (kept, absorbed) = match (own.party, liker.party) {
        (Party::Lone(_), Party::Team(_)) => (liker, own),
        _ => (own, liker),
    };

    let mut newcomers = match tournament.team_of(&absorbed) {
        Some(seed) if tournament.teams[seed].checked_in_at.is_some() => {
            return Err(Error::conflict(format!(
                "“{}” has checked in, so it can't be absorbed.",
                tournament.teams[seed].name
            )));
        }
        Some(seed) => queue_edit.edit.dissolve(seed).await?,
        None => queue_edit.roster_of(&absorbed),
    };
    newcomers.iter_mut().for_each(|member| member.role = member.role.min(Role::Manager));
    queue_edit.edit.tournament.queue.remove(&absorbed);
    queue_edit.add_to_group(&kept, newcomers).await?;
    queue_edit.commit().await
}

/// Puts a player who trusts the caller straight into the caller's group.
#[crate::boxed]
pub async fn quick_add(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    player: PlayerId,
) -> Result<View> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    // The other player is locked only if they trust the caller, which rules out a typed-in name. A
    // typed-in name is deleted under its tournament's lock, so locking the name first and the
    // tournament second could deadlock.
    let is_trusted = acquaintance::trusts(&write, player, session.player).await?;
    let players =
        account::lock_players_shared(&write, session, is_trusted.then_some(player)).await?;
    let mut queue_edit = QueueEdit::from_edit(
        Edit::lock_if_visible(write, caller, id, "tournament").await?,
        players[&session.player].clone(),
    )
    .await?;
    let own = queue_edit.own(Role::Manager)?;

    let distrust = Error::Forbidden("You can only add a player who has said that they trust you.");
    let player = players.get(&player).filter(|_| is_trusted).ok_or(distrust)?;

    let tournament = &queue_edit.edit.tournament;
    tournament.require_teamless(player)?;
    tournament.require_size(tournament.size_of(&own) + 1)?;
    queue_edit.add_to_group(&own, vec![Member::new(player.clone(), Role::Regular)]).await?;
    queue_edit.commit().await
}

impl QueueEdit<'_> {
    /// Returns the caller's group. Fails unless the caller owns or manages it, or if it is `other`.
    fn own_group_other_than(&self, other: &Group) -> Result<Arc<Group>> {
        let own = self.own(Role::Manager)?;
        if own.id == other.id {
            Err(Error::invalid("groupId", "must not be your own group"))
        } else {
            Ok(own)
        }
    }

    fn roster_of(&self, lone: &Group) -> Vec<Member> {
        self.edit
            .tournament
            .members_of(lone)
            .into_iter()
            .map(|it| Member::new(it.player, it.role))
            .collect()
    }

    /// Adds players to a group, which becomes a team if it wasn't one. The likes that the group has
    /// given and received are cleared.
    async fn add_to_group(&mut self, kept: &Group, newcomers: Vec<Member>) -> Result<()> {
        let app = self.edit.write.app;
        let tournament = &self.edit.tournament;
        let (mut team, change) = match tournament.team_of(kept) {
            Some(seed) => (tournament.teams[seed].clone(), Kind::RosterChanged),
            None => {
                tournament.require_room_for(1)?;
                (
                    Team::new(
                        app,
                        tournament.default_team_name(&self.player),
                        self.roster_of(kept),
                    ),
                    Kind::TeamsAdded,
                )
            }
        };
        self.edit.add_members(&mut team, newcomers, self.player.id).await?;
        let news = TeamFormed {
            tournament: tournament.id(),
            team: team.id,
            players: team.claimed_players().collect(),
        };

        let queue = &mut self.edit.tournament.queue;
        queue.remove(kept);
        queue.put(Group {
            party: Party::Team(team.id),
            active_at: app.clock.now(),
            ..kept.clone()
        });
        self.edit.save_team(team, change).await?;
        self.edit.write.publish(&news).await
    }
}
