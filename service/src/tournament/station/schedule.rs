//! Which matches can be played now, and which come next.

use std::collections::HashSet;

use podium_bracket::{MatchKey, Seed, Status};

use crate::id::MatchId;
use crate::tournament::Tournament;
use crate::{Error, Result};

impl Tournament {
    /// The matches that could all start now, in order of play. Each is ready and has no station.
    /// Its teams are not on a station, not in a running match, and not in an earlier match of this
    /// list.
    pub fn playable_matches(&self) -> Vec<MatchKey> {
        self.playable(self.busy_teams(), |_| true)
    }

    /// The matches that have not begun and have no station. The playable matches come first, then
    /// the other matches whose teams are known, and then the rest. Each part is in order of play.
    pub fn next_matches(&self) -> Vec<MatchKey> {
        let Some(draw) = self.running() else { return Vec::new() };
        let playable = self.playable_matches();
        let stationed: HashSet<_> = self.stations.iter().filter_map(|it| it.current).collect();
        let competition = &draw.competition;
        let mut keys: Vec<_> = (competition.matches_of(competition.current()))
            .filter(|(_, state)| matches!(state.status(), Status::Ready | Status::Waiting))
            .map(|(key, _)| key)
            .filter(|&key| !competition.fixture(key).is_bye() && !stationed.contains(&draw.id(key)))
            .collect();
        keys.sort_by_key(|&key| {
            (playable.binary_search(&key).is_err(), draw[key].status() != Status::Ready)
        });
        keys
    }

    /// Picks matches by the rules of [`Self::playable_matches`], but only those that `wanted`
    /// accepts and that have no team in `busy`.
    pub(super) fn playable(
        &self,
        mut busy: HashSet<Seed>,
        wanted: impl Fn(MatchId) -> bool,
    ) -> Vec<MatchKey> {
        let Some(draw) = self.running() else { return Vec::new() };
        let mut playable = Vec::new();
        for (key, state) in draw.competition.matches_of(draw.competition.current()) {
            let Some(teams) = state.teams().filter(|_| state.status() == Status::Ready) else {
                continue;
            };
            if teams.iter().all(|team| !busy.contains(team)) && wanted(draw.id(key)) {
                busy.extend(teams);
                playable.push(key);
            }
        }
        playable
    }

    /// The teams that are on a station or in a running match.
    pub(super) fn busy_teams(&self) -> HashSet<Seed> {
        let Some(draw) = self.running() else { return HashSet::new() };
        let stationed = self.stations.iter().filter_map(|station| draw.get(station.current?));
        let stage = draw.competition.matches_of(draw.competition.current()).map(|(_, state)| state);
        let running = stage.filter(|state| state.status() == Status::Running);
        stationed.chain(running).filter_map(|state| state.teams()).flatten().collect()
    }

    /// Fails if a match can't go on a station, because one of its teams is on another station or is
    /// in the middle of another match.
    pub(super) fn require_free(&self, key: MatchKey) -> Result<()> {
        let Some(draw) = &self.draw else { return Ok(()) };
        let is_playing = |&team: &Seed| {
            self.next_match(team)
                .is_some_and(|next| next != key && draw[next].status() == Status::Running)
        };
        match draw[key].teams().into_iter().flatten().find(is_playing) {
            Some(team) if draw[key].status() == Status::Ready => Err(Error::conflict(format!(
                "“{}” is playing another match.",
                self.teams[team].name
            ))),
            _ => self.require_on_no_other_station(key),
        }
    }

    /// Fails if one of a match's teams is on a station for a different match.
    pub(in crate::tournament) fn require_on_no_other_station(&self, key: MatchKey) -> Result<()> {
        let Some(draw) = &self.draw else { return Ok(()) };
        for station in self.stations.iter().filter(|station| station.current != Some(draw.id(key)))
        {
            let teams = station.current.and_then(|id| draw.get(id)?.teams());
            if let Some(team) =
                teams.into_iter().flatten().find(|&it| draw[key].side_of(it).is_some())
            {
                let team = &self.teams[team].name;
                let station = &station.name;
                return Err(Error::conflict(format!(
                    "“{team}” is on “{station}” for another match."
                )));
            }
        }
        Ok(())
    }
}
