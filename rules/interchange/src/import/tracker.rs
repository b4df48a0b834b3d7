//! Follows each team through an elimination bracket, and refuses matches that no real bracket could
//! have.

use std::collections::BTreeMap;

use podium_bracket::{
    Forfeit, MAX_TEAMS, Play, RecordedMatch, Section, Seed, Side, Slot, StoredStage,
};

use super::Error;
use super::entrants::Entrants;
use super::parsed_match::{self, PlayedMatch};

/// The most rounds on the winners' side. The losers' side can have twice as many.
const MAX_ROUNDS: usize = MAX_TEAMS.ilog2() as usize;

pub fn winner_first(played: &PlayedMatch<'_>) -> Result<[Seed; 2], Error> {
    let slots = played.teams.map(Slot::Team);
    let state = podium_bracket::Match { slots, play: played.play.clone() };
    let side = state.winning_side();
    let side =
        side.ok_or_else(|| Error::inconsistent(format!("{} has no winner", played.source)))?;
    Ok([side, side.other()].map(|side: Side| played.teams[side as usize]))
}

/// Where a team stands after the matches so far.
#[derive(Clone, Copy, PartialEq)]
enum TeamState {
    Unbeaten,
    /// The team lost in this round of the winners' side.
    Beaten(u32),
    /// The team won its latest match on the losers' side.
    Surviving,
    Out,
}

pub struct BracketTracker<'a> {
    entrants: &'a Entrants,
    states: BTreeMap<Seed, TeamState>,
    pub matches: Vec<RecordedMatch>,
}

impl<'a> BracketTracker<'a> {
    pub fn new(entrants: &'a Entrants) -> Self {
        Self { entrants, states: BTreeMap::new(), matches: Vec::new() }
    }

    /// Adds all the matches of the winners' or the losers' side, and returns how many rounds that
    /// side has. A team may start on either side.
    pub fn add_side(
        &mut self,
        section: Section,
        matches: Vec<PlayedMatch<'_>>,
    ) -> Result<u32, Error> {
        let rounds = parsed_match::in_rounds(matches, self.entrants)?;
        let count = rounds.len();
        let is_winners = section == Section::Winners;
        if count > if is_winners { MAX_ROUNDS } else { 2 * MAX_ROUNDS } {
            return Err(Error::inconsistent(format!("no bracket has {count} rounds on one side")));
        }
        for (round, matches) in (1..).zip(rounds) {
            let next = if is_winners {
                [TeamState::Unbeaten, TeamState::Beaten(round)]
            } else {
                [TeamState::Surviving, TeamState::Out]
            };
            for played in matches {
                for (team, state) in winner_first(&played)?.into_iter().zip(next) {
                    let problem = match self.states.insert(team, state) {
                        Some(TeamState::Beaten(_)) if is_winners => "plays on after losing",
                        Some(TeamState::Out) => "plays on after going out",
                        Some(TeamState::Unbeaten) if !is_winners => {
                            "is among the losers but never lost"
                        }
                        _ => continue,
                    };
                    return Err(self.entrants.team_error(team, problem));
                }
                self.matches.push(played.record(section, 1, round));
            }
        }
        if is_winners && self.teams_where(|state| state == TeamState::Unbeaten).len() != 1 {
            return Err(Error::inconsistent("the bracket doesn't come down to one final"));
        }
        Ok(count as u32)
    }

    /// Returns the two grand finalists, the unbeaten team first. `rounds` is the number of winners'
    /// rounds. If the losers' final was never played, the loser of the winners' final takes it by
    /// forfeit.
    pub fn finalists(&mut self, rounds: u32) -> Result<[Seed; 2], Error> {
        let dropped = self.teams_where(|state| matches!(state, TeamState::Beaten(_)));
        if let Some(&team) = dropped.iter().find(|it| self.states[it] != TeamState::Beaten(rounds))
        {
            return Err(self.entrants.team_error(team, "loses once and never plays again"));
        }
        let unbeaten = self.teams_where(|state| state == TeamState::Unbeaten);
        match (
            &unbeaten[..],
            &dropped[..],
            &self.teams_where(|state| state == TeamState::Surviving)[..],
        ) {
            (&[unbeaten], &[challenger], []) | (&[unbeaten], [], &[challenger]) => {
                Ok([unbeaten, challenger])
            }
            (&[unbeaten], &[second], &[third]) => {
                let round = self.matches.last().map_or(0, |it| it.round) + 1;
                self.add_forfeit(Section::Losers, round, [second, third]);
                Ok([unbeaten, second])
            }
            _ => Err(Error::inconsistent("the losers' side doesn't come down to one team")),
        }
    }

    /// Adds a match that the away team forfeits. Challonge can skip some matches that Podium needs
    /// to work out the places.
    pub fn add_forfeit(&mut self, section: Section, round: u32, [home, away]: [Seed; 2]) {
        let ended_at = self.matches.iter().filter_map(|it| it.play.ended_at).max();
        let play = Play { ended_at, forfeit: Some(Forfeit::Away), ..Play::default() };
        self.matches.push(RecordedMatch { section, group: 1, round, home, away: Some(away), play });
    }

    pub fn lost_in(&self, team: Seed, round: u32) -> bool {
        self.states.get(&team) == Some(&TeamState::Beaten(round))
    }

    fn teams_where(&self, is_wanted: impl Fn(TeamState) -> bool) -> Vec<Seed> {
        self.states.iter().filter(|(_, state)| is_wanted(**state)).map(|(&team, _)| team).collect()
    }

    pub fn finish(self) -> Result<StoredStage, Error> {
        Ok(StoredStage::from_recorded(self.states.into_keys().collect(), self.matches)?)
    }
}
