//! The input of a recap, the same for every format.

use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Record;

/// A team's position in seed order, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TeamRef(pub usize);

/// The caller's own number for a match, which rises in order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MatchRef(pub usize);

/// A team, and a position on its roster from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerRef(pub TeamRef, pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Team {
    pub place: u32,
    /// The size of the roster. Nobody is on two teams.
    pub players: usize,
}

/// A match that two teams really played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Played {
    pub id: MatchRef,
    pub teams: [TeamRef; 2],
    pub scores: [u32; 2],
    pub overtimes: u32,
    /// Missing when the match was reported without being started.
    pub duration: Option<Duration>,
    pub elimination: bool,
}

/// A match that one of its teams gave up, or both did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Forfeited {
    pub id: MatchRef,
    pub teams: [TeamRef; 2],
    pub gave_up: [bool; 2],
}

impl Played {
    pub(crate) fn total(&self) -> u64 {
        u64::from(self.scores[0]) + u64::from(self.scores[1])
    }

    pub(crate) fn margin(&self) -> u32 {
        self.scores[0].abs_diff(self.scores[1])
    }

    /// The match as each team saw it, the higher score first and then the better seed.
    pub(crate) fn outings(&self) -> [Outing; 2] {
        let mut outings = [0, 1].map(|side| Outing {
            id: self.id,
            team: self.teams[side],
            opponent: self.teams[1 - side],
            scored: self.scores[side],
            conceded: self.scores[1 - side],
            overtimes: self.overtimes,
        });
        outings.sort_by_key(|outing| (-outing.difference(), outing.team));
        outings
    }
}

/// A match from one team's side.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Outing {
    pub id: MatchRef,
    pub team: TeamRef,
    pub opponent: TeamRef,
    pub scored: u32,
    pub conceded: u32,
    pub overtimes: u32,
}

impl Outing {
    pub fn difference(&self) -> i64 {
        i64::from(self.scored) - i64::from(self.conceded)
    }

    pub fn result(&self) -> Ordering {
        self.scored.cmp(&self.conceded)
    }
}

#[derive(Debug, Clone)]
pub struct Summary {
    pub(crate) teams: Vec<Team>,
    pub(crate) matches: Vec<Played>,
    /// Each team's matches in order of play, so that a player's recap costs only those.
    outings: Vec<Vec<Outing>>,
    /// The same with its forfeits, each as how it did against its opponent.
    results: Vec<Vec<(MatchRef, Ordering)>>,
}

impl Summary {
    /// Takes the teams by seed and the matches in order of play.
    pub fn new(teams: Vec<Team>, matches: Vec<Played>) -> Self {
        let mut outings = vec![Vec::new(); teams.len()];
        for outing in matches.iter().flat_map(Played::outings) {
            outings[outing.team.0].push(outing);
        }
        let result = |outing: &Outing| (outing.id, outing.result());
        let results = outings.iter().map(|own: &Vec<_>| own.iter().map(result).collect()).collect();
        Self { teams, matches, outings, results }
    }

    pub fn with_forfeits(mut self, forfeits: impl IntoIterator<Item = Forfeited>) -> Self {
        for Forfeited { id, teams, gave_up } in forfeits {
            for (team, gave_up) in teams.into_iter().zip(gave_up) {
                self.results[team.0]
                    .push((id, if gave_up { Ordering::Less } else { Ordering::Greater }));
            }
        }
        self.results.iter_mut().for_each(|own| own.sort_unstable());
        self
    }

    pub(crate) fn results(&self, team: TeamRef) -> &[(MatchRef, Ordering)] {
        &self.results[team.0]
    }

    pub(crate) fn outings(&self, team: TeamRef) -> &[Outing] {
        &self.outings[team.0]
    }

    pub(crate) fn record(&self, team: TeamRef) -> Record {
        self.results(team).iter().map(|&(_, result)| result).collect()
    }
}

/// The item with the greatest key, and the first of them on a tie.
pub(crate) fn first_best<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Option<T> {
    items.into_iter().min_by_key(|item| std::cmp::Reverse(key(item)))
}
