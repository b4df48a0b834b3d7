//! Changes to who is on which team. Each change is stored as it is made, and no function here
//! checks permission.
//!
//! A roster lists its longest-standing member first, and has exactly one owner.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::{Either, Itertools};
use podium_bracket::{MAX_TEAMS, Seed};
use podium_entity::{chat_message, team, team_kick, team_member};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::unused_names::{delete_names, passing_names};
use crate::account::Player;
use crate::id::{PlayerId, TeamId};
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::text;
use crate::tournament::{Edit, Facts, Kind, Member, Role, Team, Teams, Tournament};
use crate::{App, Error, Result};

impl Team {
    pub(crate) fn new(app: &App, name: String, members: Vec<Member>) -> Self {
        let invite_code = Some(app.random.text::<12>());
        let id = app.new_id();
        Self {
            id,
            name,
            avatar_url: None,
            members,
            checked_in_at: None,
            departure: None,
            invite_code,
            lineups: Default::default(),
        }
    }

    pub fn role_of(&self, player: PlayerId) -> Option<Role> {
        self.members.iter().find(|member| member.player.id == player).map(|member| member.role)
    }

    /// The members who may be able to sign in, which is everyone but the unclaimed typed-in names.
    pub(crate) fn claimed_players(&self) -> impl Iterator<Item = PlayerId> {
        self.claimed_members().map(|it| it.player.id)
    }

    pub(crate) fn claimed_members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.claim_code.is_none())
    }

    pub(crate) fn has_claimed_players(&self) -> bool {
        self.claimed_players().next().is_some()
    }

    pub(crate) fn row(&self, tournament: &Tournament, seed: Seed) -> team::Model {
        team::Model {
            id: self.id,
            tournament_id: tournament.id(),
            name: self.name.clone(),
            avatar_url: self.avatar_url.clone(),
            seed: seed.0 as i32,
            invite_code: self.invite_code.clone(),
            checked_in_at: self.checked_in_at,
            departure: self.departure,
        }
    }

    pub(crate) fn member_rows(&self, tournament: &Tournament) -> Vec<team_member::Model> {
        let row = |(position, member): (i32, &Member)| team_member::Model {
            team_id: self.id,
            position,
            tournament_id: tournament.id(),
            player_id: member.player.id,
            role: member.role,
            is_listed: member.is_listed,
        };
        (0..).zip(&self.members).map(row).collect()
    }

    /// Gives the team an owner if it has none: the longest-standing manager, or else the
    /// longest-standing member. A typed-in name is chosen only if there is nobody else.
    pub(crate) fn ensure_owner(&mut self) {
        let priority = |member: &&mut Member| {
            (member.role == Role::Owner, member.claim_code.is_none(), member.role)
        };
        if let Some(heir) = self.members.iter_mut().rev().max_by_key(priority) {
            heir.role = Role::Owner;
        }
    }
}

impl Member {
    pub(crate) fn new(player: Arc<Player>, role: Role) -> Self {
        Self { player, role, is_listed: false, claim_code: None }
    }
}

impl Tournament {
    /// Fails if `more` new teams would exceed the organiser's limit or the server's.
    pub(crate) fn require_room_for(&self, more: usize) -> Result<()> {
        let total = self.teams.len() + more;
        if total > MAX_TEAMS {
            let message =
                format!("A tournament has at most {MAX_TEAMS} teams, and this would make {total}.");
            return Err(Error::LimitExceeded(message));
        }
        match self.header.max_teams {
            Some(most) if total > most as usize => Err(Error::conflict(format!(
                "The tournament takes {most} teams, and this would make {total}."
            ))),
            _ => Ok(()),
        }
    }

    pub(crate) fn require_teamless(&self, player: &Player) -> Result<()> {
        let Some((seed, _)) = self.teams.place_of(player.id) else { return Ok(()) };
        let name = &player.name;
        let team = &self.teams[seed].name;
        Err(Error::conflict(format!("{name} already plays in this tournament, for “{team}”.")))
    }

    pub(crate) fn require_size(&self, players: usize) -> Result<()> {
        match self.header.max_team_size as usize {
            most if players > most => Err(Error::conflict(format!(
                "A team has at most {most} players here, and this would make {players}."
            ))),
            _ => Ok(()),
        }
    }

    /// Names a team after its owner: "Ada's Team", or "Ada's Team 2" if that name is taken.
    pub(crate) fn default_team_name(&self, owner: &Player) -> String {
        let taken: HashSet<String> =
            self.teams.iter().map(|(_, team)| text::caseless(&team.name)).collect();
        let owner: String =
            owner.name.chars().take(text::MAX_NAME - "'s Team 4096".len()).collect();
        let numbered = (2..).map(|number| format!("{owner}'s Team {number}"));
        let mut names = std::iter::once(format!("{owner}'s Team")).chain(numbered);
        names.find(|name| !taken.contains(&text::caseless(name))).unwrap_or_default()
    }
}

impl Edit<'_> {
    /// Stores a new or changed team, and adds an event of the kind `change`. A new team takes the
    /// last seed.
    pub async fn save_team(&mut self, team: Team, change: Kind) -> Result<Seed> {
        let teams = self.tournament.teams.clone();
        let seed = teams.seed_of(team.id).unwrap_or(Seed::at(teams.len()));
        let mut overwrite = OnConflict::column(team::Column::Id);
        overwrite.update_columns([team::Column::Name, team::Column::AvatarUrl]);
        overwrite.update_columns([team::Column::InviteCode, team::Column::CheckedInAt]);
        self.write.upsert(team::Entity, [team.row(&self.tournament, seed)], &overwrite).await?;
        let old =
            team_member::Entity::delete_many().filter(team_member::Column::TeamId.eq(team.id));
        old.exec(&self.write.txn).await?;
        self.write.insert(team_member::Entity, team.member_rows(&self.tournament)).await?;

        self.add_event(Facts {
            names: vec![team.name.clone()],
            ..Facts::about_teams(change, [team.id])
        });
        self.tournament.teams = teams.changed(|all| match all.get_mut(seed.index()) {
            Some(old) => *old = Arc::new(team),
            None => all.push(Arc::new(team)),
        });
        Ok(seed)
    }

    /// Deletes teams, and moves the teams below them up the seeds. The rows of their players and
    /// their chat messages are kept.
    pub(crate) async fn delete_teams(&mut self, ids: Vec<TeamId>) -> Result<()> {
        for ids in ids.chunks(ROWS_PER_STATEMENT) {
            team::Entity::delete_many()
                .filter(team::Column::Id.is_in(ids.to_vec()))
                .exec(&self.write.txn)
                .await?;
        }
        let gone: HashSet<TeamId> = ids.iter().copied().collect();
        let teams = self.tournament.teams.iter().filter(|(_, team)| gone.contains(&team.id));
        let names = teams.map(|(_, team)| team.name.clone()).collect();
        self.add_event(Facts { names, ..Facts::about_teams(Kind::TeamRemoved, ids) });
        self.reseed(
            self.tournament.teams.changed(|all| all.retain(|team| !gone.contains(&team.id))),
        )
        .await
    }

    /// Stores a new order of seeds, and inserts the rows of any teams in it that are new.
    pub(crate) async fn reseed(&mut self, teams: Arc<Teams>) -> Result<()> {
        let moved = teams
            .iter()
            .filter(|(seed, team)| self.tournament.teams.seed_of(team.id) != Some(*seed));
        let rows: Vec<_> = moved.map(|(seed, team)| team.row(&self.tournament, seed)).collect();
        let mut overwrite = OnConflict::column(team::Column::Id);
        self.write.upsert(team::Entity, rows, overwrite.update_column(team::Column::Seed)).await?;
        self.tournament.teams = teams;
        Ok(())
    }

    /// Deletes a team with its chat and its list of kicked players, and returns its members.
    pub async fn dissolve(&mut self, seed: Seed) -> Result<Vec<Member>> {
        let Team { id, members, .. } = self.tournament.teams[seed].clone();
        self.delete_chat_and_kicks(id).await?;
        self.delete_teams(vec![id]).await?;
        Ok(members)
    }

    pub(crate) async fn delete_chat_and_kicks(&self, team: TeamId) -> Result<()> {
        let chat =
            chat_message::Entity::delete_many().filter(chat_message::Column::TeamId.eq(team));
        chat.exec(&self.write.txn).await?;
        let kicks = team_kick::Entity::delete_many().filter(team_kick::Column::TeamId.eq(team));
        kicks.exec(&self.write.txn).await?;
        Ok(())
    }

    /// Takes a player off their team. The team is dissolved if they were its last member.
    pub async fn drop_player(&mut self, player: PlayerId) -> Result<()> {
        let Some((seed, position)) = self.tournament.teams.place_of(player) else { return Ok(()) };
        let mut team = self.tournament.teams[seed].clone();
        let gone = team.members.remove(position);
        team.ensure_owner();
        match team.members.is_empty() {
            true => drop(self.dissolve(seed).await?),
            false => drop(self.save_team(team, Kind::RosterChanged).await?),
        }
        self.delete_unclaimed_players(&[gone]).await
    }

    /// Deletes the players behind the unclaimed names among `members`, who have left their team, and
    /// the directory entries that were added only for these places. A name that has played a match is
    /// kept, because the match's lineup shows it.
    pub(crate) async fn delete_unclaimed_players(&self, members: &[Member]) -> Result<()> {
        let gone =
            members.iter().filter(|it| self.tournament.teams.participant(it.player.id).is_none());
        let (mut typed_in, others): (Vec<_>, _) = gone.partition_map(|it| match it.claim_code {
            Some(_) => Either::Left(it.player.id),
            None => Either::Right(it.player.id),
        });
        typed_in.extend(passing_names(&self.write, &self.tournament, others).await?);
        delete_names(&self.write, &typed_in).await
    }
}
