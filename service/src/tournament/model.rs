//! A tournament in memory. Cloning one is cheap at any size.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Index;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_bracket::{Bracket, MatchKey, Seed, Side, Standing};

use super::lfg::Queue;
use super::{Departure, Draw, Header, Role, Stage, Station, Status};
use crate::account::Player;
use crate::id::{MatchId, PlayerId, TeamId, TournamentId};

#[derive(Debug, Clone)]
pub struct Tournament {
    pub header: Arc<Header>,
    /// The creator, and then the others in the order in which they were added.
    pub(crate) organisers: Arc<Vec<Arc<Player>>>,
    /// The organisers who have not yet helped to run the tournament. The public doesn't see them.
    pub(super) idle_organisers: Arc<Vec<PlayerId>>,
    /// The staff of the tournament's club, who count as organisers too.
    pub(super) club_staff: Arc<Vec<PlayerId>>,
    pub teams: Arc<Teams>,
    /// The players who are looking for a group, and after the start the substitutes.
    pub(crate) queue: Queue,
    /// In order of play.
    pub stages: Arc<Vec<Stage>>,
    pub stations: Arc<Vec<Station>>,
    /// The matches and their results. `None` until the tournament starts.
    pub draw: Option<Arc<Draw>>,
}

impl Tournament {
    pub fn id(&self) -> TournamentId {
        self.header.id
    }

    /// Works out the status; no other code decides it. A tournament is complete when its last stage
    /// has started and every match is ended or skipped.
    pub fn status(&self) -> Status {
        match &self.draw {
            _ if self.header.status == Status::Cancelled => Status::Cancelled,
            None => Status::Registration,
            Some(draw) if draw.competition.is_complete() => Status::Complete,
            Some(_) => Status::Running,
        }
    }

    /// The standings, best first. Before the start the teams are in order of seed.
    pub fn standings(&self) -> Cow<'_, [Standing]> {
        match &self.draw {
            Some(draw) => draw.standings().into(),
            None => self.teams.iter().map(|(team, _)| Standing::new(team, team.0)).collect(),
        }
    }

    /// The draw, if the tournament is running.
    pub fn running(&self) -> Option<&Draw> {
        self.draw.as_deref().filter(|_| self.status() == Status::Running)
    }

    /// The bracket of a stage, if the stage has started.
    pub fn bracket(&self, stage: usize) -> Option<&Bracket> {
        self.draw.as_ref()?.competition.brackets().get(stage)
    }

    /// The index of the stage that has its seeding and is waiting for an organiser to start it.
    pub fn awaited_stage(&self) -> Option<usize> {
        let started = self.running()?.competition.brackets();
        started.last()?.is_complete().then_some(started.len())
    }

    pub fn key_of(&self, id: MatchId) -> Option<MatchKey> {
        self.draw.as_ref()?.key_of(id)
    }

    /// The ids of a match's home and away teams, as far as they are known. Two revisions are compared
    /// by these, because a team's seed changes when a latecomer above it is taken out.
    pub(crate) fn teams_in(&self, id: MatchId) -> [Option<TeamId>; 2] {
        let state = self.draw.as_ref().and_then(|draw| draw.get(id));
        Side::BOTH.map(|side| Some(self.teams[state?.team(side)?].id))
    }

    /// The match that a team is playing or waiting for.
    pub fn next_match(&self, team: Seed) -> Option<MatchKey> {
        self.running()?.competition.next_match(team)
    }

    /// The home and away teams of a match that is ready or running.
    pub(crate) fn playing_teams(&self, key: MatchKey) -> Option<[&Team; 2]> {
        let state = &self.running()?[key];
        Some(state.teams().filter(|_| state.status().is_playable())?.map(|seed| &self.teams[seed]))
    }

    pub(crate) fn header_mut(&mut self) -> &mut Header {
        Arc::make_mut(&mut self.header)
    }
}

#[derive(Debug, Clone)]
pub struct Team {
    pub id: TeamId,
    pub name: String,
    pub avatar_url: Option<String>,
    /// The roster, with the longest-standing member first.
    pub members: Vec<Member>,
    pub checked_in_at: Option<DateTime<Utc>>,
    /// Why the team no longer plays, if it left after the start.
    pub departure: Option<Departure>,
    /// The code with which players join. Only the team's owner and managers, and the organisers,
    /// may see it.
    pub(super) invite_code: Option<String>,
    /// The players of each match that the team finished before its roster last changed.
    pub(crate) lineups: HashMap<MatchId, Vec<Arc<Player>>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    pub player: Arc<Player>,
    pub role: Role,
    /// Whether an organiser put the player on the team, rather than the player joining.
    pub(super) is_listed: bool,
    /// The code of the claim link, while this member is a typed-in name that nobody has claimed.
    /// Only organisers may see it.
    pub(super) claim_code: Option<String>,
}

/// The teams by seed, which can also be found by id and by player.
#[derive(Debug, Default)]
pub struct Teams {
    by_seed: Vec<Arc<Team>>,
    seeds: HashMap<TeamId, Seed>,
    places: HashMap<PlayerId, (Seed, usize)>,
}

impl Teams {
    pub fn len(&self) -> usize {
        self.by_seed.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_seed.is_empty()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Seed, &Arc<Team>)> {
        self.by_seed.iter().enumerate().map(|(index, team)| (Seed::at(index), team))
    }

    pub fn seed_of(&self, team: TeamId) -> Option<Seed> {
        self.seeds.get(&team).copied()
    }

    /// A player's team, and their position on its roster.
    pub fn place_of(&self, player: PlayerId) -> Option<(Seed, usize)> {
        self.places.get(&player).copied()
    }

    pub(crate) fn player_count(&self) -> usize {
        self.places.len()
    }

    /// Returns a copy in which `change` has been applied to the list of teams.
    pub(super) fn changed(&self, change: impl FnOnce(&mut Vec<Arc<Team>>)) -> Arc<Self> {
        let mut by_seed = self.by_seed.clone();
        change(&mut by_seed);
        Arc::new(by_seed.into_iter().collect())
    }

    /// Returns a copy in which `change` has been applied to the team with this seed.
    pub(super) fn with(&self, seed: Seed, change: impl FnOnce(&mut Team)) -> Arc<Self> {
        self.changed(|teams| change(Arc::make_mut(&mut teams[seed.index()])))
    }
}

impl FromIterator<Arc<Team>> for Teams {
    fn from_iter<I: IntoIterator<Item = Arc<Team>>>(by_seed: I) -> Self {
        let mut teams = Self::default();
        for (index, team) in by_seed.into_iter().enumerate() {
            let seed = Seed::at(index);
            teams.seeds.insert(team.id, seed);
            let places = team
                .members
                .iter()
                .enumerate()
                .map(|(position, it)| (it.player.id, (seed, position)));
            teams.places.extend(places);
            teams.by_seed.push(team);
        }
        teams
    }
}

impl Index<Seed> for Teams {
    type Output = Team;

    fn index(&self, seed: Seed) -> &Team {
        &self.by_seed[seed.index()]
    }
}
