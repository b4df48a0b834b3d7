//! Likes, and making one team of two groups.

use std::sync::Arc;

use super::edit::Visit;
use super::news::{GroupLiked, TeamFormed};
use super::queue::Party;
use super::{Group, GroupKey, View, acquaintance};
use crate::id::{PlayerId, TournamentId};
use crate::platform::write::Write;
use crate::tournament::{Edit, Kind, Member, Role, Team};
use crate::{App, Caller, Error, Result, account};

/// The most that one group may have given.
pub const MAX_LIKES: usize = 100;

/// Liking again changes nothing.
#[crate::boxed]
pub async fn like(app: &App, caller: &Caller, key: GroupKey) -> Result<View> {
    let (mut visit, other) = Visit::toward(app, caller, key).await?;
    let own = visit.beside(&other)?;
    let tournament = &mut visit.edit.tournament;
    if tournament.queue.likes.contains(&(own.id, other.id)) {
        return Ok(visit.view());
    }
    tournament.require_size(tournament.size_of(&own) + tournament.size_of(&other))?;
    if tournament.queue.liked_by(own.id).count() >= MAX_LIKES {
        return Err(Error::LimitExceeded(format!(
            "A group can like at most {MAX_LIKES} others at once."
        )));
    }
    tournament.queue.likes.insert((own.id, other.id));

    let players = |group| tournament.members_of(group).iter().map(|it| it.player.id).collect();
    let news = GroupLiked {
        tournament: key.tournament,
        by: visit.player.id,
        likers: players(&own),
        players: players(&other),
    };
    visit.edit.write.publish(&news).await?;
    visit.commit().await
}

/// The other group need not be visible any more.
#[crate::boxed]
pub async fn unlike(app: &App, caller: &Caller, key: GroupKey) -> Result<View> {
    let mut visit = Visit::begin(app, caller, key.tournament).await?;
    let own = visit.own(Role::Manager)?;
    visit.edit.tournament.queue.likes.remove(&(own.id, key.group));
    visit.commit().await
}

/// Merges with a group that likes the caller's.
#[crate::boxed]
pub async fn accept(app: &App, caller: &Caller, key: GroupKey) -> Result<View> {
    let (mut visit, liker) = Visit::toward(app, caller, key).await?;
    let (own, tournament) = (visit.beside(&liker)?, &visit.edit.tournament);
    if !tournament.queue.likes.contains(&(liker.id, own.id)) {
        return Err(Error::conflict("That group doesn't like yours, so you can't accept it."));
    }
    tournament.require_size(tournament.size_of(&own) + tournament.size_of(&liker))?;
    let (host, guest) = match (own.party, liker.party) {
        (Party::Lone(_), Party::Team(_)) => (liker, own),
        _ => (own, liker),
    };

    let mut newcomers = match tournament.team_of(&guest) {
        Some(seed) if tournament.teams[seed].checked_in_at.is_some() => {
            return Err(Error::conflict(format!(
                "“{}” has checked in, so it can't be absorbed.",
                tournament.teams[seed].name
            )));
        }
        Some(seed) => visit.edit.dissolve(seed).await?,
        None => visit.roster_of(&guest),
    };
    newcomers.iter_mut().for_each(|member| member.role = member.role.min(Role::Manager));
    visit.edit.tournament.queue.remove(&guest);
    visit.take_in(&host, newcomers).await?;
    visit.commit().await
}

/// Puts a player who trusts the caller straight into the caller's group.
#[crate::boxed]
pub async fn quick_add(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    player: PlayerId,
) -> Result<View> {
    let (session, write) = (caller.signed_in()?, Write::begin(app).await?);
    // Only a truster is locked: a typed-in name is deleted under its tournament's lock, which is taken second.
    let is_trusted = acquaintance::trusts(&write, player, session.player).await?;
    let players =
        account::lock_players_shared(&write, session, is_trusted.then_some(player)).await?;
    let mut visit = Visit::at(
        Edit::seen_by(write, caller, id, "tournament").await?,
        players[&session.player].clone(),
    )
    .await?;
    let own = visit.own(Role::Manager)?;

    let distrust = Error::Forbidden("You can only add a player who has said that they trust you.");
    let player = players.get(&player).filter(|_| is_trusted).ok_or(distrust)?;

    let tournament = &visit.edit.tournament;
    tournament.require_teamless(player)?;
    tournament.require_size(tournament.size_of(&own) + 1)?;
    visit.take_in(&own, vec![Member::new(player.clone(), Role::Regular)]).await?;
    visit.commit().await
}

impl Visit<'_> {
    /// The caller's group, which they run, and which is not `other`.
    fn beside(&self, other: &Group) -> Result<Arc<Group>> {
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

    /// Adds players to a group, which becomes a team if it wasn't one. Its likes are cleared.
    async fn take_in(&mut self, host: &Group, newcomers: Vec<Member>) -> Result<()> {
        let (app, tournament) = (self.edit.write.app, &self.edit.tournament);
        let (mut team, change) = match tournament.team_of(host) {
            Some(seed) => (tournament.teams[seed].clone(), Kind::RosterChanged),
            None => {
                tournament.require_room_for(1)?;
                (
                    Team::new(app, tournament.name_after(&self.player), self.roster_of(host)),
                    Kind::TeamsAdded,
                )
            }
        };
        self.edit.admit(&mut team, newcomers, self.player.id).await?;
        let news = TeamFormed {
            tournament: tournament.id(),
            team: team.id,
            players: team.people().collect(),
        };

        let queue = &mut self.edit.tournament.queue;
        queue.remove(host);
        queue.put(Group {
            party: Party::Team(team.id),
            active_at: app.clock.now(),
            ..host.clone()
        });
        self.edit.put_team(team, change).await?;
        self.edit.write.publish(&news).await
    }
}
