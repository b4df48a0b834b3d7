//! The settings of a stage, which don't depend on who plays in it.

use serde::{Deserialize, Serialize};

use crate::{
    Error, MAX_GROUP_SIZE, MAX_MATCHES, MAX_SWISS_ROUNDS, MAX_SWISS_TEAMS, MAX_TEAMS, MIN_TEAMS,
    Section,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub format: Format,
    pub best_of: BestOf,
    /// How tables are ranked. Elimination formats ignore this.
    pub scoring: Scoring,
    /// How many teams of each group advance. With `None`, [`Plan::advance()`] gives the default.
    pub advance: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Format {
    Single { third_place: bool },
    Double { reset: bool },
    RoundRobin { groups: u32, meetings: u32 },
    Swiss(Swiss),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swiss {
    /// The number of rounds. With `None`, [`Swiss::rounds_for`] gives the default.
    pub rounds: Option<u32>,
    /// A team with this many wins has qualified, and is not paired again.
    pub through_at: Option<u32>,
    /// A team with this many losses is out.
    pub out_at: Option<u32>,
}

/// How many games a match has at most.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestOf {
    /// The length of a match in any round that `rounds` doesn't cover.
    pub usual: u32,
    /// Exceptions for particular rounds. If several cover a round, the last one applies.
    pub rounds: Vec<RoundLength>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundLength {
    pub section: Section,
    /// A positive number counts from the section's first round, and a negative one from its last,
    /// which is −1. `None` means every round of the section.
    pub round: Option<i32>,
    pub best_of: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    pub allows_draws: bool,
    /// The points for each result. With `None`, teams are ranked by wins and then by draws.
    pub points: Option<Points>,
    pub tie_breakers: Vec<TieBreaker>,
}

/// The points for each result, in hundredths. A Swiss bye counts as a win, and a team that forfeits
/// earns nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub win: u32,
    pub draw: u32,
    pub loss: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TieBreaker {
    HeadToHead,
    ScoreDifference,
    ScoreMade,
    Buchholz,
    SonnebornBerger,
    OpponentsWinPercentage,
    Ruling,
    Seed,
}

impl From<Format> for Plan {
    /// Makes a plan that has the default for every other setting.
    fn from(format: Format) -> Self {
        use TieBreaker::*;
        let tie_breakers = match format {
            Format::Single { .. } | Format::Double { .. } => Vec::new(),
            Format::RoundRobin { .. } => vec![HeadToHead, ScoreDifference, ScoreMade, Ruling, Seed],
            Format::Swiss(_) => {
                vec![Buchholz, HeadToHead, SonnebornBerger, ScoreDifference, Ruling, Seed]
            }
        };
        Self {
            format,
            best_of: BestOf { usual: 1, rounds: Vec::new() },
            scoring: Scoring { allows_draws: false, points: None, tie_breakers },
            advance: None,
        }
    }
}

impl Plan {
    /// How many teams of each group advance, which is 2 by default. `None` means that the teams
    /// that reach [`Swiss::through_at`] wins advance.
    pub fn advance(&self) -> Option<u32> {
        match self.format {
            Format::Swiss(Swiss { through_at: Some(_), .. }) => self.advance,
            _ => self.advance.or(Some(2)),
        }
    }
}

impl Format {
    pub fn is_elimination(self) -> bool {
        matches!(self, Self::Single { .. } | Self::Double { .. })
    }

    pub fn groups(self) -> usize {
        match self {
            Self::RoundRobin { groups, .. } => groups as usize,
            _ => 1,
        }
    }

    /// The most matches that a stage of `teams` teams can have, or an error if the format can't
    /// take that many teams.
    fn max_matches(self, stage: usize, teams: usize) -> Result<usize, Error> {
        let most = if matches!(self, Self::Swiss(_)) { MAX_SWISS_TEAMS } else { MAX_TEAMS };
        if !(MIN_TEAMS..=most).contains(&teams) {
            return Err(Error::TeamCount { stage, teams, most });
        }
        let slots = teams.next_power_of_two();
        let groups = self.groups();
        match self {
            Self::Single { third_place } => Ok(slots - 1 + usize::from(third_place)),
            Self::Double { .. } => Ok(2 * slots - 1),
            Self::Swiss(swiss) => Ok(swiss.rounds_for(teams) as usize * teams.div_ceil(2)),
            Self::RoundRobin { .. } if groups * MIN_TEAMS > teams => {
                Err(Error::TooManyGroups { stage, groups, teams })
            }
            Self::RoundRobin { .. } if groups * MAX_GROUP_SIZE < teams => {
                Err(Error::TooFewGroups { stage, teams })
            }
            Self::RoundRobin { meetings, .. } => {
                let size = teams / groups;
                let larger = teams % groups;
                Ok(meetings as usize * (groups * size * (size - 1) / 2 + larger * size))
            }
        }
    }
}

impl Swiss {
    /// The number of rounds for `teams` teams. The default is enough rounds to leave one team
    /// unbeaten, or for every team to qualify or go out.
    pub fn rounds_for(self, teams: usize) -> u32 {
        let default = match (self.through_at, self.out_at) {
            (Some(wins), Some(losses)) => wins + losses - 1,
            (wins, losses) => teams.next_power_of_two().ilog2().max(wins.or(losses).unwrap_or(1)),
        };
        self.rounds.unwrap_or(default.min(MAX_SWISS_ROUNDS))
    }
}

impl BestOf {
    /// The length of the matches in `round` of a section that has `rounds` rounds in all.
    pub(crate) fn of(&self, section: Section, round: u32, rounds: u32) -> u32 {
        let names = |named: i32| named == round as i32 || named == round as i32 - rounds as i32 - 1;
        let own =
            self.rounds.iter().rfind(|it| it.section == section && it.round.is_none_or(names));
        own.map_or(self.usual, |it| it.best_of)
    }
}

/// Checks that `teams` teams can play through all of `plans`, so that a tournament doesn't find out
/// halfway that a stage is impossible. `first` is the position of the first plan's stage, and
/// `matches` is how many matches the stages before it have.
pub(crate) fn check_plans<'a>(
    plans: impl IntoIterator<Item = &'a Plan>,
    first: usize,
    mut teams: usize,
    mut matches: usize,
) -> Result<(), Error> {
    for (stage, plan) in (first..).zip(plans) {
        matches += plan.format.max_matches(stage, teams)?;
        if matches > MAX_MATCHES {
            return Err(Error::TooManyMatches(matches));
        }
        // How many get through a Swiss stage is not known before it ends.
        let Some(advance) = plan.advance() else { break };
        teams = teams.min(advance as usize * plan.format.groups());
    }
    Ok(())
}
