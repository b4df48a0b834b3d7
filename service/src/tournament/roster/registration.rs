//! What players do for themselves before the start: register, join, manage and leave a team.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_bracket::Seed;
use podium_entity::team;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use crate::id::{PlayerId, TeamId, TournamentId};
use crate::platform::text;
use crate::platform::write::Write;
use crate::tournament::store::{cache, find};
use crate::tournament::{Edit, Header, InTournament, Kind, Member, Role, Status, Team, Tournament};
use crate::{App, Caller, Error, Result, account};

pub fn is_registration_open(header: &Header, now: DateTime<Utc>) -> bool {
    header.status == Status::Registration
        && header.registration_closes_at.is_none_or(|end| now < end)
}

/// Registers a new team, with the caller as its owner.
#[crate::boxed]
pub async fn register(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    name: &str,
) -> Result<InTournament<Seed>> {
    let (edit, player) = Edit::by_player(app, caller, id, "tournament").await?;
    edit.require_open("register a team")?;
    if edit.tournament.header.is_invitational {
        return Err(Error::conflict(
            "This tournament is an invitational, so its organisers add the teams.",
        ));
    }
    edit.tournament.require_teamless(&player)?;
    edit.tournament.require_room_for(1)?;
    let team = Team::new(app, text::name("name", name)?, vec![Member::new(player, Role::Owner)]);
    edit.tournament.require_unique_name(&team)?;
    edit.commit_team(team, Kind::TeamsAdded).await
}

/// Adds the caller to the team that has this invite code. The code is enough even for a private
/// tournament. Joining one's own team again changes nothing.
#[crate::boxed]
pub async fn join_team(app: &App, caller: &Caller, code: &str) -> Result<InTournament<Seed>> {
    const GONE: Error = Error::NotFound("invite code; it may have been reset");
    let session = caller.signed_in()?;
    let row = invited_to(app, code).await?.ok_or(GONE)?;
    let write = Write::begin(app).await?;
    let player = account::lock_players_shared(&write, session, []).await?[&session.player].clone();
    let edit = Edit::lock(write, caller, row.tournament_id).await?;

    let teams = &edit.tournament.teams;
    let seed = teams
        .seed_of(row.id)
        .filter(|&seed| teams[seed].invite_code == row.invite_code)
        .ok_or(GONE)?;
    if teams[seed].role_of(player.id).is_some() {
        return Ok((Arc::new(edit.tournament), seed));
    }
    edit.require_open("join a team")?;
    edit.tournament.require_teamless(&player)?;
    let mut team = teams[seed].clone();
    edit.add_members(&mut team, vec![Member::new(player, Role::Regular)], session.player).await?;
    edit.tournament.require_size(team.members.len())?;
    edit.commit_team(team, Kind::RosterChanged).await
}

/// Finds the team that an invite code is for. Whoever has the code may know its name and its
/// tournament's, even if that is private.
#[crate::boxed]
pub async fn preview_invite(app: &App, code: &str) -> Result<Option<InTournament<Seed>>> {
    let Some(row) = invited_to(app, code).await? else { return Ok(None) };
    let tournament = cache::current(app, row.tournament_id).await?;
    Ok(tournament.and_then(|it| it.teams.seed_of(row.id).map(|seed| (it, seed))))
}

async fn invited_to(app: &App, code: &str) -> Result<Option<team::Model>> {
    let invited = team::Entity::find().filter(team::Column::InviteCode.eq(code.replace('\0', " ")));
    Ok(invited.one(&app.db.reader).await?)
}

/// Returns a team's invite code to its owner, its managers and the organisers, until the tournament
/// starts.
pub fn invite_code<'a>(tournament: &'a Tournament, seed: Seed, caller: &Caller) -> Option<&'a str> {
    let may_see = tournament.status() == Status::Registration
        && tournament.may_act_as(seed, caller, Role::Manager);
    tournament.teams[seed].invite_code.as_deref().filter(|_| may_see)
}

#[crate::boxed]
pub async fn reset_invite_code(
    app: &App,
    caller: &Caller,
    id: TeamId,
) -> Result<InTournament<Seed>> {
    let (edit, seed) = Edit::of_team(app, caller, id, Role::Manager).await?;
    edit.require(&[Status::Registration], "invite players")?;
    let team =
        Team { invite_code: Some(app.random.text::<12>()), ..edit.tournament.teams[seed].clone() };
    edit.commit_team(team, Kind::TeamUpdated).await
}

/// Takes the caller off a team. This is allowed until the start, even after registration has
/// closed.
#[crate::boxed]
pub async fn leave_team(app: &App, caller: &Caller, id: TeamId) -> Result<Arc<Tournament>> {
    let (mut edit, seed) = Edit::of_team(app, caller, id, Role::Regular).await?;
    edit.require(&[Status::Registration], "leave a team")?;
    let player = caller.signed_in()?.player;
    edit.tournament.teams[seed]
        .role_of(player)
        .ok_or_else(|| Error::conflict("You are not on that team."))?;
    edit.drop_player(player).await?;
    edit.finish().await
}

#[crate::boxed]
pub async fn set_manager(
    app: &App,
    caller: &Caller,
    id: TeamId,
    player: PlayerId,
    is_manager: bool,
) -> Result<InTournament<Seed>> {
    let (mut edit, seed) = Edit::of_team(app, caller, id, Role::Owner).await?;
    edit.set_manager(seed, player, is_manager).await?;
    Ok((edit.finish().await?, seed))
}

impl Tournament {
    /// Whether the caller is an organiser, or has at least the role `least` on the team.
    pub(crate) fn may_act_as(&self, seed: Seed, caller: &Caller, least: Role) -> bool {
        caller.player().and_then(|it| self.teams[seed].role_of(it)) >= Some(least)
            || self.is_organised_by(caller)
    }

    /// Fails if another team has this team's name, ignoring case.
    pub(crate) fn require_unique_name(&self, team: &Team) -> Result<()> {
        let name = text::caseless(&team.name);
        match self
            .teams
            .iter()
            .find(|(_, other)| other.id != team.id && text::caseless(&other.name) == name)
        {
            Some((_, other)) => {
                Err(Error::conflict(format!("There is a team called “{}” already.", other.name)))
            }
            None => Ok(()),
        }
    }
}

impl<'a> Edit<'a> {
    /// Locks a team's tournament for an organiser, or for a member who has at least the role
    /// `least`.
    pub async fn of_team(
        app: &'a App,
        caller: &Caller,
        id: TeamId,
        least: Role,
    ) -> Result<(Self, Seed)> {
        caller.signed_in()?;
        let tournament_id =
            find::tournament_of_team(app, id).await?.ok_or(Error::NotFound("team"))?;
        let (edit, _) = Self::by_player(app, caller, tournament_id, "team").await?;
        let seed = edit.tournament.teams.seed_of(id).ok_or(Error::NotFound("team"))?;
        if edit.tournament.may_act_as(seed, caller, least) {
            return Ok((edit, seed));
        }
        Err(Error::Forbidden(match least {
            Role::Regular => "Only the team's players and the organisers can do that.",
            Role::Manager => "Only the team's owner and managers, and the organisers, can do that.",
            Role::Owner => "Only the team's owner and the organisers can do that.",
        }))
    }

    pub(crate) async fn commit_team(
        mut self,
        team: Team,
        change: Kind,
    ) -> Result<InTournament<Seed>> {
        let seed = self.save_team(team, change).await?;
        Ok((self.finish().await?, seed))
    }

    pub fn require_open(&self, action: &str) -> Result<()> {
        self.require(&[Status::Registration], action)?;
        match is_registration_open(&self.tournament.header, self.write.app.clock.now()) {
            true => Ok(()),
            false => Err(Error::conflict(format!(
                "You can't {action}, because registration has closed."
            ))),
        }
    }

    pub async fn set_manager(
        &mut self,
        seed: Seed,
        player: PlayerId,
        is_manager: bool,
    ) -> Result<()> {
        let mut team = self.tournament.teams[seed].clone();
        let member = team.members.iter_mut().find(|member| member.player.id == player);
        let member = member.ok_or(Error::NotFound("player on that team"))?;
        let role = if is_manager { Role::Manager } else { Role::Regular };
        match std::mem::replace(&mut member.role, role) {
            Role::Owner => Err(Error::invalid("playerId", "must not be the team's owner")),
            old if old == role => Ok(()),
            _ => self.save_team(team, Kind::RosterChanged).await.map(drop),
        }
    }
}
