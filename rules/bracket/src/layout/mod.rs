//! The empty drawing of a bracket.
//!
//! Fixtures are kept in order of play, so a fixture always comes after those that feed it. The
//! drawing is always that of a full power of two; the seeds that nobody holds are byes.

mod build;
mod label;
mod places;

use std::ops::Index;

use crate::{Error, MAX_TEAMS, MIN_TEAMS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Single { third_place: bool },
    Double,
}

/// A team's rank before play, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(pub u32);

impl Seed {
    /// The seed of the team at `index` in a list sorted by seed.
    pub fn at(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    /// Where this team is in a list sorted by seed.
    pub fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// A match's position in order of play, from 0, byes included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MatchIndex(pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Section {
    Winners,
    Losers,
    GrandFinal,
    ThirdPlace,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Home,
    Away,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Home, Self::Away];

    pub fn other(self) -> Self {
        match self {
            Self::Home => Self::Away,
            Self::Away => Self::Home,
        }
    }
}

/// Where a match is in the drawing. Unlike its index, this never depends on the order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address {
    pub section: Section,
    /// From 1 within the section, rounds of byes included.
    pub round: u32,
    /// From 1 at the top of the round.
    pub position: u32,
}

/// Where one side of a match comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Seed(Seed),
    Winner(MatchIndex),
    Loser(MatchIndex),
}

/// Where a team goes after a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Match(MatchIndex, Side),
    Place(u32),
}

/// One box of the drawing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fixture {
    pub address: Address,
    /// From 1 in order of play. A bye has none.
    pub number: Option<u32>,
    /// Home, then away.
    pub sources: [Source; 2],
    pub winner: Next,
    pub loser: Next,
}

impl Fixture {
    /// Whether a side of this match can never be filled.
    pub fn is_bye(&self) -> bool {
        self.number.is_none()
    }

    /// Whether this is the second grand final, played only if the losers' side wins the first.
    pub fn is_reset(&self) -> bool {
        self.address.section == Section::GrandFinal && self.address.round == 2
    }

    /// The matches that this one feeds.
    pub fn feeds(&self) -> impl Iterator<Item = MatchIndex> + use<> {
        [self.winner, self.loser].into_iter().filter_map(|next| match next {
            Next::Match(index, _) => Some(index),
            Next::Place(_) => None,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    format: Format,
    teams: usize,
    fixtures: Vec<Fixture>,
    /// Each team's first-round match, by seed.
    openers: Vec<MatchIndex>,
}

impl Layout {
    pub fn new(format: Format, teams: usize) -> Result<Self, Error> {
        if !(MIN_TEAMS..=MAX_TEAMS).contains(&teams) {
            return Err(Error::TeamCount(teams));
        }
        let mut fixtures = build::draw(format, teams.next_power_of_two());
        places::number_matches(&mut fixtures, teams);
        places::award_places(&mut fixtures, teams);

        let mut openers = vec![MatchIndex(0); teams];
        for (index, fixture) in fixtures.iter().enumerate() {
            for source in fixture.sources {
                if let Source::Seed(seed) = source
                    && let Some(opener) = openers.get_mut(seed.index())
                {
                    *opener = MatchIndex(index);
                }
            }
        }
        Ok(Self { format, teams, fixtures, openers })
    }

    pub fn teams(&self) -> usize {
        self.teams
    }

    /// Every fixture, in order of play.
    pub fn fixtures(&self) -> impl ExactSizeIterator<Item = (MatchIndex, &Fixture)> {
        self.fixtures.iter().enumerate().map(|(index, fixture)| (MatchIndex(index), fixture))
    }

    pub(crate) fn opener(&self, team: Seed) -> Option<MatchIndex> {
        self.openers.get(team.index()).copied()
    }
}

impl Index<MatchIndex> for Layout {
    type Output = Fixture;

    fn index(&self, index: MatchIndex) -> &Fixture {
        &self.fixtures[index.0]
    }
}
