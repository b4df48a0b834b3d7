//! A stage that has started, in any format.
//!
//! The teams in a match always follow from the layout and the earlier results, and only a match
//! with two teams has any play. Clones of a stage share their unchanged matches, so the cost of an
//! action depends on how many matches it changes, and not on the size of the stage.

mod change;
mod pairing;
mod places;
mod recorded;
mod redraw;
mod swiss;
mod table;

use std::collections::HashMap;
use std::ops::Index;
use std::sync::Arc;

pub(crate) use self::change::StageChange;
pub use self::recorded::RecordedMatch;
pub(crate) use self::redraw::Redraw;
pub(crate) use self::table::compare_across_groups;
use crate::layout::{elimination, round_robin};
use crate::series::Series;
use crate::{
    Address, Amendments, Error, Fixture, Forfeit, Format, Layout, Match, MatchIndex, Next, Plan,
    Play, Record, Section, Seed, Side, Slot, Source, Standing, Status, StoredFixture, Tally,
};

/// A stage that has started: its plan, seeding and layout, and the state of each match.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bracket {
    plan: Arc<Plan>,
    seeding: Arc<Seeding>,
    layout: Arc<Layout>,
    ruling: Arc<[Seed]>,
    amendments: Arc<Amendments>,
    /// Each match is behind an `Arc` because changing one copies a whole chunk of the vector, and
    /// pointers are quick to copy.
    matches: imbl::Vector<Arc<Match>>,
    /// How many matches are neither ended nor skipped.
    open: usize,
}

#[derive(Debug, PartialEq, Eq)]
struct Seeding {
    teams: Vec<Seed>,
    /// Each team's position in `teams`.
    entrants: HashMap<Seed, usize>,
}

/// Everything that has to be stored about a started stage, apart from its plan.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StoredStage {
    pub seeding: Vec<Seed>,
    pub ruling: Vec<Seed>,
    pub amendments: Amendments,
    /// The matches, in order of play.
    pub matches: Vec<(StoredFixture, Play)>,
}

impl Bracket {
    /// Creates a stage in which nothing has been played. A Swiss stage starts without matches,
    /// because its rounds are paired one at a time by `StageChange::pair_next_round`.
    pub(crate) fn draw(plan: Arc<Plan>, seeding: Vec<Seed>) -> Result<Self, Error> {
        let lines = plan.format.draw(seeding.len());
        let matches = lines.into_iter().map(|line| (line, Play::default())).collect();
        Self::restore(plan, StoredStage { seeding, matches, ..StoredStage::default() })
    }

    pub(crate) fn restore(plan: Arc<Plan>, stored: StoredStage) -> Result<Self, Error> {
        let StoredStage { seeding: teams, ruling, amendments, matches } = stored;
        let entrants: HashMap<_, _> = teams.iter().copied().zip(0..).collect();
        if entrants.len() != teams.len() {
            return Err(Error::NamedTwice);
        }
        let layout = Arc::new(Layout::new(teams.len(), matches.iter().map(|(line, _)| *line))?);
        let mut bracket = Self {
            plan,
            seeding: Arc::new(Seeding { teams, entrants }),
            layout: layout.clone(),
            ruling: ruling.into(),
            amendments: amendments.into(),
            matches: imbl::Vector::new(),
            open: 0,
        };
        for ((_, fixture), (_, play)) in layout.fixtures().zip(matches) {
            bracket.push(fixture, play);
        }
        Ok(bracket)
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The stage's teams, with its top seed first.
    pub fn seeding(&self) -> &[Seed] {
        &self.seeding.teams
    }

    /// A team's position in the seeding, from 0.
    pub fn entrant(&self, team: Seed) -> Option<usize> {
        self.seeding.entrants.get(&team).copied()
    }

    /// The organiser's order for tied teams, best first. The ruling tie-breaker uses it.
    pub fn ruling(&self) -> &[Seed] {
        &self.ruling
    }

    pub fn amendments(&self) -> &Amendments {
        &self.amendments
    }

    pub(crate) fn amendments_mut(&mut self) -> &mut Amendments {
        Arc::make_mut(&mut self.amendments)
    }

    /// Whether any of a team's matches has begun. Byes and walkovers don't count.
    pub fn has_played(&self, team: Seed) -> bool {
        self.path(team).any(|index| self[index].play.has_begun())
    }

    /// Every match, in order of play.
    pub fn matches(&self) -> impl ExactSizeIterator<Item = (MatchIndex, &Match)> {
        self.matches.iter().enumerate().map(|(index, it)| (MatchIndex(index), &**it))
    }

    /// Whether every match is ended or skipped.
    pub fn is_complete(&self) -> bool {
        self.open == 0
    }

    /// Whether any match has a result. Walkovers don't count.
    pub fn has_results(&self) -> bool {
        self.matches.iter().any(|it| it.play.has_result())
    }

    pub fn best_of(&self, index: MatchIndex) -> u32 {
        let Address { section, round, .. } = self.layout[index].address;
        let rounds = match self.plan.format {
            Format::Swiss(swiss) => self.swiss_rounds(swiss),
            _ => self.layout.rounds(section),
        };
        self.plan.best_of.of(section, round, rounds)
    }

    pub fn allows_draws(&self) -> bool {
        self.plan.scoring.allows_draws && !self.plan.format.is_elimination()
    }

    /// The matches that a team has been drawn into or has reached, byes included, in order of play.
    pub fn path(&self, team: Seed) -> impl Iterator<Item = MatchIndex> {
        let drawn = self.entrant(team).map_or(&[][..], |entrant| self.layout.drawn(entrant));
        let onward = move |&index: &MatchIndex| self.destination(index, team)?.match_index();
        drawn.iter().flat_map(move |&first| std::iter::successors(Some(first), onward))
    }

    /// The match that a team is playing, or else its first match that is still open.
    pub fn next_match(&self, team: Seed) -> Option<MatchIndex> {
        let open = self.path(team).filter(|&index| self[index].status().is_open());
        open.min_by_key(|&index| self[index].status() != Status::Running)
    }

    /// Every team, best first.
    pub fn standings(&self) -> Vec<Standing> {
        if self.plan.format.is_elimination() { self.places() } else { self.merged_tables() }
    }

    /// The team that is alone in first place, once that is decided.
    pub fn champion(&self) -> Option<Seed> {
        crate::standing::sole_first(&self.standings()).map(|row| row.team)
    }

    /// The standings of each group. Any stage but a round robin is one group.
    pub fn tables(&self) -> Vec<Vec<Standing>> {
        if self.plan.format.is_elimination() { vec![self.places()] } else { self.group_tables() }
    }

    pub fn record(&self, team: Seed) -> Record {
        let adjustment = self.amendments.adjustments_of(team).map(|it| it.points).sum();
        let mut record = Record { adjustment, ..Record::default() };
        for index in self.path(team) {
            let fixture = &self.layout[index];
            if fixture.is_bye() && fixture.address.section == Section::Group {
                record += Record::BYE;
            } else if let Some(side) = self[index].side_of(team) {
                record += Record::of(&self[index], side);
            }
        }
        record
    }

    /// Checks that `result` is a valid final score for the match at `index`.
    pub fn check_result(&self, index: MatchIndex, result: &Tally) -> Result<(), Error> {
        self.series(index).check_final(result)
    }

    pub(crate) fn series(&self, index: MatchIndex) -> Series {
        Series { best_of: self.best_of(index), allows_draws: self.allows_draws() }
    }

    pub(crate) fn set_ruling(&mut self, teams: &[Seed]) {
        self.ruling = teams.into();
    }

    /// Replaces the plan. The new plan must have the same format, because the layout is kept.
    pub(crate) fn set_plan(&mut self, plan: Arc<Plan>) {
        self.plan = plan;
    }

    /// Where `team` goes after the match at `index`, or `None` while that match is open.
    fn destination(&self, index: MatchIndex, team: Seed) -> Option<Next> {
        let fixture = &self.layout[index];
        let state = &self[index];
        if state.status().is_open() {
            return None;
        }
        // A double forfeit eliminates both teams, even on the winners' side of a double
        // elimination.
        if state.play.forfeit == Some(Forfeit::Both) && fixture.loser != Next::Table {
            return Some(Next::Place(self.worst_place(index)));
        }
        let won = state.advancing() == Slot::Team(team);
        Some(match if won { fixture.winner } else { fixture.loser } {
            Next::Match(next, _)
                if self.layout[next].is_reset() && self[next].status() == Status::Skipped =>
            {
                if won { self.layout[next].winner } else { self.layout[next].loser }
            }
            next => next,
        })
    }

    /// Works out who is on each side of `fixture` from the results of the earlier matches.
    fn slots(&self, fixture: &Fixture) -> [Slot; 2] {
        let unbeaten =
            |from: MatchIndex| fixture.is_reset() && self[from].winning_side() == Some(Side::Home);
        fixture.sources.map(|source| match source {
            Source::Entrant(entrant) => Slot::Team(self.seeding.teams[entrant]),
            Source::Bye => Slot::Empty,
            Source::Winner(from) | Source::Loser(from) if unbeaten(from) => Slot::Empty,
            Source::Winner(from) => self[from].advancing(),
            Source::Loser(from) => self[from].dropping(),
        })
    }

    fn push(&mut self, fixture: &Fixture, play: Play) {
        let state = Match { slots: self.slots(fixture), play };
        self.open += usize::from(state.status().is_open());
        self.matches.push_back(state.into());
    }

    fn set(&mut self, index: MatchIndex, state: Match) {
        self.open += usize::from(state.status().is_open());
        self.open -= usize::from(self.matches.set(index.0, state.into()).status().is_open());
    }
}

impl Format {
    fn draw(self, teams: usize) -> Vec<StoredFixture> {
        match self {
            Self::Single { third_place } => elimination::single(teams, third_place),
            Self::Double { reset } => elimination::double(teams, reset),
            Self::RoundRobin { groups, meetings } => {
                round_robin::draw(teams, groups as usize, meetings)
            }
            Self::Swiss(_) => Vec::new(),
        }
    }
}

impl Index<MatchIndex> for Bracket {
    type Output = Match;

    fn index(&self, index: MatchIndex) -> &Match {
        &self.matches[index.0]
    }
}
