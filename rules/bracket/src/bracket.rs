//! A bracket in play.
//!
//! Who is in a match always follows from the seeds and the earlier results, and only a match with
//! two teams has any play. An action costs as much as the matches that it changes, and so does
//! changing a clone, because clones share what they have in common.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::sync::Arc;

use chrono::{DateTime, Utc};

use crate::{
    Error, Fixture, Layout, Match, MatchIndex, Next, Play, Score, Seed, Side, Slot, Source, Status,
};

/// What a correction may do to later matches that have begun or ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Downstream {
    /// Refuse the correction.
    Protect,
    /// Wipe their play.
    Reset,
}

/// What an action did. Both lists are in order of play.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Changes {
    /// The match acted on, and then every match whose teams changed.
    pub matches: Vec<MatchIndex>,
    /// Those among them whose play was wiped.
    pub reset: Vec<MatchIndex>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bracket {
    layout: Arc<Layout>,
    matches: imbl::Vector<Match>,
    /// How many matches are neither ended nor skipped.
    open: usize,
}

impl Bracket {
    /// A bracket on which nothing has been played. Byes have passed through already.
    pub fn new(layout: Layout) -> Self {
        Self::restore(layout, |_| Play::default())
    }

    /// Rebuilds a bracket from the play of each of its matches.
    pub fn restore(layout: Layout, mut play: impl FnMut(MatchIndex) -> Play) -> Self {
        let mut matches: Vec<Match> = Vec::with_capacity(layout.fixtures().len());
        for (index, fixture) in layout.fixtures() {
            let slots = slots(&layout, fixture, |from| matches[from.0]);
            matches.push(Match { slots, play: play(index) });
        }
        let open = matches.iter().filter(|it| it.status().is_open()).count();
        Self { layout: Arc::new(layout), matches: matches.into(), open }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Every match, in order of play.
    pub fn matches(&self) -> impl Iterator<Item = (MatchIndex, &Match)> {
        self.matches.iter().enumerate().map(|(index, it)| (MatchIndex(index), it))
    }

    /// Whether every match is ended or skipped.
    pub fn is_complete(&self) -> bool {
        self.open == 0
    }

    pub fn has_results(&self) -> bool {
        self.matches.iter().any(|it| it.status() == Status::Ended)
    }

    /// The matches that a team has reached so far, byes included, in order of play.
    pub fn path(&self, team: Seed) -> impl Iterator<Item = MatchIndex> {
        std::iter::successors(self.layout.opener(team), move |&index| {
            match self.exit(index, team)? {
                Next::Match(next, _) => Some(next),
                Next::Place(_) => None,
            }
        })
    }

    /// The match that a team is playing or waiting for.
    pub fn next_match(&self, team: Seed) -> Option<MatchIndex> {
        self.path(team).last().filter(|&index| self[index].status().is_open())
    }

    /// Where `team` goes from a match that it is in, once that is decided.
    pub(crate) fn exit(&self, index: MatchIndex, team: Seed) -> Option<Next> {
        let (fixture, state) = (&self.layout[index], &self[index]);
        if state.status().is_open() {
            return None;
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

    /// Starts a match. Starting a running match again keeps its first start.
    pub fn start(&mut self, index: MatchIndex, now: DateTime<Utc>) -> Result<Changes, Error> {
        let play = self.running(index, now)?;
        self.apply(index, play, Downstream::Protect)
    }

    /// Posts a running score, which may be level, and starts the match if need be.
    pub fn post_score(
        &mut self,
        index: MatchIndex,
        score: Score,
        now: DateTime<Utc>,
    ) -> Result<Changes, Error> {
        let play = Play { score: Some(score), ..self.running(index, now)? };
        self.apply(index, play, Downstream::Protect)
    }

    /// Ends a match, or corrects one that has ended. A correction keeps the match's times.
    pub fn report(
        &mut self,
        index: MatchIndex,
        score: Score,
        downstream: Downstream,
        now: DateTime<Utc>,
    ) -> Result<Changes, Error> {
        score.leader().ok_or(Error::Draw)?;
        let play = self.playable(index)?;
        let play = Play { score: Some(score), ended_at: play.ended_at.or(Some(now)), ..play };
        self.apply(index, play, downstream)
    }

    fn playable(&self, index: MatchIndex) -> Result<Play, Error> {
        match self[index].status() {
            Status::Waiting => Err(Error::Waiting),
            Status::Skipped => Err(Error::Skipped),
            Status::Ready | Status::Running | Status::Ended => Ok(self[index].play),
        }
    }

    fn running(&self, index: MatchIndex, now: DateTime<Utc>) -> Result<Play, Error> {
        let play = self.playable(index)?;
        if play.ended_at.is_some() {
            return Err(Error::Ended);
        }
        Ok(Play { started_at: play.started_at.or(Some(now)), ..play })
    }

    /// Works out all that follows from new play before it changes anything.
    fn apply(
        &mut self,
        index: MatchIndex,
        play: Play,
        downstream: Downstream,
    ) -> Result<Changes, Error> {
        let mut changed = BTreeMap::from([(index, Match { play, ..self[index] })]);
        let mut reset = Vec::new();
        // Taken in order of play, so that both of a match's sources are settled before it is.
        let mut unsettled: BTreeSet<MatchIndex> = self.layout[index].feeds().collect();
        while let Some(next) = unsettled.pop_first() {
            let fixture = &self.layout[next];
            let slots =
                slots(&self.layout, fixture, |from| *changed.get(&from).unwrap_or(&self[from]));
            if slots != self[next].slots {
                if self[next].play.has_begun() {
                    reset.push(next);
                }
                changed.insert(next, Match { slots, play: Play::default() });
                unsettled.extend(fixture.feeds());
            }
        }
        if downstream == Downstream::Protect && !reset.is_empty() {
            return Err(Error::WouldReset(reset));
        }

        for (index, new) in &changed {
            let old = self.matches.set(index.0, *new);
            self.open += usize::from(new.status().is_open());
            self.open -= usize::from(old.status().is_open());
        }
        Ok(Changes { matches: changed.into_keys().collect(), reset })
    }
}

impl Index<MatchIndex> for Bracket {
    type Output = Match;

    fn index(&self, index: MatchIndex) -> &Match {
        &self.matches[index.0]
    }
}

/// Who is in `fixture`, given the matches before it.
fn slots(layout: &Layout, fixture: &Fixture, earlier: impl Fn(MatchIndex) -> Match) -> [Slot; 2] {
    let unbeaten = |from| fixture.is_reset() && earlier(from).winning_side() == Some(Side::Home);
    fixture.sources.map(|source| match source {
        Source::Seed(seed) if seed.index() < layout.teams() => Slot::Team(seed),
        Source::Seed(_) => Slot::Empty,
        Source::Winner(from) | Source::Loser(from) if unbeaten(from) => Slot::Empty,
        Source::Winner(from) => earlier(from).advancing(),
        Source::Loser(from) => earlier(from).dropping(),
    })
}
