//! The actions with which organisers put a started stage right: latecomers, swaps, points and
//! absences.

use std::collections::HashSet;

use chrono::{DateTime, Utc};

use super::actions::{ActionResult, require_entrants};
use super::{Changes, Competition, Downstream, MatchKey};
use crate::bracket::Redraw;
use crate::{Adjustment, Bracket, Error, MAX_ADJUSTMENTS, MAX_MATCHES, MatchIndex, Seed};

impl Competition {
    /// Adds `count` teams with the next seeds to the first stage, and keeps every result. `group` is
    /// the round-robin group for them to join, and by default each joins the smallest.
    pub fn add_latecomers(
        &mut self,
        count: usize,
        group: Option<u32>,
        now: DateTime<Utc>,
    ) -> ActionResult {
        let mut next = self.clone();
        let first = self.require_current(0)?;
        let teams = first.seeding().len();
        self.check_plans_from(0, teams + count)?;
        let mut all = Redraw {
            bracket: first.clone(),
            origins: first.matches().map(|(index, _)| Some(index)).collect(),
        };
        for team in (teams..teams + count).map(Seed::at) {
            let Redraw { bracket, origins } = all.bracket.with_latecomer(team, group)?;
            all = Redraw {
                bracket,
                origins: origins.iter().map(|it| all.origins[(*it)?.0]).collect(),
            };
        }
        let changes = next.replace_current(all, now)?;
        if next.match_count() > MAX_MATCHES {
            return Err(Error::TooManyMatches(next.match_count()));
        }
        *self = next;
        Ok(changes)
    }

    /// Takes out a latecomer that has not played. Every later team moves up one seed.
    pub fn remove_latecomer(&mut self, team: Seed, now: DateTime<Utc>) -> ActionResult {
        let redraw = self.require_current(0)?.without_latecomer(team)?;
        self.try_on_copy(0, Downstream::Protect, |next| {
            for teams in [&mut next.withdrawn, &mut next.disqualified] {
                *teams = teams.iter().filter_map(|it| it.after_removing(team)).collect();
            }
            next.replace_current(redraw, now)
        })
    }

    /// Has two teams trade their slots in a bracket, their groups, or their opponents in the present
    /// Swiss round.
    pub fn swap(&mut self, stage: usize, teams: [Seed; 2], now: DateTime<Utc>) -> ActionResult {
        let bracket = self.require_current(stage)?;
        require_entrants(bracket, stage, &teams)?;
        let redraw = bracket.with_swap(teams, teams.map(|it| bracket.entrant(it).unwrap_or(0)))?;
        self.try_on_copy(stage, Downstream::Protect, |next| next.replace_current(redraw, now))
    }

    /// Gives a team points in a table, or takes some. This replaces the team's adjustment that has
    /// the same reason, and an adjustment of no points only removes that.
    pub fn adjust(
        &mut self,
        stage: usize,
        new: Adjustment,
        downstream: Downstream,
    ) -> ActionResult {
        let bracket = self.started(stage)?;
        if bracket.plan().format.is_elimination() {
            return Err(Error::NoTable);
        }
        require_entrants(bracket, stage, &[new.team])?;
        self.try_on_copy(stage, downstream, |next| {
            let all = &mut next.brackets[stage].amendments_mut().adjustments;
            all.retain(|old| (old.team, &old.reason) != (new.team, &new.reason));
            all.extend((new.points != 0).then_some(new));
            (all.len() <= MAX_ADJUSTMENTS).then(Changes::default).ok_or(Error::TooManyAdjustments)
        })
    }

    /// Has a team sit out a Swiss round, or play it after all. The default is the first round that has
    /// not begun.
    pub fn set_absent(
        &mut self,
        stage: usize,
        (team, round): (Seed, Option<u32>),
        is_absent: bool,
        now: DateTime<Utc>,
    ) -> ActionResult {
        require_entrants(self.require_current(stage)?, stage, &[team])?;
        let downstream = Downstream::Protect;
        self.try_on_copy(stage, downstream, |next| {
            next.change(stage, downstream, now, |change| change.set_absent(team, round, is_absent))
        })
    }

    fn require_current(&self, stage: usize) -> Result<&Bracket, Error> {
        let bracket = self.started(stage)?;
        if stage < self.current() { Err(Error::StageStarted(stage + 1)) } else { Ok(bracket) }
    }

    /// Puts a new draw in the place of the current stage, and works out what differs.
    fn replace_current(&mut self, redraw: Redraw, now: DateTime<Utc>) -> ActionResult {
        let stage = self.current();
        let Redraw { bracket, mut origins } = redraw;
        let old = std::mem::replace(&mut self.brackets[stage], bracket);
        let withdrawn = self.withdrawn.clone();
        self.change(stage, Downstream::Protect, now, |change| change.walk_over(withdrawn))?;

        let new = &self.brackets[stage];
        origins.resize(new.matches().len(), None);
        let is_same = |index: MatchIndex| {
            origins[index.0] == Some(index)
                && (&old[index], &old.layout()[index]) == (&new[index], &new.layout()[index])
        };
        let kept: HashSet<_> = origins.iter().flatten().collect();
        let key = |(index, _)| MatchKey { stage, index };
        Ok(Changes {
            matches: new.matches().filter(|&(index, _)| !is_same(index)).map(key).collect(),
            reset: Vec::new(),
            dropped: old.matches().filter(|(index, _)| !kept.contains(index)).map(key).collect(),
            origins: Some(origins),
        })
    }
}
