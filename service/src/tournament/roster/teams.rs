//! Adding, changing and removing teams.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use podium_bracket::Seed;
use podium_entity::{team, team_member};

use super::typed_names::{TypedNames, known_to, members_for};
use crate::account::{self, Player};
use crate::club::directory::{NameChoice, Regulars};
use crate::club::{self, directory};
use crate::id::{PlayerId, TeamId, TournamentId};
use crate::platform::text;
use crate::tournament::edit::Edit;
use crate::tournament::store::find;
use crate::tournament::{InTournament, Kind, Member, Role, Status, Team, Tournament};
use crate::{App, Caller, Error, Result};

#[derive(Debug, Clone)]
pub struct NewTeam {
    pub name: String,
    pub avatar_url: Option<String>,
    /// Names to type in. If this is `None` and `players` is empty, the team gets one player with
    /// the team's own name.
    pub player_names: Option<Vec<String>>,
    /// Players from the directory or earlier tournaments of the club. They come first on the roster.
    pub players: Vec<PlayerId>,
}

/// Changes to a team. A field that is `None` keeps its value.
#[derive(Debug, Clone, Default)]
pub struct TeamChanges {
    pub name: Option<String>,
    pub avatar_url: Option<Option<String>>,
}

/// A new team whose input has been validated.
pub(crate) struct CheckedTeam {
    pub name: String,
    pub avatar_url: Option<String>,
    pub members: Vec<NewMember>,
}

impl CheckedTeam {
    /// The team's name. If that is its one player's, and a misspelling of a regular's, it is put right.
    pub(super) fn respelled(&self, edit: &Edit<'_>) -> String {
        let is_own = matches!(&self.members[..], [NewMember::TypedIn(it)] if *it == self.name);
        let link = edit.regulars.get(&self.name).filter(|_| is_own);
        link.and_then(|(link, _)| link.correction()).unwrap_or(&self.name).clone()
    }
}

pub(crate) enum NewMember {
    TypedIn(String),
    Known(Arc<Player>),
    /// A member of a team that was left out at the start.
    Returning(Member),
}

/// Players who have been locked, and who have no place in the tournament.
pub(super) type Unplaced = HashMap<PlayerId, Arc<Player>>;

/// Adds teams, which take the next seeds in the order given. After the start they join the first
/// stage, and in a round robin they join `group` or else the smallest group.
#[crate::boxed]
pub async fn add_teams(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    teams: Vec<NewTeam>,
    group: Option<i32>,
    choices: &[NameChoice],
) -> Result<Arc<Tournament>> {
    let (named, typed) = people_in(&teams, choices);
    let (mut edit, mut unplaced) =
        Edit::with_listed(app, caller, id, "tournament", named, typed).await?;
    edit.require(&[Status::Registration, Status::Running], "add teams")?;
    if teams.is_empty() {
        return Err(Error::invalid("teams", "must hold at least one team"));
    }
    edit.tournament.require_room_for(teams.len())?;
    let checked_teams = teams.into_iter().enumerate().map(|(index, team)| {
        check(&edit.tournament, &format!("teams[{index}]"), team, &mut unplaced)
    });
    let checked_teams: Vec<_> = checked_teams.collect::<Result<_>>()?;
    require_new_names(&edit.tournament, &checked_teams)?;
    let facts = edit.admit(caller.signed_in()?.player, checked_teams, group).await?;
    edit.commit(facts).await
}

/// The players whom some new teams name by id, and the names that they type in.
pub(super) fn people_in<'a>(
    teams: &[NewTeam],
    choices: &'a [NameChoice],
) -> (Vec<PlayerId>, TypedNames<'a>) {
    let mut typed = TypedNames { choices, ..TypedNames::default() };
    for NewTeam { name, player_names, players, .. } in teams {
        typed.add_team(name, player_names.as_deref().unwrap_or_default(), !players.is_empty());
    }
    (teams.iter().flat_map(|team| team.players.iter().copied()).collect(), typed)
}

/// Changes a team's name or avatar. Organisers may do this at any time, and the team's owner and
/// managers before the start.
#[crate::boxed]
pub async fn update_team(
    app: &App,
    caller: &Caller,
    id: TeamId,
    changes: TeamChanges,
) -> Result<InTournament<Seed>> {
    let (edit, seed) = Edit::of_team(app, caller, id, Role::Manager).await?;
    let mut team = edit.tournament.teams[seed].clone();
    if let Some(name) = changes.name {
        team.name = text::name("name", &name)?;
    }
    if let Some(url) = changes.avatar_url {
        team.avatar_url = url.map(|url| text::web_url("avatarUrl", &url)).transpose()?;
    }
    if !edit.tournament.is_organised_by(caller) {
        edit.require(&[Status::Registration], "change your team")?;
    }
    if team.name != edit.tournament.teams[seed].name {
        edit.tournament.require_unique_name(&team)?;
    }
    edit.commit_team(team, Kind::TeamUpdated).await
}

/// Removes a team and deletes its unclaimed names. The teams below it move up one seed. After the
/// start, only a latecomer that has not played can be removed.
#[crate::boxed]
pub async fn remove_team(app: &App, caller: &Caller, id: TeamId) -> Result<Arc<Tournament>> {
    let (mut edit, seed) = Edit::of_team_as_organiser(app, caller, id).await?;
    edit.require(&[Status::Registration, Status::Running], "remove a team")?;
    if edit.tournament.draw.is_some() {
        edit.take_out_of_draw(seed).await?;
    }
    let members = edit.dissolve(seed).await?;
    edit.delete_unclaimed_players(&members).await?;
    edit.finish().await
}

impl<'a> Edit<'a> {
    /// Locks a tournament for an organiser who is giving places to the `named` players, who must be
    /// known to its club, and to the `typed` names. Also returns those of the named players
    /// who have no place yet.
    pub(super) async fn with_listed(
        app: &'a App,
        caller: &Caller,
        id: TournamentId,
        part: &'static str,
        named: Vec<PlayerId>,
        typed: TypedNames<'_>,
    ) -> Result<(Self, Unplaced)> {
        let seen = find::find(app, caller, id).await?;
        let names = seen.as_ref().map(|it| typed.of_people(&it.header)).unwrap_or_default();
        let club = seen.and_then(|it| it.header.club_id).filter(|_| !names.is_empty());
        let (write, regulars) =
            Regulars::begin(app, caller, club, names, typed.choices, &named).await?;
        let mut unplaced =
            account::lock_players_shared(&write, caller.signed_in()?, named.clone()).await?;
        let mut edit = Edit::lock(write, caller, id).await?;
        edit.regulars = regulars;
        edit.tournament.require_organiser(caller, part)?;
        if !named.is_empty() {
            let club = edit.tournament.header.club_id;
            let club =
                club.ok_or_else(|| Error::invalid("playerIds", "is for a club's tournament only"))?;
            club::require(&edit.write.txn, caller, club, club::Role::Staff).await?;
            let listed = known_to(&edit.write, club, &named).await?;
            if !named.iter().all(|player| listed.contains(player)) {
                return Err(Error::NotFound("player in the club's directory"));
            }
            directory::note_activity(&edit.write, club, &named).await?;
        }
        unplaced.retain(|&player, _| edit.tournament.teams.place_of(player).is_none());
        Ok((edit, unplaced))
    }

    /// Locks a team's tournament for an organiser.
    pub(crate) async fn of_team_as_organiser(
        app: &'a App,
        caller: &Caller,
        id: TeamId,
    ) -> Result<(Self, Seed)> {
        caller.signed_in()?;
        let tournament_id =
            find::tournament_of_team(app, id).await?.ok_or(Error::NotFound("team"))?;
        let edit = Self::by_organiser_of(app, caller, tournament_id, "team").await?;
        let seed = edit.tournament.teams.seed_of(id).ok_or(Error::NotFound("team"))?;
        Ok((edit, seed))
    }
}

/// Fails if a name is taken or is given twice. This also makes it safe to retry a request to add
/// teams.
fn require_new_names(tournament: &Tournament, checked_teams: &[CheckedTeam]) -> Result<()> {
    let taken: HashSet<_> =
        tournament.teams.iter().map(|(_, it)| text::caseless(&it.name)).collect();
    let mut given = HashSet::new();
    for CheckedTeam { name, .. } in checked_teams {
        let key = text::caseless(name);
        if taken.contains(&key) {
            return Err(Error::conflict(format!("There is a team called “{name}” already.")));
        } else if !given.insert(key) {
            return Err(Error::conflict(format!("“{name}” is in the list twice.")));
        }
    }
    Ok(())
}

/// Validates a new team. Its players are removed from `unplaced`, so that nobody gets two places.
pub(super) fn check(
    tournament: &Tournament,
    path: &str,
    team: NewTeam,
    unplaced: &mut Unplaced,
) -> Result<CheckedTeam> {
    let header = &tournament.header;
    let field = |name: &str| format!("{path}.{name}");
    // Someone who was replaced after playing still belongs to that team.
    team.players
        .iter()
        .filter(|&&it| tournament.teams.participant(it).is_some())
        .for_each(|it| drop(unplaced.remove(it)));
    let name = text::name(&field("name"), &team.name)?;
    let avatar_url =
        team.avatar_url.map(|url| text::web_url(&field("avatarUrl"), &url)).transpose()?;
    let min = header.min_team_size as usize;
    let max = header.max_team_size as usize;
    if team.player_names.is_none() && team.players.is_empty() {
        return Ok(CheckedTeam {
            members: vec![NewMember::TypedIn(name.clone())],
            name,
            avatar_url,
        });
    }
    let names = team.player_names.unwrap_or_default();
    if !(min..=max).contains(&(team.players.len() + names.len())) {
        let problem = format!(
            "must fit the tournament's team size, which is at least {min} and at most {max}"
        );
        return Err(Error::invalid(
            field(if team.players.is_empty() { "playerNames" } else { "playerIds" }),
            problem,
        ));
    }
    let twice =
        || Error::conflict(format!("A player of “{name}” has a place in this tournament already."));
    let known = team
        .players
        .iter()
        .map(|player| unplaced.remove(player).map(NewMember::Known).ok_or_else(twice));
    let typed_in = |(at, name): (usize, &String)| {
        text::name(&field(&format!("playerNames[{at}]")), name).map(NewMember::TypedIn)
    };
    let members = known.chain(names.iter().enumerate().map(typed_in)).collect::<Result<_>>()?;
    Ok(CheckedTeam { name, avatar_url, members })
}

/// Stores new teams with the next seeds. Their typed-in names count against the rate limit of
/// `added_by`.
pub(crate) async fn insert_teams(
    edit: &mut Edit<'_>,
    added_by: PlayerId,
    checked_teams: Vec<CheckedTeam>,
) -> Result<Vec<TeamId>> {
    let app = edit.write.app;
    let parts =
        checked_teams.into_iter().map(|it| ((it.respelled(edit), it.avatar_url), it.members));
    let (details, rosters): (Vec<_>, _) = parts.unzip();
    let rosters = members_for(edit, added_by, rosters, &[]).await?;
    let mut teams = Vec::new();
    for ((name, avatar_url), members) in details.into_iter().zip(rosters) {
        let mut team = Team { avatar_url, ..Team::new(app, name, members) };
        if team.members.iter().all(|it| it.role != Role::Owner) {
            team.members.iter_mut().take(1).for_each(|first| first.role = Role::Owner);
        }
        teams.push(Arc::new(team));
    }

    let seeds = (edit.tournament.teams.len()..).map(Seed::at);
    let rows: Vec<_> =
        seeds.zip(&teams).map(|(seed, team)| team.row(&edit.tournament, seed)).collect();
    let members: Vec<_> = teams.iter().flat_map(|it| it.member_rows(&edit.tournament)).collect();
    edit.write.insert(team::Entity, rows).await?;
    edit.write.insert(team_member::Entity, members).await?;

    let ids = teams.iter().map(|team| team.id).collect();
    edit.tournament.teams = edit.tournament.teams.changed(|all| all.extend(teams));
    Ok(ids)
}
