//! Everything that changes a competition. Each action works on a copy, which replaces it on success.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::{Changes, Competition, Downstream, MatchKey};
use crate::bracket::Change;
use crate::plan::check_chain;
use crate::{Action, Bracket, Error, MatchIndex, Plan, Seed, TieBreaker};

type Outcome = Result<Changes, Error>;

impl Competition {
    pub fn play(
        &mut self,
        key: MatchKey,
        action: Action,
        downstream: Downstream,
        now: DateTime<Utc>,
    ) -> Outcome {
        self.attempt(key.stage, downstream, |next| {
            next.change(key.stage, downstream, now, |change| change.play(key.index, action))
        })
    }

    /// Has a team forfeit each match that it still has, as soon as the opponent is known. Swiss
    /// pairs it no more, and its place in the next stage goes to the team below it.
    pub fn withdraw(&mut self, team: Seed, now: DateTime<Utc>) -> Outcome {
        let (stage, downstream) = (self.current(), Downstream::Protect);
        self.brackets[stage].entrant(team).ok_or(Error::NotInStage(stage))?;
        self.attempt(stage, downstream, |next| {
            if next.withdrawn.insert(team).is_some() {
                return Err(Error::Withdrawn);
            }
            next.change(stage, downstream, now, |change| change.walk_over([team]))
        })
    }

    /// The same, and the team can't win: its final place is below the others of its table.
    pub fn disqualify(&mut self, team: Seed, now: DateTime<Utc>) -> Outcome {
        self.withdraw(team, now).inspect(|_| _ = self.disqualified.insert(team))
    }

    /// Undoes either, in the last stage that the team was in.
    pub fn reinstate(&mut self, team: Seed, downstream: Downstream, now: DateTime<Utc>) -> Outcome {
        let last = self.brackets.iter().rposition(|bracket| bracket.entrant(team).is_some());
        let stage = last.ok_or(Error::NotInStage(0))?;
        self.attempt(stage, downstream, |next| {
            next.withdrawn.remove(&team).ok_or(Error::NotWithdrawn)?;
            next.disqualified.remove(&team);
            next.change(stage, downstream, now, |change| change.reinstate(team))
        })
    }

    /// Sets the order, best first, in which the ruling tie-breaker puts teams.
    pub fn rule(&mut self, stage: usize, teams: &[Seed], downstream: Downstream) -> Outcome {
        let bracket = self.started(stage)?;
        if !bracket.plan().scoring.tie_breakers.contains(&TieBreaker::Ruling) {
            return Err(Error::NoRuling(stage));
        }
        require_entrants(bracket, stage, teams)?;
        self.attempt(stage, downstream, |next| {
            next.brackets[stage].set_ruling(teams);
            Ok(Changes::default())
        })
    }

    /// Starts a later stage with any teams of the one before, or else with [`Self::seeding`].
    pub fn start_stage(
        &mut self,
        stage: usize,
        teams: Option<Vec<Seed>>,
        now: DateTime<Utc>,
    ) -> Outcome {
        if stage < self.brackets.len() {
            return Err(Error::StageStarted(stage));
        }
        let proposed = self.seeding(stage).ok_or(Error::StageIncomplete(stage - 1))?;
        let teams = teams.unwrap_or(proposed);
        require_entrants(&self.brackets[stage - 1], stage - 1, &teams)?;
        self.attempt(stage, Downstream::Protect, |next| next.open_stage(teams, now))
    }

    /// Takes a later stage that has no result back to its seeding.
    pub fn undo_stage(&mut self, stage: usize) -> Outcome {
        if stage == 0 || self.started(stage)?.has_results() {
            return Err(Error::StageHasResults(stage));
        }
        if stage < self.current() {
            return Err(Error::StageStarted(stage + 1));
        }
        Ok(self.drop_stages(stage))
    }

    /// Wipes a stage's play and its ruling, and draws it again from the same seeding.
    pub fn reset_stage(
        &mut self,
        stage: usize,
        downstream: Downstream,
        now: DateTime<Utc>,
    ) -> Outcome {
        let teams = self.started(stage)?.seeding().to_vec();
        let mut next = self.clone();
        if stage < self.current() && downstream == Downstream::Protect {
            let begun = next.drop_stages(stage + 1).reset;
            return Err(Error::WouldUndoStage { stage: stage + 1, begun });
        }
        let wiped = next.drop_stages(stage);
        let matches = next.open_stage(teams, now)?.matches;
        *self = next;
        Ok(Changes { matches, ..wiped })
    }

    /// Replaces the plans. A stage that has started can change only in how many go on from it,
    /// until they have, and in the length of matches that have no score.
    pub fn replan(&mut self, plans: Vec<Plan>) -> Result<(), Error> {
        let mut next = Self { plans: plans.into_iter().map(Arc::new).collect(), ..self.clone() };
        for (stage, (old, new)) in self.brackets.iter().zip(&mut next.brackets).enumerate() {
            let plan = next.plans.get(stage).ok_or(Error::StageStarted(stage))?;
            if (plan.format, &plan.scoring) != (old.plan().format, &old.plan().scoring) {
                return Err(Error::StageStarted(stage));
            }
            if stage < self.current() && plan.advance() != old.plan().advance() {
                return Err(Error::StageStarted(stage + 1));
            }
            new.set_plan(plan.clone());
            let mut scored = old.matches().filter(|(_, state)| state.play.tally.is_some());
            if scored.any(|(index, _)| old.best_of(index) != new.best_of(index)) {
                return Err(Error::RoundHasScores);
            }
        }
        let stage = self.current();
        next.check_from(stage, self.brackets[stage].seeding().len())?;
        *self = next;
        Ok(())
    }

    pub(super) fn open_stage(&mut self, teams: Vec<Seed>, now: DateTime<Utc>) -> Outcome {
        let stage = self.brackets.len();
        let plan = self.plans.get(stage).ok_or(Error::StageNotStarted(stage))?.clone();
        self.check_from(stage, teams.len())?;
        self.brackets.push(Bracket::draw(plan, teams)?);
        let withdrawn = self.withdrawn.clone();
        self.change(stage, Downstream::Protect, now, |change| change.walk_over(withdrawn))?;
        let matches = self.matches_of(stage).map(|(key, _)| key).collect();
        Ok(Changes { matches, ..Changes::default() })
    }

    fn check_from(&self, stage: usize, teams: usize) -> Result<(), Error> {
        let earlier = self.brackets[..stage].iter().map(|it| it.matches().len()).sum();
        check_chain(self.plans[stage..].iter().map(Arc::as_ref), stage, teams, earlier)
    }

    fn started(&self, stage: usize) -> Result<&Bracket, Error> {
        self.brackets.get(stage).ok_or(Error::StageNotStarted(stage))
    }

    /// Does `action` to a copy, works out what that means for the stages after `stage`, and keeps it
    /// if `downstream` allows.
    fn attempt(
        &mut self,
        stage: usize,
        downstream: Downstream,
        action: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let mut next = self.clone();
        let mut changes = action(&mut next)?;
        if stage < self.current() && !self.later_stages_hold(&next, stage) {
            let later = next.drop_stages(stage + 1);
            changes.reset.extend(later.reset);
            changes.dropped.extend(later.dropped);
            if downstream == Downstream::Protect {
                return Err(Error::WouldUndoStage { stage: stage + 1, begun: changes.reset });
            }
        }
        if downstream == Downstream::Protect && !changes.reset.is_empty() {
            return Err(Error::WouldReset(changes.reset));
        }
        *self = next;
        Ok(changes)
    }

    /// Whether `stage` is still complete in `next`, and newly sends on no team that the stage after it lacks.
    fn later_stages_hold(&self, next: &Self, stage: usize) -> bool {
        let Some((old, new)) = self.going_on(stage).zip(next.going_on(stage)) else { return false };
        new.difference(&old).all(|&team| self.brackets[stage + 1].entrant(team).is_some())
    }

    fn change(
        &mut self,
        stage: usize,
        downstream: Downstream,
        now: DateTime<Utc>,
        action: impl FnOnce(&mut Change<'_>) -> Result<(), Error>,
    ) -> Outcome {
        let (bracket, withdrawn) = (&mut self.brackets[stage], &self.withdrawn);
        let count = bracket.matches().len();
        let (changed, reset) = (BTreeSet::new(), BTreeSet::new());
        let mut change =
            Change { bracket, withdrawn, downstream, now, changed, reset, dropped_from: None };
        action(&mut change)?;
        let key = |index| MatchKey { stage, index };
        let dropped = change.dropped_from.map_or(count, |first| first.0)..count;
        Ok(Changes {
            matches: change.changed.into_iter().map(key).collect(),
            reset: change.reset.into_iter().map(key).collect(),
            dropped: dropped.map(MatchIndex).map(key).collect(),
        })
    }

    fn drop_stages(&mut self, first: usize) -> Changes {
        let gone = || self.matches().filter(|(key, _)| key.stage >= first);
        let changes = Changes {
            matches: Vec::new(),
            reset: gone().filter(|(_, it)| it.play.has_begun()).map(|(key, _)| key).collect(),
            dropped: gone().map(|(key, _)| key).collect(),
        };
        self.brackets.truncate(first);
        changes
    }
}

fn require_entrants(bracket: &Bracket, stage: usize, teams: &[Seed]) -> Result<(), Error> {
    if teams.iter().any(|&team| bracket.entrant(team).is_none()) {
        return Err(Error::NotInStage(stage));
    }
    let is_each_once = teams.iter().collect::<HashSet<_>>().len() == teams.len();
    if is_each_once { Ok(()) } else { Err(Error::NamedTwice) }
}
