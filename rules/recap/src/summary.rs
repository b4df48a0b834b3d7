//! The input of a recap, which is the same for every tournament format.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Record;

/// A team's position in seed order, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TeamRef(pub usize);

/// A number that the caller chooses for a match. The numbers must rise in order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MatchRef(pub usize);

/// A player, as their team and their position from 0 among everyone who was on that team.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerRef(pub TeamRef, pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Team {
    pub place: u32,
    /// How many players were on the team at any time. No player is on two teams.
    pub players: usize,
}

/// A match that was played, and not forfeited.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Played {
    pub id: MatchRef,
    pub teams: [TeamRef; 2],
    /// How the first team did against the second, where `Greater` is a win. In a series, the winner
    /// can have fewer points in total.
    pub result: Ordering,
    /// The two teams' points in each game. The list is empty if the points are not known.
    pub games: Vec<[u32; 2]>,
    pub overtimes: u32,
    /// `None` if the match was reported without being started.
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
        self.games.iter().flatten().copied().map(u64::from).sum()
    }

    /// The match from each team's point of view. The winner comes first, or the better seed in a
    /// draw.
    pub(crate) fn team_matches(&self) -> [TeamMatch; 2] {
        let points = |side: usize| self.games.iter().map(move |game| game[side]);
        let mut team_matches = [0, 1].map(|side| TeamMatch {
            id: self.id,
            team: self.teams[side],
            opponent: self.teams[1 - side],
            result: [self.result, self.result.reverse()][side],
            has_points: !self.games.is_empty(),
            scored: points(side).map(u64::from).sum(),
            conceded: points(1 - side).map(u64::from).sum(),
            best: points(side).max().unwrap_or(0),
            overtimes: self.overtimes,
        });
        team_matches.sort_by_key(|team_match| (team_match.result.reverse(), team_match.team));
        team_matches
    }
}

/// A match from one team's point of view.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TeamMatch {
    pub id: MatchRef,
    pub team: TeamRef,
    pub opponent: TeamRef,
    pub result: Ordering,
    pub has_points: bool,
    pub scored: u64,
    pub conceded: u64,
    /// The most points that the team scored in one game.
    pub best: u32,
    pub overtimes: u32,
}

impl TeamMatch {
    pub fn difference(&self) -> i64 {
        self.scored as i64 - self.conceded as i64
    }

    /// Whether the team won and also scored more points than its opponent.
    pub fn is_clear_win(&self) -> bool {
        self.result.is_gt() && self.difference() > 0
    }
}

/// A finished tournament's teams and matches, from which the facts of its recaps are found.
#[derive(Debug, Clone)]
pub struct Summary {
    pub(crate) teams: Vec<Team>,
    pub(crate) matches: Vec<Played>,
    /// Each team's played matches in order of play, so that a player's recap needn't scan all the
    /// matches.
    team_matches: Vec<Vec<TeamMatch>>,
    /// Each team's results in order of play, including forfeits.
    results: Vec<Vec<(MatchRef, Ordering)>>,
    absences: HashSet<(PlayerRef, MatchRef)>,
}

impl Summary {
    /// Makes a summary from the teams in seed order and the matches in order of play.
    pub fn new(teams: Vec<Team>, matches: Vec<Played>) -> Self {
        let mut team_matches = vec![Vec::new(); teams.len()];
        for team_match in matches.iter().flat_map(Played::team_matches) {
            team_matches[team_match.team.0].push(team_match);
        }
        let result = |team_match: &TeamMatch| (team_match.id, team_match.result);
        let results =
            team_matches.iter().map(|own: &Vec<_>| own.iter().map(result).collect()).collect();
        Self { teams, matches, team_matches, results, absences: HashSet::new() }
    }

    /// Records which players missed which of their team's matches.
    pub fn with_absences(self, absences: impl IntoIterator<Item = (PlayerRef, MatchRef)>) -> Self {
        Self { absences: absences.into_iter().collect(), ..self }
    }

    pub(crate) fn took_part(&self, player: PlayerRef, id: MatchRef) -> bool {
        !self.absences.contains(&(player, id))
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

    pub(crate) fn team_matches(&self, team: TeamRef) -> &[TeamMatch] {
        &self.team_matches[team.0]
    }

    pub(crate) fn record(&self, team: TeamRef) -> Record {
        self.results(team).iter().map(|&(_, result)| result).collect()
    }
}

/// The item with the greatest key. Unlike `Iterator::max_by_key`, this returns the first of several
/// equal items.
pub(crate) fn first_max_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Option<T> {
    items.into_iter().min_by_key(|item| std::cmp::Reverse(key(item)))
}
