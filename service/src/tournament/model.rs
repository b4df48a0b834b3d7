//! A tournament in memory. Cloning one is cheap at any size.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_bracket::{MatchIndex, Seed, Standing};

use super::{Draw, Header, Role, Stage, Status};
use crate::account::Player;
use crate::id::{PlayerId, TeamId, TournamentId};
use crate::lfg::Queue;

#[derive(Debug, Clone)]
pub struct Tournament {
    pub header: Arc<Header>,
    /// The creator, and then the others in the order in which they were added.
    pub organisers: Arc<Vec<Arc<Player>>>,
    /// The staff of its club, who organise it too.
    pub(super) club_staff: Arc<Vec<PlayerId>>,
    pub teams: Arc<Teams>,
    /// Who is looking for a group, and after the start the subs.
    pub(crate) queue: Queue,
    pub stage: Stage,
    /// Present from the start.
    pub draw: Option<Draw>,
}

impl Tournament {
    pub fn id(&self) -> TournamentId {
        self.header.id
    }

    /// The one function that decides a status. A tournament is complete when its last stage has
    /// started and every match is ended or skipped.
    pub fn status(&self) -> Status {
        match &self.draw {
            _ if self.header.status == Status::Cancelled => Status::Cancelled,
            None => Status::Registration,
            Some(draw) if draw.bracket.is_complete() => Status::Complete,
            Some(_) => Status::Running,
        }
    }

    /// Best first. Before the start that is by seed.
    pub fn standings(&self) -> Vec<Standing> {
        match &self.draw {
            Some(draw) => draw.bracket.standings(),
            None => self
                .teams
                .iter()
                .map(|(team, _)| Standing { team, place: None, wins: 0, losses: 0 })
                .collect(),
        }
    }

    /// The match that a team is playing or waiting for.
    pub fn next_match(&self, team: Seed) -> Option<MatchIndex> {
        self.draw.as_ref().filter(|_| self.status() == Status::Running)?.bracket.next_match(team)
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
    /// The longest-standing first.
    pub members: Vec<Member>,
    pub checked_in_at: Option<DateTime<Utc>>,
    /// It is for its owner, its managers and the organisers.
    pub(super) invite_code: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    pub player: Arc<Player>,
    pub role: Role,
    /// Whether an organiser gave them this place.
    pub(super) is_listed: bool,
    /// Present while this is a typed-in name that nobody has claimed. It is for organisers only.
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

    /// These teams after a change to their list.
    pub(super) fn changed(&self, change: impl FnOnce(&mut Vec<Arc<Team>>)) -> Arc<Self> {
        let mut by_seed = self.by_seed.clone();
        change(&mut by_seed);
        Arc::new(by_seed.into_iter().collect())
    }

    /// These teams after a change to one of them.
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
