//! What organisers can change about who plays at any time: a team's players, a whole team, and who
//! played a match.

use std::sync::Arc;

use podium_bracket::{Downstream, Seed, Side};
use podium_entity::lineup;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::teams::{self, NewMember, Unplaced};
use super::typed_names::{TypedNames, members_for};
use crate::club::directory::NameChoice;
use crate::id::{PlayerId, TeamId};
use crate::platform::text;
use crate::tournament::play::change::require_no_proposal;
use crate::tournament::play::results::Outcome;
use crate::tournament::store::find;
use crate::tournament::{Edit, Facts, InTournament, Kind, MatchRef, Member, NewTeam, Status, Team};
use crate::{App, Caller, Error, Result};

const UNLESS_CANCELLED: &[Status] = &[Status::Registration, Status::Running, Status::Complete];

#[derive(Debug, Clone)]
pub enum NewPlayer {
    TypedIn(String),
    /// A player from the directory of the tournament's club.
    Listed(PlayerId),
}

/// Puts a player on a team, in a free place or in the place of `replaced`. The matches that the team
/// has finished keep their players.
#[crate::boxed]
pub async fn add_player(
    app: &App,
    caller: &Caller,
    id: TeamId,
    new: NewPlayer,
    replaced: Option<PlayerId>,
    choices: &[NameChoice],
) -> Result<InTournament<Seed>> {
    let (named, players) = match &new {
        NewPlayer::Listed(player) => (vec![*player], Vec::new()),
        NewPlayer::TypedIn(name) => (Vec::new(), vec![name.clone()]),
    };
    let typed = TypedNames { players, choices, ..TypedNames::default() };
    let (edit, seed, mut unplaced) =
        Edit::of_team_with_listed(app, caller, id, named, typed).await?;
    let new = match new {
        NewPlayer::TypedIn(name) => NewMember::TypedIn(text::name("name", &name)?),
        NewPlayer::Listed(player) => {
            let is_free = edit.tournament.teams.participant(player).is_none_or(|it| it.0 == seed);
            let placed = || Error::conflict("That player has a place in this tournament already.");
            NewMember::Known(unplaced.remove(&player).filter(|_| is_free).ok_or_else(placed)?)
        }
    };
    edit.require_room_on(seed, replaced)?;
    let team = &edit.tournament.teams[seed];
    let former = Vec::from_iter(team.participants()[team.members.len()..].iter().map(|it| it.id));
    let members = members_for(&edit, caller.signed_in()?.player, vec![vec![new]], &former).await?;
    edit.commit_roster(seed, members.concat().pop(), replaced).await
}

/// Takes a player off a team. The matches that the team has finished keep their players.
#[crate::boxed]
pub async fn remove_player(
    app: &App,
    caller: &Caller,
    id: TeamId,
    player: PlayerId,
) -> Result<InTournament<Seed>> {
    let (edit, seed, _) =
        Edit::of_team_with_listed(app, caller, id, Vec::new(), TypedNames::default()).await?;
    edit.require_room_on(seed, Some(player))?;
    if edit.tournament.teams[seed].members.len() == 1 {
        return Err(Error::conflict(
            "That is the team's only player. Replace them, or remove or withdraw the team.",
        ));
    }
    edit.commit_roster(seed, None, Some(player)).await
}

/// Gives the place of a team that has not played to another, which takes over its id and its matches.
/// If the old team has left, the matches that it forfeited are reopened.
#[crate::boxed]
pub async fn replace_team(
    app: &App,
    caller: &Caller,
    id: TeamId,
    new: NewTeam,
    downstream: Downstream,
    choices: &[NameChoice],
) -> Result<InTournament<Seed>> {
    let (named, typed) = teams::people_in(std::slice::from_ref(&new), choices);
    let (mut edit, seed, mut unplaced) =
        Edit::of_team_with_listed(app, caller, id, named, typed).await?;
    let old = edit.tournament.teams[seed].clone();
    let mut stages = edit.tournament.draw.iter().flat_map(|draw| draw.competition.brackets());
    if stages.any(|stage| stage.has_played(seed)) {
        let name = &old.name;
        return Err(Error::conflict(format!(
            "“{name}” has played. Replace its players one by one instead."
        )));
    } else if old.departure.is_some() {
        let reinstated = edit.reinstate(seed, downstream).await?;
        edit.add_event(reinstated);
    }
    if let Some(draw) = edit.tournament.draw.clone() {
        require_no_proposal(&edit.tournament, &draw.path(seed))?;
        edit.touched.extend(draw.path(seed).into_iter().map(|key| draw.id(key)));
        edit.replaced = Some(id);
    }
    let checked = teams::check(&edit.tournament, "team", new, &mut unplaced)?;
    let name = checked.respelled(&edit);
    let mut team = Team { id, avatar_url: checked.avatar_url, ..Team::new(app, name, Vec::new()) };
    edit.tournament.require_unique_name(&team)?;
    let leaving = Vec::from_iter(old.participants().iter().map(|player| player.id));
    let added_by = caller.signed_in()?.player;
    team.members = members_for(&edit, added_by, vec![checked.members], &leaving).await?.concat();
    team.ensure_owner();

    edit.delete_chat_and_kicks(id).await?;
    let lineups = lineup::Column::MatchId.is_in(old.lineups.keys().copied());
    let lineups =
        lineup::Entity::delete_many().filter(lineups).filter(lineup::Column::TeamId.eq(id));
    lineups.exec(&edit.write.txn).await?;
    edit.save_team(team, Kind::TeamUpdated).await?;
    edit.delete_unclaimed_players(&old.members).await?;
    Ok((edit.finish().await?, seed))
}

/// Corrects who played one side of a match that has ended. They must be on that team, or have played
/// for it.
#[crate::boxed]
pub async fn set_lineup(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    side: Side,
    players: &[PlayerId],
) -> Outcome {
    caller.require_no_key()?;
    let (mut edit, key) = Edit::of_match(app, caller, id).await?;
    let state = &edit.draw()?[key];
    let seed = state.team(side).filter(|_| state.play.ended_at.is_some()).ok_or_else(|| {
        Error::conflict(
            "This match has not ended, so it is for the team's present players. Change those.",
        )
    })?;
    let team = &edit.tournament.teams[seed];
    let lineup: Vec<Arc<_>> =
        team.participants().into_iter().filter(|it| players.contains(&it.id)).cloned().collect();
    if lineup.is_empty() || lineup.len() != players.len() {
        let problem =
            "must name, once each, one or more who are on that team or have played for it";
        return Err(Error::invalid("playerIds", problem));
    }
    edit.tournament.require_size(lineup.len())?;

    let (match_id, team_id, tournament_id) = (id.id, team.id, edit.tournament.id());
    let old = lineup::Entity::delete_many().filter(lineup::Column::MatchId.eq(match_id));
    old.filter(lineup::Column::TeamId.eq(team_id)).exec(&edit.write.txn).await?;
    let row = |&player_id| lineup::Model { match_id, player_id, team_id, tournament_id };
    edit.write.insert(lineup::Entity, players.iter().map(row).collect::<Vec<_>>()).await?;
    edit.tournament.teams =
        edit.tournament.teams.with(seed, |it| drop(it.lineups.insert(match_id, lineup)));
    let facts =
        Facts::about_teams(Kind::RosterChanged, [team_id]).about_match(&edit.tournament, key);
    Ok((edit.commit(facts).await?, key))
}

impl<'a> Edit<'a> {
    async fn of_team_with_listed(
        app: &'a App,
        caller: &Caller,
        id: TeamId,
        named: Vec<PlayerId>,
        typed: TypedNames<'_>,
    ) -> Result<(Self, Seed, Unplaced)> {
        caller.signed_in()?;
        let tournament = find::tournament_of_team(app, id).await?.ok_or(Error::NotFound("team"))?;
        let (edit, unplaced) =
            Self::with_listed(app, caller, tournament, "team", named, typed).await?;
        let seed = edit.tournament.teams.seed_of(id).ok_or(Error::NotFound("team"))?;
        edit.require(UNLESS_CANCELLED, "change a team's players")?;
        Ok((edit, seed, unplaced))
    }

    /// Fails unless `replaced` is on the team, or without one, unless the team has a free place.
    pub(crate) fn require_room_on(&self, seed: Seed, replaced: Option<PlayerId>) -> Result<()> {
        let team = &self.tournament.teams[seed];
        match replaced {
            Some(player) => {
                team.role_of(player).map(drop).ok_or(Error::NotFound("player on that team"))
            }
            None => self.tournament.require_size(team.members.len() + 1),
        }
    }

    /// Adds `new` to a team's roster and takes `replaced` off it, and commits.
    pub(crate) async fn commit_roster(
        mut self,
        seed: Seed,
        new: Option<Member>,
        replaced: Option<PlayerId>,
    ) -> Result<InTournament<Seed>> {
        // A lobby's readiness, and its live game, belong to the player and not to the team.
        let next = self.tournament.next_match(seed).filter(|_| replaced.is_some());
        if let Some(key) = next {
            if self
                .draw()?
                .note(key)
                .and_then(|it| it.lobby)
                .is_some_and(|it| it.deadline.is_none())
            {
                return Err(Error::conflict(
                    "That player is in a live game. Wait until it has ended.",
                ));
            }
            self.change_note(key, |note| note.lobby = None);
        }
        let mut team = match self.tournament.draw {
            Some(_) => self.with_lineups_stored(seed).await?,
            None => self.tournament.teams[seed].clone(),
        };
        let gone: Vec<Member> =
            team.members.extract_if(.., |member| Some(member.player.id) == replaced).collect();
        // Someone who has been taken off could otherwise come back with the code that they know.
        if gone.iter().any(|member| member.claim_code.is_none()) {
            team.invite_code = Some(self.write.app.random.text::<12>());
        }
        team.members.extend(new);
        team.ensure_owner();
        self.save_team(team, Kind::RosterChanged).await?;
        self.delete_unclaimed_players(&gone).await?;
        Ok((self.finish().await?, seed))
    }
}
