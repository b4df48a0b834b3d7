//! The layout of a stage: which matches it has, and where the teams of each match come from.
//!
//! Fixtures are kept in order of play, so a fixture always comes after the fixtures that feed it. A
//! layout is rebuilt from its stored [`StoredFixture`]s, so a stage keeps the layout that it began with even
//! if the code that draws layouts changes.

pub(crate) mod elimination;
mod label;
mod places;
pub(crate) mod round_robin;

use std::ops::Index;

use serde::{Deserialize, Serialize};

pub use self::label::group_name;
use crate::Error;

/// A team's rank before the tournament, from 1. The seed identifies the team in every stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

    /// This team's seed once the team `gone` has been removed, or `None` if it is that team.
    pub(crate) fn after_removing(self, gone: Self) -> Option<Self> {
        (self != gone).then(|| Self(self.0 - u32::from(self > gone)))
    }
}

/// A match's position in its stage's order of play, from 0, byes included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MatchIndex(pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    Group,
    Winners,
    Losers,
    GrandFinal,
    ThirdPlace,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

/// Where a match is in the layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address {
    pub section: Section,
    /// The group's number, from 1. Only a round robin has more than one group.
    pub group: u32,
    /// The round's number within the section, from 1. Rounds made only of byes are counted.
    pub round: u32,
    /// The match's position in its group's round, from 1 at the top.
    pub position: u32,
}

/// Where one side of a match comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A position in the stage's seeding, from 0.
    Entrant(usize),
    Bye,
    Winner(MatchIndex),
    Loser(MatchIndex),
}

/// Where a team goes after a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Match(MatchIndex, Side),
    /// The team finishes in this place. A double forfeit in the stage can change the real place.
    Place(u32),
    /// The result goes into a group's table.
    Table,
}

impl Next {
    /// The match that the team goes to, if it goes to one.
    pub(crate) fn match_index(self) -> Option<MatchIndex> {
        match self {
            Self::Match(index, _) => Some(index),
            Self::Place(_) | Self::Table => None,
        }
    }
}

/// The stored part of a match's layout. The rest of its [`Fixture`] is derived from the stage's
/// lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StoredFixture {
    pub address: Address,
    /// Home, then away.
    pub sources: [Source; 2],
}

/// One match in a layout, with where its teams come from and where they go next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fixture {
    pub address: Address,
    /// The match's number in order of play, from 1. A bye has no number.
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
        [self.winner, self.loser].into_iter().filter_map(Next::match_index)
    }

    pub fn line(&self) -> StoredFixture {
        StoredFixture { address: self.address, sources: self.sources }
    }
}

/// All the fixtures of a stage.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    fixtures: Vec<Fixture>,
    /// The matches that each entrant is drawn into. In elimination that is only its first match.
    drawn: Vec<Vec<MatchIndex>>,
    /// The last round of each section.
    rounds: [u32; 5],
    groups: u32,
}

impl Layout {
    pub(crate) fn new(
        teams: usize,
        lines: impl IntoIterator<Item = StoredFixture>,
    ) -> Result<Self, Error> {
        let drawn = vec![Vec::new(); teams];
        let mut layout = Self { fixtures: Vec::new(), drawn, rounds: [0; 5], groups: 1 };
        for line in lines {
            layout.add(line).ok_or(Error::Inconsistent("A match is fed by nothing before it."))?;
        }
        places::number_matches(&mut layout.fixtures);
        places::award_places(&mut layout.fixtures, teams);
        Ok(layout)
    }

    fn add(&mut self, StoredFixture { address, sources }: StoredFixture) -> Option<()> {
        let index = MatchIndex(self.fixtures.len());
        for (source, side) in sources.into_iter().zip(Side::BOTH) {
            let link = Next::Match(index, side);
            match source {
                Source::Bye => {}
                Source::Entrant(entrant) => self.drawn.get_mut(entrant)?.push(index),
                Source::Winner(from) => self.fixtures.get_mut(from.0)?.winner = link,
                Source::Loser(from) => self.fixtures.get_mut(from.0)?.loser = link,
            }
        }
        let [winner, loser] = match address.section {
            Section::Group => [Next::Table; 2],
            Section::ThirdPlace => [3, 4].map(Next::Place),
            _ => [1, 2].map(Next::Place),
        };
        self.fixtures.push(Fixture { address, number: None, sources, winner, loser });
        let rounds = &mut self.rounds[address.section as usize];
        (*rounds, self.groups) = (address.round.max(*rounds), address.group.max(self.groups));
        Some(())
    }

    /// Every fixture, in order of play.
    pub fn fixtures(&self) -> impl DoubleEndedIterator<Item = (MatchIndex, &Fixture)> {
        self.fixtures.iter().enumerate().map(|(index, fixture)| (MatchIndex(index), fixture))
    }

    /// How many rounds of a section are drawn.
    pub fn rounds(&self, section: Section) -> u32 {
        self.rounds[section as usize]
    }

    pub fn groups(&self) -> u32 {
        self.groups
    }

    pub(crate) fn drawn(&self, entrant: usize) -> &[MatchIndex] {
        &self.drawn[entrant]
    }

    pub(crate) fn group_of(&self, entrant: usize) -> u32 {
        self.drawn[entrant].first().map_or(1, |&index| self[index].address.group)
    }
}

impl Index<MatchIndex> for Layout {
    type Output = Fixture;

    fn index(&self, index: MatchIndex) -> &Fixture {
        &self.fixtures[index.0]
    }
}
