//! Changes who is in a stage that has started, and keeps its play.
//!
//! Each change makes a new layout, in which every match says which old match it continues. A match
//! keeps its play if it still has the same teams, and the change is refused if any play would be lost.

use std::cmp::Reverse;

use super::Bracket;
use crate::layout::round_robin::{self, Meeting};
use crate::{
    Address, Error, Fixture, Format, MAX_GROUP_SIZE, MIN_TEAMS, MatchIndex, Play, Section, Seed,
    Slot, Source, StoredFixture, StoredStage,
};

/// A match of the new layout, with the old match that it continues.
type Line = (StoredFixture, Option<MatchIndex>);

/// A stage that has been drawn again.
pub(crate) struct Redraw {
    pub bracket: Bracket,
    /// For each match, the old match that it continues.
    pub origins: Vec<Option<MatchIndex>>,
}

impl Bracket {
    /// Adds a team with the next seed. `group` is for a round robin, and is its smallest by default.
    pub(crate) fn with_latecomer(&self, team: Seed, group: Option<u32>) -> Result<Redraw, Error> {
        let entrant = self.seeding().len();
        let seeding = [self.seeding(), &[team]].concat();
        if let Some(group) = group.filter(|it| !(1..=self.layout.groups()).contains(it)) {
            return Err(Error::NoSuchGroup(group));
        }
        let mut redraw = match self.plan.format {
            Format::RoundRobin { meetings, .. } => {
                self.redrawn(seeding, self.with_group_member(entrant, group, meetings)?, Some)
            }
            Format::Swiss(swiss) => {
                let has_round = self.layout.rounds(Section::Group) < self.swiss_rounds(swiss);
                (has_round && !self.is_complete()).then_some(()).ok_or(Error::NoRoundLeft)?;
                self.redrawn(seeding, self.lines(), Some)
            }
            _ if !self.has_begun() => self.redrawn(seeding, self.fresh_lines(entrant + 1), Some),
            _ => self.with_bye_taken(&seeding),
        }?;
        redraw.bracket.amendments_mut().latecomers.push(team);
        Ok(redraw)
    }

    /// Takes out a latecomer that has not played. Every later team moves up one seed.
    pub(crate) fn without_latecomer(&self, team: Seed) -> Result<Redraw, Error> {
        let entrant = self.entrant(team).filter(|_| self.amendments.latecomers.contains(&team));
        let entrant = entrant.ok_or(Error::NotLate)?;
        if self.has_played(team) {
            return Err(Error::HasPlayed(team));
        }
        let new_seed = |seed: Seed| seed.after_removing(team);
        let seeding: Vec<_> = self.seeding().iter().copied().filter_map(new_seed).collect();
        let is_own = |(line, _): &Line| line.sources.contains(&Source::Entrant(entrant));
        let mut lines = self.lines();
        match self.plan.format {
            Format::RoundRobin { .. } => {
                let group = self.layout.group_of(entrant);
                require_group_size(self.members_of(group).count() - 1)?;
                lines.retain(|line| !is_own(line));
                self.reschedule(&mut lines, group);
            }
            Format::Swiss(_) => {
                // A round that has not begun is paired again. In any other, the opponent gets a bye.
                let begun = self.last_begun_round();
                if lines.iter().any(|line| is_own(line) && line.0.address.round > begun) {
                    lines.retain(|(line, _)| line.address.round <= begun);
                }
                lines.retain(|line| {
                    !is_own(line) || line.1.is_some_and(|it| self[it].status().is_open())
                });
            }
            _ if !self.has_begun() => {
                let lines = self.fresh_lines(seeding.len());
                return self.redrawn(seeding, lines, new_seed);
            }
            _ => {}
        }
        for source in lines.iter_mut().flat_map(|(line, _)| &mut line.sources) {
            *source = match *source {
                Source::Entrant(it) if it == entrant => Source::Bye,
                Source::Entrant(it) if it > entrant => Source::Entrant(it - 1),
                other => other,
            };
        }
        self.redrawn(seeding, lines, new_seed)
    }

    /// Has two teams trade places: in the present round of a Swiss stage, and otherwise in the seeding.
    pub(crate) fn with_swap(
        &self,
        teams: [Seed; 2],
        entrants: [usize; 2],
    ) -> Result<Redraw, Error> {
        let mut seeding = self.seeding().to_vec();
        let mut lines = self.lines();
        if !matches!(self.plan.format, Format::Swiss(_)) {
            if let Some(team) = teams.into_iter().find(|&team| self.has_played(team)) {
                return Err(Error::HasPlayed(team));
            }
            seeding.swap(entrants[0], entrants[1]);
            return self.redrawn(seeding, lines, Some);
        }
        let round = self.layout.rounds(Section::Group);
        for (team, other) in teams.into_iter().zip([entrants[1], entrants[0]]) {
            let own = self.path(team).last().filter(|&it| self.layout[it].address.round == round);
            let own = own.ok_or(Error::NotInRound(team))?;
            let side = self[own].side_of(team).filter(|_| !self[own].play.has_begun());
            lines[own.0].0.sources[side.ok_or(Error::HasPlayed(team))? as usize] =
                Source::Entrant(other);
        }
        self.redrawn(seeding, lines, Some)
    }

    fn has_begun(&self) -> bool {
        self.matches.iter().any(|it| it.play.has_begun())
    }

    fn lines(&self) -> Vec<Line> {
        self.layout.fixtures().map(|(index, fixture)| (fixture.line(), Some(index))).collect()
    }

    /// A new draw. If the bracket's size is unchanged, each match continues the one in its place.
    fn fresh_lines(&self, teams: usize) -> Vec<Line> {
        let lines = self.plan.format.draw(teams);
        let is_same_size = lines.len() == self.matches.len();
        let origins = (0..).map(|index| is_same_size.then_some(MatchIndex(index)));
        lines.into_iter().zip(origins).collect()
    }

    /// Gives the last team of `seeding` the first bye that it can take without any play being lost.
    /// The next seed would have met the lowest seed that has a bye, so byes are tried from there up.
    fn with_bye_taken(&self, seeding: &[Seed]) -> Result<Redraw, Error> {
        let bye = |(index, fixture): (MatchIndex, &Fixture)| match fixture.sources {
            [Source::Entrant(holder), Source::Bye] => Some((Reverse(holder), index, 1)),
            [Source::Bye, Source::Entrant(holder)] => Some((Reverse(holder), index, 0)),
            _ => None,
        };
        let mut byes: Vec<_> = self.layout.fixtures().filter_map(bye).collect();
        byes.retain(|&(Reverse(holder), ..)| !self.has_played(self.seeding()[holder]));
        byes.sort_unstable();
        let take = |(_, index, side): (_, MatchIndex, usize)| {
            let mut lines = self.lines();
            lines[index.0].0.sources[side] = Source::Entrant(seeding.len() - 1);
            self.redrawn(seeding.to_vec(), lines, Some).ok()
        };
        byes.into_iter().find_map(take).ok_or(Error::NoOpenBye)
    }

    fn members_of(&self, group: u32) -> impl Iterator<Item = usize> {
        (0..self.seeding().len()).filter(move |&it| self.layout.group_of(it) == group)
    }

    fn with_group_member(
        &self,
        entrant: usize,
        group: Option<u32>,
        meetings: u32,
    ) -> Result<Vec<Line>, Error> {
        let smallest = || (1..=self.layout.groups()).min_by_key(|&it| self.members_of(it).count());
        let group = group.or_else(smallest).unwrap_or(1);
        require_group_size(self.members_of(group).count() + 1)?;
        let mut lines = self.lines();
        for leg in 0..meetings as usize {
            for (turn, opponent) in self.members_of(group).enumerate() {
                let mut sources = [opponent, entrant].map(Source::Entrant);
                sources.rotate_left((leg + turn) % 2);
                let address = Address { section: Section::Group, group, round: 1, position: 1 };
                lines.push((StoredFixture { address, sources }, None));
            }
        }
        self.reschedule(&mut lines, group);
        Ok(lines)
    }

    /// Spreads a group's matches over its rounds again. A match that has begun stays in its round.
    fn reschedule(&self, lines: &mut [Line], group: u32) {
        let mut own: Vec<_> = lines.iter_mut().filter(|it| it.0.address.group == group).collect();
        let meeting = |(line, origin): &&mut Line| {
            let has_begun = origin.is_some_and(|it| self[it].play.has_begun());
            let entrants = line.sources.map(|it| if let Source::Entrant(at) = it { at } else { 0 });
            Meeting { entrants, round: has_begun.then_some(line.address.round) }
        };
        let rounds = round_robin::schedule(&own.iter().map(meeting).collect::<Vec<_>>());
        own.iter_mut().zip(rounds).for_each(|((line, _), round)| line.address.round = round);

        let place = |(line, _): &Line| (line.address.round, line.address.group);
        lines.sort_by_key(place);
        for round in lines.chunk_by_mut(|a, b| place(a) == place(b)) {
            round.iter_mut().zip(1..).for_each(|((line, _), at)| line.address.position = at);
        }
    }

    /// Builds the stage for a new layout. `new_seed` gives each team's seed in it.
    fn redrawn(
        &self,
        seeding: Vec<Seed>,
        lines: Vec<Line>,
        new_seed: impl Fn(Seed) -> Option<Seed>,
    ) -> Result<Redraw, Error> {
        let amendments = self.amendments.reseeded(&new_seed);
        let ruling = self.ruling.iter().copied().filter_map(&new_seed).collect();
        let matches = lines.iter().map(|&(line, _)| (line, Play::default())).collect();
        let blank = StoredStage { seeding, ruling, amendments, matches };
        let mut bracket = Self::restore(self.plan.clone(), blank)?;

        let new_slot = |slot| match slot {
            Slot::Team(team) => new_seed(team).map(Slot::Team),
            other => Some(other),
        };
        let origins: Vec<_> = lines.into_iter().map(|(_, origin)| origin).collect();
        let layout = bracket.layout.clone();
        (bracket.matches, bracket.open) = Default::default();
        for ((index, fixture), &origin) in layout.fixtures().zip(&origins) {
            let slots = bracket.slots(fixture).map(Some);
            let play = match origin {
                Some(old) if self[old].slots.map(new_slot) == slots => {
                    if self[old].play.tally.is_some() && self.best_of(old) != bracket.best_of(index)
                    {
                        return Err(Error::RoundHasScores);
                    }
                    self[old].play.clone()
                }
                Some(old) if self[old].play.has_begun() => return Err(Error::PlayedOn),
                _ => Play::default(),
            };
            bracket.push(fixture, play);
        }
        Ok(Redraw { bracket, origins })
    }
}

fn require_group_size(teams: usize) -> Result<(), Error> {
    (MIN_TEAMS..=MAX_GROUP_SIZE).contains(&teams).then_some(()).ok_or(Error::GroupSize(teams))
}
