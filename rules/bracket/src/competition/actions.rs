//! The actions that change a competition. Each action works on a copy, which replaces the
//! competition only if the action succeeds.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::{Changes, Competition, Downstream, MatchKey};
use crate::bracket::StageChange;
use crate::plan::check_plans;
use crate::{
    Action, Amendments, Bracket, Error, Format, MatchIndex, Plan, Seed, Swiss, TieBreaker,
};

pub(super) type ActionResult = Result<Changes, Error>;

impl Competition {
    /// Applies an action to one match, and moves its winner and loser on.
    pub fn play(
        &mut self,
        key: MatchKey,
        action: Action,
        downstream: Downstream,
        now: DateTime<Utc>,
    ) -> ActionResult {
        self.try_on_copy(key.stage, downstream, |next| {
            next.change(key.stage, downstream, now, |change| change.play(key.index, action))
        })
    }

    /// Withdraws a team, which then forfeits each remaining match as soon as the opponent is known.
    /// A Swiss stage stops pairing the team, and its place in the next stage goes to the team below
    /// it.
    pub fn withdraw(&mut self, team: Seed, now: DateTime<Utc>) -> ActionResult {
        let stage = self.current();
        let downstream = Downstream::Protect;
        self.brackets[stage].entrant(team).ok_or(Error::NotInStage(stage))?;
        self.try_on_copy(stage, downstream, |next| {
            if next.withdrawn.insert(team).is_some() {
                return Err(Error::Withdrawn);
            }
            next.change(stage, downstream, now, |change| change.walk_over([team]))
        })
    }

    /// Withdraws a team and marks it as disqualified. A disqualified team can't be the champion,
    /// and it finishes below the other teams of a round robin or a Swiss stage.
    pub fn disqualify(&mut self, team: Seed, now: DateTime<Utc>) -> ActionResult {
        self.withdraw(team, now).inspect(|_| _ = self.disqualified.insert(team))
    }

    /// Undoes a withdrawal or a disqualification, in the last stage that the team was in.
    pub fn reinstate(
        &mut self,
        team: Seed,
        downstream: Downstream,
        now: DateTime<Utc>,
    ) -> ActionResult {
        let last = self.brackets.iter().rposition(|bracket| bracket.entrant(team).is_some());
        let stage = last.ok_or(Error::NotInStage(0))?;
        self.try_on_copy(stage, downstream, |next| {
            next.withdrawn.remove(&team).ok_or(Error::NotWithdrawn)?;
            next.disqualified.remove(&team);
            next.change(stage, downstream, now, |change| change.reinstate(team))
        })
    }

    /// Records the organiser's order for tied teams, best first, which the ruling tie-breaker uses.
    pub fn rule(&mut self, stage: usize, teams: &[Seed], downstream: Downstream) -> ActionResult {
        let bracket = self.started(stage)?;
        if !bracket.plan().scoring.tie_breakers.contains(&TieBreaker::Ruling) {
            return Err(Error::NoRuling(stage));
        }
        require_entrants(bracket, stage, teams)?;
        self.try_on_copy(stage, downstream, |next| {
            next.brackets[stage].set_ruling(teams);
            Ok(Changes::default())
        })
    }

    /// Starts a stage after the first. `teams` can be any teams of the previous stage, top seed
    /// first. With `None`, the stage starts with the teams that [`Self::seeding`] proposes.
    pub fn start_stage(
        &mut self,
        stage: usize,
        teams: Option<Vec<Seed>>,
        now: DateTime<Utc>,
    ) -> ActionResult {
        if stage < self.brackets.len() {
            return Err(Error::StageStarted(stage));
        }
        let proposed = self.seeding(stage).ok_or(Error::StageIncomplete(stage - 1))?;
        let teams = teams.unwrap_or_else(|| proposed.clone());
        require_entrants(&self.brackets[stage - 1], stage - 1, &teams)?;
        self.try_on_copy(stage, Downstream::Protect, |next| next.open_stage(teams, proposed, now))
    }

    /// Undoes the start of the current stage. This is refused for the first stage, and for a stage
    /// that has a result.
    pub fn undo_stage(&mut self, stage: usize) -> ActionResult {
        if stage == 0 || self.started(stage)?.has_results() {
            return Err(Error::StageHasResults(stage));
        }
        if stage < self.current() {
            return Err(Error::StageStarted(stage + 1));
        }
        Ok(self.drop_stages(stage))
    }

    /// Wipes a stage's play, ruling, adjustments and absences, and draws it again from the same seeding.
    pub fn reset_stage(
        &mut self,
        stage: usize,
        downstream: Downstream,
        now: DateTime<Utc>,
    ) -> ActionResult {
        let teams = self.started(stage)?.seeding().to_vec();
        let Amendments { proposed, latecomers, .. } = self.brackets[stage].amendments().clone();
        let mut next = self.clone();
        if stage < self.current() && downstream == Downstream::Protect {
            let begun = next.drop_stages(stage + 1).reset;
            return Err(Error::WouldUndoStage { stage: stage + 1, begun });
        }
        let wiped = next.drop_stages(stage);
        let matches = next.open_stage(teams, proposed, now)?.matches;
        next.brackets[stage].amendments_mut().latecomers = latecomers;
        *self = next;
        Ok(Changes { matches, ..wiped })
    }

    /// Replaces the plans of all stages. Only two things can change in a stage that has started:
    /// how many teams advance from it, until the next stage starts, and the length of matches that
    /// have no score yet.
    pub fn replan(&mut self, plans: Vec<Plan>) -> Result<(), Error> {
        let mut next = Self { plans: plans.into_iter().map(Arc::new).collect(), ..self.clone() };
        for (stage, (old, new)) in self.brackets.iter().zip(&mut next.brackets).enumerate() {
            let plan = next.plans.get(stage).ok_or(Error::StageStarted(stage))?;
            // Naming the number of Swiss rounds that the stage has by default changes nothing.
            let settled = |format| match format {
                Format::Swiss(it) => {
                    Format::Swiss(Swiss { rounds: Some(old.swiss_rounds(it)), ..it })
                }
                other => other,
            };
            if (settled(plan.format), &plan.scoring)
                != (settled(old.plan().format), &old.plan().scoring)
            {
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
        next.check_plans_from(stage, self.brackets[stage].seeding().len())?;
        *self = next;
        Ok(())
    }

    pub(super) fn open_stage(
        &mut self,
        teams: Vec<Seed>,
        proposed: Vec<Seed>,
        now: DateTime<Utc>,
    ) -> ActionResult {
        let stage = self.brackets.len();
        let plan = self.plans.get(stage).ok_or(Error::StageNotStarted(stage))?.clone();
        self.check_plans_from(stage, teams.len())?;
        self.brackets.push(Bracket::draw(plan, teams)?);
        self.brackets[stage].amendments_mut().proposed = proposed;
        let withdrawn = self.withdrawn.clone();
        self.change(stage, Downstream::Protect, now, |change| change.walk_over(withdrawn))?;
        let matches = self.matches_of(stage).map(|(key, _)| key).collect();
        Ok(Changes { matches, ..Changes::default() })
    }

    pub(super) fn check_plans_from(&self, stage: usize, teams: usize) -> Result<(), Error> {
        let earlier = self.brackets[..stage].iter().map(|it| it.matches().len()).sum();
        check_plans(self.plans[stage..].iter().map(Arc::as_ref), stage, teams, earlier)
    }

    pub(super) fn started(&self, stage: usize) -> Result<&Bracket, Error> {
        self.brackets.get(stage).ok_or(Error::StageNotStarted(stage))
    }

    /// Runs `action` on a copy of the competition, and drops the stages after `stage` if the action
    /// invalidates them. The copy replaces the competition, unless `downstream` protects something
    /// that the action would wipe.
    pub(super) fn try_on_copy(
        &mut self,
        stage: usize,
        downstream: Downstream,
        action: impl FnOnce(&mut Self) -> ActionResult,
    ) -> ActionResult {
        let mut next = self.clone();
        let mut changes = action(&mut next)?;
        if stage < self.current() && !self.can_keep_later_stages(&next, stage) {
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

    /// Whether the stages after `stage` can be kept in `next`. They can if `stage` is still
    /// complete, and every team that newly qualifies from it is already in the following stage.
    fn can_keep_later_stages(&self, next: &Self, stage: usize) -> bool {
        let Some((old, new)) = self.advancing_teams(stage).zip(next.advancing_teams(stage)) else {
            return false;
        };
        new.difference(&old).all(|&team| self.brackets[stage + 1].entrant(team).is_some())
    }

    pub(super) fn change(
        &mut self,
        stage: usize,
        downstream: Downstream,
        now: DateTime<Utc>,
        action: impl FnOnce(&mut StageChange<'_>) -> Result<(), Error>,
    ) -> ActionResult {
        let bracket = &mut self.brackets[stage];
        let withdrawn = &self.withdrawn;
        let count = bracket.matches().len();
        let changed = BTreeSet::new();
        let reset = BTreeSet::new();
        let mut change =
            StageChange { bracket, withdrawn, downstream, now, changed, reset, dropped_from: None };
        action(&mut change)?;
        let key = |index| MatchKey { stage, index };
        let dropped = change.dropped_from.map_or(count, |first| first.0)..count;
        Ok(Changes {
            matches: change.changed.into_iter().map(key).collect(),
            reset: change.reset.into_iter().map(key).collect(),
            dropped: dropped.map(MatchIndex).map(key).collect(),
            origins: None,
        })
    }

    fn drop_stages(&mut self, first: usize) -> Changes {
        let gone = || self.matches().filter(|(key, _)| key.stage >= first);
        let changes = Changes {
            reset: gone().filter(|(_, it)| it.play.has_begun()).map(|(key, _)| key).collect(),
            dropped: gone().map(|(key, _)| key).collect(),
            ..Changes::default()
        };
        self.brackets.truncate(first);
        changes
    }
}

pub(super) fn require_entrants(
    bracket: &Bracket,
    stage: usize,
    teams: &[Seed],
) -> Result<(), Error> {
    if teams.iter().any(|&team| bracket.entrant(team).is_none()) {
        return Err(Error::NotInStage(stage));
    }
    let is_each_once = teams.iter().collect::<HashSet<_>>().len() == teams.len();
    if is_each_once { Ok(()) } else { Err(Error::NamedTwice) }
}
