//! How a stage is to be played, before it is known by whom.

use serde::{Deserialize, Serialize};

use crate::{
    Error, MAX_GROUP_SIZE, MAX_MATCHES, MAX_SWISS_ROUNDS, MAX_SWISS_TEAMS, MAX_TEAMS, MIN_TEAMS,
    Section,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub format: Format,
    pub best_of: BestOf,
    /// Elimination has no use for it.
    pub scoring: Scoring,
    /// How many of each group go on to the next stage, if that is not the default.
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
    /// Left out, see [`Swiss::rounds_for`].
    pub rounds: Option<u32>,
    /// A team with this many wins is through, and is paired no more.
    pub through_at: Option<u32>,
    /// A team with this many losses is out.
    pub out_at: Option<u32>,
}

/// How many games a match has at most.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestOf {
    pub usual: u32,
    /// The last that names a round counts.
    pub rounds: Vec<RoundLength>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundLength {
    pub section: Section,
    /// From 1, or backwards from −1, the section's last. `None` is all of them.
    pub round: Option<i32>,
    pub best_of: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    pub allows_draws: bool,
    /// Without them, teams rank by wins and then by draws.
    pub points: Option<Points>,
    pub tie_breakers: Vec<TieBreaker>,
}

/// In hundredths. A bye is a win, and a forfeit earns nothing.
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
    /// With every default.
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
    /// How many of each group go on. `None` is those who are through a Swiss stage.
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

    /// The most matches that this many teams can come to, if the format takes them.
    fn room_for(self, stage: usize, teams: usize) -> Result<usize, Error> {
        let most = if matches!(self, Self::Swiss(_)) { MAX_SWISS_TEAMS } else { MAX_TEAMS };
        if !(MIN_TEAMS..=most).contains(&teams) {
            return Err(Error::TeamCount { stage, teams, most });
        }
        let (slots, groups) = (teams.next_power_of_two(), self.groups());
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
                let (size, larger) = (teams / groups, teams % groups);
                Ok(meetings as usize * (groups * size * (size - 1) / 2 + larger * size))
            }
        }
    }
}

impl Swiss {
    /// By default enough to leave one team unbeaten, or to see every team through or out.
    pub fn rounds_for(self, teams: usize) -> u32 {
        let default = match (self.through_at, self.out_at) {
            (Some(wins), Some(losses)) => wins + losses - 1,
            (wins, losses) => teams.next_power_of_two().ilog2().max(wins.or(losses).unwrap_or(1)),
        };
        self.rounds.unwrap_or(default.min(MAX_SWISS_ROUNDS))
    }
}

impl BestOf {
    /// For a round of a section that has `rounds`.
    pub(crate) fn of(&self, section: Section, round: u32, rounds: u32) -> u32 {
        let names = |named: i32| named == round as i32 || named == round as i32 - rounds as i32 - 1;
        let own =
            self.rounds.iter().rfind(|it| it.section == section && it.round.is_none_or(names));
        own.map_or(self.usual, |it| it.best_of)
    }
}

/// Refuses plans that `teams` can't play through, from stage `first` on, so that a tournament
/// doesn't find out halfway. `matches` is how many the stages before that have room for.
pub(crate) fn check_chain<'a>(
    plans: impl IntoIterator<Item = &'a Plan>,
    first: usize,
    mut teams: usize,
    mut matches: usize,
) -> Result<(), Error> {
    for (stage, plan) in (first..).zip(plans) {
        matches += plan.format.room_for(stage, teams)?;
        if matches > MAX_MATCHES {
            return Err(Error::TooManyMatches(matches));
        }
        // How many get through a Swiss stage is not known before it ends.
        let Some(advance) = plan.advance() else { break };
        teams = teams.min(advance as usize * plan.format.groups());
    }
    Ok(())
}
