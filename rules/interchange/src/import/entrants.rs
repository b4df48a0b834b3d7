//! Turns an export's participants into teams. Only participants who played become teams, and their
//! seeds are renumbered without gaps.

use std::collections::{HashMap, HashSet};

use podium_bracket::Seed;

use super::Error;
use super::export::{Id, Match, Participant, one_line};

pub struct Entrants {
    teams: Vec<Team>,
    /// Each participant's seed, or `None` for a participant who never played.
    seeds: Vec<Option<Seed>>,
    absentees: Vec<String>,
    ids: Ids,
}

pub struct Team {
    pub name: String,
    pub roster: Vec<String>,
    pub is_active: bool,
    pub final_rank: Option<u32>,
}

/// Maps ids to positions in the list of participants. Challonge numbers participants and group
/// players separately, so one id can mean a different participant in each map.
#[derive(Default)]
struct Ids {
    own: HashMap<Id, usize>,
    in_groups: HashMap<Id, usize>,
}

impl Entrants {
    pub fn new(mut participants: Vec<Participant>, matches: &[Match]) -> Result<Self, Error> {
        participants.sort_by_key(|it| it.seed.unwrap_or(u32::MAX));
        let ids = Ids::new(&participants)?;
        let mut played = HashSet::new();
        for source in matches.iter().filter(|it| it.is_complete()) {
            if let (Some(home), Some(away)) = (source.player1_id, source.player2_id) {
                played.extend([ids.find(home, source)?, ids.find(away, source)?]);
            }
        }
        let mut teams = Vec::new();
        let mut seeds = vec![None; participants.len()];
        let mut absentees = Vec::new();
        for (at, it) in participants.into_iter().enumerate() {
            let names = [it.name, it.display_name, it.username, it.challonge_username];
            let name = names.iter().flatten().find_map(|name| one_line(name));
            let name = name.unwrap_or_else(|| format!("Participant {}", it.id));
            if played.contains(&at) {
                seeds[at] = Some(Seed::at(teams.len()));
                let is_active = it.active != Some(false);
                teams.push(Team { name, roster: it.roster, is_active, final_rank: it.final_rank });
            } else {
                absentees.push(name);
            }
        }
        Ok(Self { teams, seeds, absentees, ids })
    }

    /// The seed of the participant with this `id` in the match `source`, or `None` if they never
    /// played.
    pub fn seed(&self, id: Option<Id>, source: &Match) -> Result<Option<Seed>, Error> {
        id.map_or(Ok(None), |id| Ok(self.seeds[self.ids.find(id, source)?]))
    }

    pub fn team(&self, seed: Seed) -> &Team {
        &self.teams[seed.index()]
    }

    /// The error for a team that did something impossible, such as playing twice in one round.
    pub fn team_error(&self, seed: Seed, problem: &str) -> Error {
        Error::inconsistent(format!("\"{:.60}\" {problem}", self.team(seed).name))
    }

    /// The teams, and the names of the participants who never played.
    pub fn into_teams(self) -> (Vec<Team>, Vec<String>) {
        (self.teams, self.absentees)
    }
}

impl Ids {
    fn new(participants: &[Participant]) -> Result<Self, Error> {
        let mut ids = Self::default();
        for (at, participant) in participants.iter().enumerate() {
            let register = |known: &mut HashMap<Id, usize>, id| match known.insert(id, at) {
                Some(other) if other != at => {
                    Err(Error::inconsistent(format!("two participants have the id {id}")))
                }
                _ => Ok(()),
            };
            register(&mut ids.own, participant.id)?;
            for &id in participant.group_player_ids.iter().flatten() {
                register(&mut ids.in_groups, id)?;
            }
        }
        Ok(ids)
    }

    fn find(&self, id: Id, source: &Match) -> Result<usize, Error> {
        let own = self.own.get(&id);
        let in_groups = self.in_groups.get(&id);
        let found = if source.group_id.is_some() { in_groups.or(own) } else { own.or(in_groups) };
        found.copied().ok_or_else(|| {
            Error::inconsistent(format!("{source} has a player {id} who is not a participant"))
        })
    }
}
